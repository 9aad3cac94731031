"""Checks the size that a request asks of a kind."""

from trainer.drills.catalogue import checked_topics
from trainer.practice.kind import Kind


def checked_bits(kind: Kind, bits: int | None) -> int:
    return checked_topics(kind.name, bits)[0].bits
