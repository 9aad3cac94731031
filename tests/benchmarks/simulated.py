"""Four simulated learners of the sixteen values. They import nothing from the app.

Each gives `chance(value, now)` of a right answer and the usual `seconds(value, now)` that it takes,
and `study`s a value after every question, right or wrong, since a miss is explained. `talent` is
1 for a typical learner. The parameters were set before any result was seen: leave them alone.
"""

from math import exp, log

VALUES = "0123456789ABCDEF"


def difficulties(rng):
    """Around 1. More spokes are harder, and everyone finds some values harder than others."""
    return {v: (0.7 + 0.15 * int(v, 16).bit_count()) * rng.lognormvariate(0, 0.3) for v in VALUES}


class Learner:
    def answer(self, value, now, rng):
        """Whether it is right, by knowledge or by luck, and the seconds that it takes."""
        right = rng.random() < self.chance(value, now) or rng.random() < 1 / 16
        return right, self.seconds(value, now) * rng.lognormvariate(0, 0.2)


class Traces(Learner):
    """Each study leaves a trace that fades by a power law, and faster if the value was fresh."""

    def __init__(self, rng, talent):
        self.offset = {v: 0.5 * log(talent / hard) for v, hard in difficulties(rng).items()}
        self.traces = {value: [] for value in VALUES}

    def activation(self, value, now):
        strength = sum((now - at + 1) ** -decay for at, decay in self.traces[value])
        return log(strength + 0.01) + self.offset[value]

    def chance(self, value, now):
        return 1 / (1 + exp((-0.7 - self.activation(value, now)) / 0.25))

    def seconds(self, value, now):
        return min(6, 0.6 + 1.5 * exp(-self.activation(value, now)))

    def study(self, value, now, right):
        decay = 0.25 + 0.2 * exp(self.activation(value, now))
        self.traces[value].append((now, decay))


class HalfLife(Learner):
    """Recall halves with time. A hard recall lengthens the half-life most; a miss shortens it."""

    def __init__(self, rng, talent):
        self.ease = {value: talent / hard for value, hard in difficulties(rng).items()}
        self.half_life, self.last = {}, {}
        self.recalls = dict.fromkeys(VALUES, 0)

    def chance(self, value, now):
        if value not in self.last:
            return 0
        return 2 ** ((self.last[value] - now) / self.half_life[value])

    def seconds(self, value, now):
        practised = (1 + self.recalls[value] * self.ease[value]) ** -0.5
        return 0.6 + 3 * practised + 2 * (1 - self.chance(value, now))

    def study(self, value, now, right):
        ease, half_life = self.ease[value], self.half_life.get(value, 0)
        if right and half_life:
            half_life *= 1 + ease * (0.4 + 2 * (1 - self.chance(value, now)))
        else:
            half_life = 0.7 * half_life + 20 * ease
        self.half_life[value], self.last[value] = half_life, now
        self.recalls[value] += right


class AllOrNone(Learner):
    """A value is unknown, held until others push it out, or learned. Then it speeds up."""

    def __init__(self, rng, talent):
        self.rng = rng
        self.ease = {value: talent / hard for value, hard in difficulties(rng).items()}
        self.held_until = dict.fromkeys(VALUES, -1)
        self.since_learned = {}

    def chance(self, value, now):
        if value in self.since_learned:
            return 0.98
        return 0.9 if now < self.held_until[value] else 0

    def seconds(self, value, now):
        if value in self.since_learned:
            return 0.8 + 2.7 * (1 + self.since_learned[value] * self.ease[value]) ** -0.6
        return 3 if now < self.held_until[value] else 5

    def study(self, value, now, right):
        # What is still held takes no effort, and so teaches less.
        learning = (0.1 if now < self.held_until[value] else 0.25) * self.ease[value]
        if value in self.since_learned:
            self.since_learned[value] += 1
        elif self.rng.random() < learning:
            self.since_learned[value] = 0
        self.held_until[value] = now + self.rng.expovariate(1 / 25)


class Counting(Learner):
    """Can always count the spokes, slowly and with slips, and only gradually comes to recall.

    Each reading strengthens the memory, most after a gap, and a stronger memory fades more slowly.
    """

    def __init__(self, rng, talent):
        self.ease = {value: talent / hard for value, hard in difficulties(rng).items()}
        self.strength = dict.fromkeys(VALUES, 0)
        self.last = dict.fromkeys(VALUES, -1e9)

    def recall(self, value, now):
        strength = self.strength[value]
        kept = (1 + (now - self.last[value]) / (60 * (1 + strength) ** 2)) ** -0.5
        return (1 - exp(-strength)) * kept

    def blend(self, value, recall):
        """The chance and the seconds, when this share of the answers is recalled."""
        spokes = int(value, 16).bit_count()
        chance = recall * 0.99 + (1 - recall) * 0.96 ** (1 + spokes)
        return chance, recall * 0.9 + (1 - recall) * (2.2 + 0.7 * spokes)

    def chance(self, value, now):
        return self.blend(value, self.recall(value, now))[0]

    def seconds(self, value, now):
        return self.blend(value, self.recall(value, now))[1]

    def answer(self, value, now, rng):
        chance, seconds = self.blend(value, rng.random() < self.recall(value, now))
        return rng.random() < chance, seconds * rng.lognormvariate(0, 0.2)

    def study(self, value, now, right):
        spaced = 1 - exp((self.last[value] - now) / 20)
        self.strength[value] += 0.15 * self.ease[value] * spaced
        self.last[value] = now


MODELS = {"traces": Traces, "half-life": HalfLife, "all-or-none": AllOrNone, "counting": Counting}
