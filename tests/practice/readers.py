"""Simulated readers whose slope is known. They prove nothing about real ones."""

from dataclasses import dataclass
from random import Random

from tests.drills.practice import KINDS, Practice
from trainer.practice.sight import Glance, sight


@dataclass(frozen=True)
class Reader:
    per_spoke: float
    base: float = 600
    per_letter: float = 0
    scatter: float = 0.2
    misses: float = 0.03
    lapses: float = 0
    #: Values that are missed one time in three, and take `weak_ms` longer.
    weak: str = ""
    weak_ms: float = 500
    #: How many times as slow they are at the start.
    warm_up: float = 1

    def glance(self, item, number, rng):
        weak = sum(digit in self.weak for digit in item)
        ms = self.base + self.per_spoke * int(item, 16).bit_count() + weak * self.weak_ms
        ms += self.per_letter * sum(map(str.isalpha, item))
        ms *= rng.lognormvariate(0, self.scatter) * (1 + (self.warm_up - 1) * 0.98**number)
        ms += rng.uniform(2000, 15000) * (rng.random() < self.lapses)
        return Glance(item, rng.random() > (1 / 3 if weak else self.misses), round(ms))


def judged(seed, *stages, kind="value", bits=4, chooser=True):
    """The sight after each (reader, answers) in turn, asked by the real chooser or at random."""
    rng, practice, glances = Random(seed), Practice(seed, kind, bits), []
    for reader, count in stages:
        for _ in range(count):
            item = practice.ask() if chooser else f"{rng.getrandbits(bits):0{bits // 4}X}"
            glances.append(reader.glance(item, len(glances), rng))
            if chooser:
                practice.hear(*glances[-1][1:])
    return sight(KINDS[kind], glances)
