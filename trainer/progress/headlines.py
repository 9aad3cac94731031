"""The three answers in words that lead the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from trainer.core.pages import listed, plural
from trainer.practice.sight import mode_for_seeing
from trainer.progress.answers import FEWEST_TO_COMPARE, Trend
from trainer.progress.forecast import FEWEST_ANSWERS, Doubt
from trainer.progress.profile import Profile
from trainer.progress.wording import about, seconds

_NAMED = 4
# Moving on from one question to the next.
_BETWEEN_SECONDS = 1

DOUBTS = {
    Doubt.TOO_FEW: f"A forecast needs about {FEWEST_ANSWERS} right answers to go on.",
    Doubt.NO_TREND: "Your times show no clear trend yet, so a forecast would be a guess.",
    Doubt.LEVELLED: "Your times seem to have levelled off lately, so a forecast would be a guess.",
    Doubt.MISSES: "Misses are not clearly falling yet. Take your time: being right comes first.",
    Doubt.TOO_FAR: "You are improving, but the goal is still too far off to put a number on.",
}


@dataclass(frozen=True)
class Headline:
    question: str
    answer: str
    detail: str
    #: What to do next: a button's label, and the drill that it starts.
    action: str
    mode: str = "practice"
    focus: Sequence[str] = ()


def headlines(profile: Profile) -> list[Headline]:
    return [_getting_better(profile), _still_wrong(profile), _when_fluent(profile)]


def _getting_better(profile: Profile) -> Headline:
    answers = profile.answers
    if trend := Trend.fairest(answers):
        answer, detail = _verdict(trend), compared(trend)
        if not trend.in_checks and min(trend.surer, trend.quicker) < 0:
            detail += " Practice gets harder as you improve, so a check is the fairer measure."
    else:
        time = f", typically in {seconds(answers.time.value)}" if answers.time else ""
        more = plural(FEWEST_TO_COMPARE - len(answers.practice), "more answer")
        answer = "Too early to say"
        detail = (
            f"You have {answers.correct:,} of {len(answers):,} right{time}. "
            f"A comparison needs {more} in practice, or two checks."
        )
    return Headline("Am I getting better?", answer, detail, "Take a check", "check")


def compared(trend: Trend) -> str:
    first = "check" if trend.in_checks else f"{len(trend.before)} answers"
    return f"From your first {first} to your latest, {trend.words}."


def _verdict(trend: Trend) -> str:
    return {
        (1, 1): "Yes: quicker and more accurate",
        (1, 0): "Yes: more accurate",
        (0, 1): "Yes: quicker",
        (1, -1): "More accurate, but slower",
        (-1, 1): "Quicker, but less accurate",
        (0, 0): "No clear change",
    }.get((trend.surer, trend.quicker), "Not at the moment")


def _still_wrong(profile: Profile) -> Headline:
    question, word = "What do I still get wrong?", profile.part_word
    missed, slow = profile.missed_parts, profile.slow_parts
    if weak := (missed or slow)[:_NAMED]:
        these = f"this {word}" if len(weak) == 1 else f"these {word}s"
        more = len(missed or slow) - len(weak)
        others = f", and {plural(more, 'other')} too" if more else ""
        action = "Drill this one" if len(weak) == 1 else "Drill these"
        named = listed([f"“{part}”" for part in weak])
        if profile.in_digits:
            named = f"{word if len(weak) == 1 else word + 's'} {listed(sorted(weak))}"
        if missed:
            detail = f"You have missed {these} lately{others}."
            return Headline(question, named[0].upper() + named[1:], detail, action, focus=weak)
        detail = f"You get {these} right, but not yet within your target time."
        return Headline(question, f"Right, but slow on {named}", detail, action, focus=weak)
    unmet = sum(not profile.skill.part(part).count for part in profile.parts)
    if unmet:
        detail = f"You have {plural(unmet, word)} still to meet."
        return Headline(question, "Nothing so far", detail, "Meet the rest")
    return Headline(
        question, "Nothing lately", f"Every {word} is coming right.", "Sprint", "sprint"
    )


def _when_fluent(profile: Profile) -> Headline:
    left, word = profile.left, profile.part_word
    so_far = f"You are fluent in {len(profile.fluent_parts)} of {plural(len(profile.parts), word)}."
    question = "When will I be fluent?"
    if profile.kind and profile.fluent and profile.sight.counts:
        mode = mode_for_seeing(profile.kind, profile.bits)
        detail = f"{so_far} That means right and in time. Next, learn to see without counting."
        action = f"Try a {mode.name} drill"
        return Headline(question, "Fluent, and still counting", detail, action, mode.name)
    if profile.fluent:
        means = "right and in time" if profile.target_ms else "right, at any speed"
        answer, detail = "You are fluent now", f"That means {means}. A little practice keeps it so."
    elif left is None:
        answer, detail = "No forecast", "This drill is no longer installed."
    elif isinstance(left, Doubt):
        answer = "Too early to say" if left is Doubt.TOO_FEW else "No forecast yet"
        detail = DOUBTS[left]
    elif left[1] == 0:
        answer, detail = "Nearly there", "Most of your answers are already good enough."
    else:
        answer, detail = f"In {range_words(left)}", _effort(profile, about(*left))
    return Headline(question, answer, f"{so_far} {detail}", "Practise")


def range_words(left: tuple[int, int]) -> str:
    fewest, most = about(*left)
    return f"{fewest:,} to {most:,} more answers" if fewest else f"up to {most:,} more answers"


def _effort(profile: Profile, left: tuple[int, int]) -> str:
    time = profile.ever[-100:].time
    if time is None:
        return "That holds if you keep improving as you have."
    fewest, most = (ceil(count * (time.value + _BETWEEN_SECONDS) / 60) for count in left)
    minutes = f"{fewest:,} to" if 0 < fewest < most else "up to"
    return f"The rest should take {minutes} {plural(most, 'minute')} of practice at this rate."
