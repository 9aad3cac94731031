"""Count the questions that simulated learners need to become fluent in all sixteen values.

python -m tests.benchmarks.learners [--learners 200] [--first-seed 10000] [--talent 1]

docs/methods.md gives the method. The counts do not depend on the machine.
"""

import argparse
from functools import partial
from random import Random
from statistics import mean, median, stdev

from tests.benchmarks.simulated import MODELS, VALUES
from tests.drills.practice import Practice

TARGET_S = 2
GIVE_UP = 2000
BETWEEN_S, MISS_S = 0.3, 4
LATER_S = 60


class RandomOrder:
    def __init__(self, seed):
        self.rng, self.asked = Random(seed), []

    def allowed(self):
        return [value for value in VALUES if value not in self.asked[-2:]]

    def ask(self):
        self.asked.append(self.rng.choice(self.allowed()))
        return self.asked[-1]

    def hear(self, right, ms):
        pass


class Leitner(RandomOrder):
    """Five boxes, each waiting twice as long as the last. A miss goes back to the first.

    The most overdue card is next, and a new one comes in when none is due. If `timed`, a right
    answer moves up only when it is within the target.
    """

    def __init__(self, seed, first_wait, timed):
        super().__init__(seed)
        self.first_wait, self.timed = first_wait, timed
        self.new = sorted(VALUES, key=lambda value: int(value, 16).bit_count())
        self.box, self.due = {}, {}

    def ask(self):
        value = min((v for v in self.allowed() if v in self.due), key=self.due.get, default=None)
        if self.new and (value is None or self.due[value] > len(self.asked)):
            value = self.new.pop(0)
        self.asked.append(value)
        return value

    def hear(self, right, ms):
        value = self.asked[-1]
        up = not self.timed or ms <= TARGET_S * 1000
        self.box[value] = min(self.box.get(value, 0) + up, 4) if right else 0
        self.due[value] = len(self.asked) + self.first_wait * 2 ** self.box[value]


LEITNERS = {
    f"{'timed' if timed else 'plain'}, wait {wait}": partial(Leitner, first_wait=wait, timed=timed)
    for timed in (False, True)
    for wait in (2, 4, 8, 16, 32)
}


def shown(answers):
    """The app's meaning of fluent, written out again here and applied to every method alike."""
    last = answers[-3:]
    return len(last) == 3 and None not in last and median(last) <= TARGET_S


def held(learner, value, now):
    """What no method can see: whether the learner would be right and quick a minute from now."""
    later = now + LATER_S
    return learner.chance(value, later) >= 0.9 and learner.seconds(value, later) <= TARGET_S


def questions_needed(model, method, seed, talent):
    """By each test of fluency, the first count at which all sixteen values pass together."""
    rng = Random(f"learner {seed}")
    learner, teacher = model(rng, talent * rng.lognormvariate(0, 0.2)), method(seed)
    answers, now, needed = {value: [] for value in VALUES}, 0, {}
    for count in range(1, GIVE_UP):
        value = teacher.ask()
        right, seconds = learner.answer(value, now, rng)
        learner.study(value, now, right)
        teacher.hear(right, round(seconds * 1000))
        now += seconds + (BETWEEN_S if right else MISS_S)
        answers[value].append(seconds if right else None)
        if all(map(shown, answers.values())):
            needed.setdefault("shown", count)
        # The hardest values come last, and trying them first saves most of the time.
        if "held" not in needed and all(held(learner, value, now) for value in VALUES[::-1]):
            needed["held"] = count
        if len(needed) == 2:
            break
    return {"shown": GIVE_UP, "held": GIVE_UP} | needed


def against(ours, theirs):
    """Their mean, and our saving with a 95% interval from the differences learner by learner."""
    saved = [other - own for own, other in zip(ours, theirs, strict=True)]
    margin = 1.96 * stdev(saved) / len(saved) ** 0.5
    usual = mean(theirs)
    return f"{usual:.0f}: {mean(saved) / usual:+.0%} ± {100 * margin / usual:.0f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=10_000)
    parser.add_argument("--talent", type=float, default=1)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.learners)
    methods = {"Hexspoke": Practice, "random": RandomOrder, **LEITNERS}
    counts = {}
    for name, model in MODELS.items():
        for label, method in methods.items():
            runs = [questions_needed(model, method, seed, options.talent) for seed in seeds]
            for test in ("shown", "held"):
                counts.setdefault((name, test), {})[label] = [run[test] for run in runs]
    # Both are picked with hindsight: the best for all the models, and the best for each row.
    overall = min(LEITNERS, key=lambda label: sum(sum(row[label]) for row in counts.values()))
    print(f"model | test | Hexspoke | random | Leitner ({overall}) | the row's best Leitner")
    for (name, test), row in counts.items():
        ours, best = row["Hexspoke"], min(LEITNERS, key=lambda label, row=row: sum(row[label]))
        others = " | ".join(against(ours, row[label]) for label in ("random", overall, best))
        print(f"{name} | {test} | {mean(ours):.0f} | {others} ({best})")
    stopped = sum(column.count(GIVE_UP) for row in counts.values() for column in row.values())
    print(f"Runs stopped at {GIVE_UP} questions: {stopped}")


if __name__ == "__main__":
    main()
