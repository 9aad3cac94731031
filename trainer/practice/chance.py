"""Chance that can be repeated for ever. Python promises that of `Random.random` alone."""

from collections.abc import MutableSequence, Sequence
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Repeatable(Random):
    """The same choices for the same text, in every release and version of Python.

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
