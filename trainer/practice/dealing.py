"""Makes the items of a drill: adaptive ones for practice, fixed ones for checks and worksheets."""

from collections.abc import MutableSequence, Sequence
from hashlib import sha256
from itertools import chain, count, cycle
from random import Random
from typing import Any, TypeVar

from trainer.practice.chooser import AT_A_TIME
from trainer.practice.kind import Draw, Kind, Topic

#: No item returns before this many other questions.
APART = 2
#: The highest number that anyone can ask a check or a worksheet by.
LAST_PAPER = 999_999
_TRIES = 50

T = TypeVar("T")


class Repeatable(Random):
    """The same choices for the same text in every release, which `Random` does not promise.

    The nth draw is the SHA-256 digest of `text:n`, modulo the number of options.
    """

    def __init__(self, text: str) -> None:
        super().__init__(0)
        self._digests = (sha256(f"{text}:{n}".encode()).digest() for n in count())

    def _below(self, limit: int) -> int:
        return int.from_bytes(next(self._digests)) % limit

    def random(self) -> float:
        return self._below(2**53) / 2**53

    def getrandbits(self, k: int, /) -> int:
        return self._below(1 << k)

    def choice(self, seq: Any) -> Any:
        return seq[self._below(len(seq))]

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        return int(self.choice(range(start) if stop is None else range(start, stop, step)))

    def randint(self, a: int, b: int) -> int:
        return a + self._below(b - a + 1)

    def sample(self, population: Sequence[T], k: int, *, counts: Any = None) -> list[T]:
        if counts is not None:
            population = [x for x, n in zip(population, counts, strict=True) for _ in range(n)]
        if not 0 <= k <= len(population):
            raise ValueError(f"Cannot take {k} of {len(population)}.")
        places: dict[int, None] = {}
        while len(places) < k:
            places[self._below(len(population))] = None
        return [population[place] for place in places]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = self.sample(x, len(x))


def next_item(
    topic: Topic, wanted: Sequence[str], met: Sequence[str], avoid: Sequence[str], rng: Random
) -> tuple[str, str]:
    """An item and its part: the first `wanted` part that gives an item not to be avoided."""
    parts = topic.kind.parts
    # The other digits of a long number are ones already met, so that few are new at a time.
    familiar = list(dict.fromkeys([*parts[:AT_A_TIME], *met]))
    # Twice round, since a kind with few parts may make another item for the same one.
    for part in [*wanted, *wanted]:
        # `11` hides which digit is which, so doubles wait until every part has been met.
        others = [p for p in familiar if p != part or len(familiar) == len(parts)]
        digits = chain([part], cycle(rng.sample(others, len(others))))
        item = topic.kind.make(Draw(rng, digits.__next__), topic.bits)
        if item not in avoid:
            break
    return item, part


def balanced_items(kind: Kind, bits: int, length: int, seed: int = 0) -> list[str]:
    """The same items for the same seed, with every part coming up equally often.

    Checks take seed 0, and worksheets their own number.
    """
    rng = Repeatable(f"{kind.name}/{bits}/{seed}")
    draw: Draw = Draw(rng, lambda: draw.evenly(kind.parts))
    return [kind.make(draw, bits) for _ in range(length)]


def shuffled(items: Sequence[T], round_size: int, rng: Random) -> list[T]:
    """Shuffled round by round, so that the order cannot be learned and repeats stay apart."""
    order: list[T] = []
    for start in range(0, len(items), round_size):
        batch = list(items[start : start + round_size])
        for _ in range(_TRIES):
            rng.shuffle(batch)
            joined = order[-APART:] + batch
            if all(item not in joined[n + 1 : n + 1 + APART] for n, item in enumerate(joined)):
                break
        order += batch
    return order


def paper(
    topics: Sequence[Topic], length: int, number: int, order: Random | None = None
) -> list[tuple[int, str]]:
    """The items of a check or a worksheet, each with the index of its topic.

    Printed sheets are marked from keys printed later: for one `number` the items must never
    change, and nor must their order unless `order` is given.
    """
    order = order or Repeatable(f"order/{number}")
    # A paper too short to go round evenly leaves out different topics under different numbers.
    turns = Repeatable(f"topics/{number}").sample(range(len(topics)), len(topics))
    turns = (turns * length)[:length]
    items = []
    for index, topic in enumerate(topics):
        made = balanced_items(topic.kind, topic.bits, turns.count(index), number)
        items.append(shuffled(made, len(topic.kind.parts), order)[::-1])
    if len(topics) > 1:
        turns = shuffled(turns, len(topics), order)
    return [(index, items[index].pop()) for index in turns]
