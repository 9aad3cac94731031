"""The sentence that leads the page, and answers “Am I getting better?”."""

from dataclasses import dataclass

from trainer.core.pages import plural, seconds
from trainer.progress.answers import FEWEST_TO_COMPARE, Answers, Trend

#: Below this share right, accuracy matters more than a steady speed.
_MOSTLY_RIGHT = 0.8
#: By whether they are surer, and whether they are quicker.
_VERDICTS = {
    (1, 1): "You are getting quicker and more accurate",
    (1, 0): "You are getting more accurate",
    (0, 1): "You are getting quicker",
    (1, -1): "You are more accurate, but slower",
    (-1, 1): "You are quicker, but less accurate",
    (0, 0): "There is no clear change",
    (0, -1): "You have been slower lately",
    (-1, 0): "You have been less accurate lately",
    (-1, -1): "You have been slower and less accurate lately",
}


@dataclass(frozen=True)
class Lead:
    #: One sentence, in two parts with a colon between.
    verdict: str
    evidence: str
    #: The name of the chart that shows it.
    chart: str = ""
    #: What to make of it, in small print.
    note: str = ""


def lead(answers: Answers, *, time_counts: bool) -> Lead:
    trend = Trend.of(answers, time_counts=time_counts)
    if trend is None:
        return _so_far(answers, time_counts)
    note = ""
    if min(trend.surer, trend.quicker) < 0:
        note = "Practice picks what you find hardest, so a dip is normal."
    elif not trend.is_better:
        note = "A small gap could be down to luck."
    return Lead(verdict(trend), trend.words, _shown_by(trend), note)


def lead_without_answers(flashes: int, helped: int, *, in_period: bool) -> Lead:
    """For a drill that has nothing to draw a curve from."""
    when = " in this period" * in_period
    if not (flashes or helped):
        return Lead(f"No answers to this drill{when or ' yet'}", "one drill starts your curve")
    given = [plural(flashes, "flash answer")] * bool(flashes)
    given += [f"{plural(helped, 'answer')} with help"] * bool(helped)
    wanted = "ordinary practice" if flashes else "the first that you do alone"
    return Lead(f"You have given {' and '.join(given)}{when}", f"your curve starts with {wanted}")


def verdict(trend: Trend) -> str:
    return _VERDICTS[trend.surer, trend.quicker]


def _so_far(answers: Answers, time_counts: bool) -> Lead:
    evidence = f"so far you have {answers.correct} of {len(answers)} right"
    if time := time_counts and answers.time:
        evidence += f", typically in {seconds(time.value)}"
    timed = time and all(run.time for run in answers.by_practice())
    chart = "time" if timed and answers.accuracy.value >= _MOSTLY_RIGHT else "accuracy"
    note = f"That takes {plural(FEWEST_TO_COMPARE - len(answers), 'more answer')}."
    return Lead("It is too early to say if you are getting better", evidence, chart, note)


def _shown_by(trend: Trend) -> str:
    """The measure that has changed. Being right comes first."""
    if not (trend.times and trend.time_counts) or trend.surer < 0:
        return "accuracy"
    if trend.quicker:
        return "time"
    return "accuracy" if trend.surer or trend.latest.accuracy.value < _MOSTLY_RIGHT else "time"
