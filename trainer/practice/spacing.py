"""Spacing across days, by FSRS. Only the first reading of a part on each day is evidence."""

from datetime import UTC, date, datetime, time
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

LONGEST_GAP_DAYS = 120
# Repeats within a day are the chooser's work, so FSRS gets no learning steps.
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP_DAYS, enable_fuzzing=False
)


class Memory(NamedTuple):
    """Days are ordinals of the learner's own dates."""

    stability: float | None
    difficulty: float | None
    last: int
    due: int


def rescheduled(memory: Memory | None, day: date, *, right: bool, quick: bool) -> Memory:
    today = day.toordinal()
    if memory and today <= memory.last:
        # A good start to the day must not hide a later miss until next week.
        return memory if right else memory._replace(due=memory.last + 1)
    card = Card(card_id=1)
    if memory:
        card.state, card.step = State.Review, None
        card.stability, card.difficulty = memory.stability, memory.difficulty
        card.last_review = _midnight(memory.last)
    rating = Rating.Again if not right else Rating.Good if quick else Rating.Hard
    card, _ = _SCHEDULER.review_card(card, rating, _midnight(today))
    return Memory(card.stability, card.difficulty, today, card.due.toordinal())


def _midnight(ordinal: int) -> datetime:
    """FSRS knows only UTC, so a local date stands in as that date in UTC."""
    return datetime.combine(date.fromordinal(ordinal), time(), UTC)
