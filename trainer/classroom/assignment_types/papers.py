"""The questions of a marked round. Plain functions, with no database.

Which parts are asked depends only on the topics, the length and the number of the attempt, so a
check before and a check after match. Which questions ask them depends on a secret.
"""

import secrets
from collections.abc import Iterator, Sequence
from itertools import chain, count
from math import ceil
from random import Random
from typing import TypeVar

from trainer.marking.topics import ENOUGH
from trainer.practice.dealing import Repeatable, shuffled
from trainer.practice.kind import Draw, Topic
from trainer.practice.model import VALUES
from trainer.practice.modes import CHECK, LONGEST

T = TypeVar("T")

#: Steps of this size round a circle never bunch, so short rounds take turns to meet every part.
_GOLDEN = (5**0.5 - 1) / 2
#: Secrets start here. Released versions drew smaller ones, and gave every topic of a mix an equal
#: share. Work with such a secret still does, so that its questions never change.
_LEAST_SECRET = 2**49


def new_secret() -> int:
    """Far above the number of any check or worksheet that a pupil could ask for."""
    return _LEAST_SECRET + secrets.randbits(48)


def items(
    topics: Sequence[Topic], length: int, secret: int, attempt: int, order: Random
) -> list[tuple[int, str]]:
    """Each with the index of its topic. Attempts count from 0."""
    needs = [_needs_in_a_mix(topic) if secret >= _LEAST_SECRET else 0 for topic in topics]
    turns = _turns(needs, length, attempt)
    made = [
        _items_of(topic, turns.count(index), Repeatable(f"{topic.key}/{secret}/{attempt}"), attempt)
        for index, topic in enumerate(topics)
    ]
    left = [
        shuffled(its, len(t.kind.parts), order)[::-1] for t, its in zip(topics, made, strict=True)
    ]
    return [(index, left[index].pop()) for index in shuffled(turns, len(topics), order)]


def shortest(topics: Sequence[Topic]) -> int:
    """The fewest questions that meet every part of one topic, or every topic of a mix."""
    first, *others = topics
    return len(topics) if others else ceil(len(first.kind.parts) / _parts_in_one(first))


def usual_length(topics: Sequence[Topic]) -> int:
    """That of a check, or more if a mix would leave a topic with less than it needs."""
    needed = sum(map(_needs_in_a_mix, topics)) if len(topics) > 1 else 0
    return min(LONGEST, max(needed, CHECK.length(topics)))


def _needs_in_a_mix(topic: Topic) -> int:
    """Enough questions for a level under Topics, and one of each sort that the topic has.

    Where the parts are the sixteen digits, every question is of the same sort.
    """
    return ENOUGH if topic.kind.parts == VALUES else max(ENOUGH, shortest([topic]))


def _turns(needs: Sequence[int], length: int, attempt: int) -> list[int]:
    """The topic of each question. None gets more than it needs until all have that many.

    >>> [[_turns([1, 3], length, 0).count(topic) for topic in (0, 1)] for length in (2, 4, 5, 8)]
    [[1, 1], [1, 3], [2, 3], [4, 4]]
    """
    wanted = ([at for at, need in enumerate(needs) if n < need] for n in range(max(needs)))
    spare = ([at for at, need in enumerate(needs) if n >= need] for n in count(min(needs)))
    laps, turns = chain(wanted, spare), list[int]()
    while len(turns) < length:
        lap = next(laps)
        turns += _spread(lap, min(len(lap), length - len(turns)), attempt)
    return turns


def _items_of(topic: Topic, length: int, rng: Random, attempt: int) -> list[str]:
    parts = topic.kind.parts
    planned = _spread(parts, length * _parts_in_one(topic), attempt)
    # A plug-in's questions may not all take the same number of parts.
    spare: Iterator[str] = (rng.choice(parts) for _ in count())
    draw = Draw(rng, chain(shuffled(planned, len(parts), rng), spare).__next__)
    return [topic.kind.make(draw, topic.bits) for _ in range(length)]


def _parts_in_one(topic: Topic) -> int:
    """Two, for the digits of a byte."""
    asked, parts = count(), topic.kind.parts
    topic.kind.make(Draw(Random(0), lambda: parts[next(asked) % len(parts)]), topic.bits)
    return max(1, next(asked))


def _spread(options: Sequence[T], how_many: int, attempt: int) -> list[T]:
    """All of them as often as they fit, then some at even steps from the easiest to the hardest.

    >>> ["".join(_spread("abcdef", 9, attempt)) for attempt in (0, 1)]
    ['abcdefbdf', 'abcdeface']
    """
    whole, rest = divmod(how_many, len(options))
    start = (0.5 + attempt * _GOLDEN) % 1
    return [*options] * whole + [
        options[int((n + start) * len(options) / rest)] for n in range(rest)
    ]
