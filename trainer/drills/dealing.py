"""Makes the items of a drill: adaptive ones for practice, fixed ones for checks and worksheets."""

from collections.abc import Sequence
from itertools import chain, repeat
from random import Random

from trainer.drills.kind import Draw, Kind
from trainer.learning.chooser import Chooser

#: No item returns before this many other questions.
APART = 2
_TRIES = 50


def next_item(
    kind: Kind, bits: int, chooser: Chooser, in_hand: Sequence[tuple[str, str]], rng: Random
) -> tuple[str, str]:
    """The next item and the part it is for, after the (item, part) pairs `in_hand`."""
    parts = [part for _, part in in_hand]
    just_asked = [item for item, _ in in_hand[-APART:]]
    # The other digits of a long number are ones already met, so that few are new at a time.
    familiar = chooser.met(parts) or kind.parts[:1]
    for part in chooser.rank(parts, rng):
        digits = chain([part], (rng.choice(familiar) for _ in repeat(None)))
        item = kind.make(Draw(rng, digits.__next__), bits)
        if item not in just_asked:
            break
    return item, part


def balanced_items(kind: Kind, bits: int, count: int, seed: int = 0) -> list[str]:
    """The same items for the same seed, with every part coming up equally often."""
    draw: Draw = Draw(Random(f"{kind.name}/{bits}/{seed}"), lambda: draw.evenly(kind.parts))
    return [kind.make(draw, bits) for _ in range(count)]


def mixed(items: Sequence[str], round_size: int, rng: Random) -> list[str]:
    """Shuffled round by round, so that the order cannot be learned and repeats stay apart."""
    order: list[str] = []
    for start in range(0, len(items), round_size):
        batch = list(items[start : start + round_size])
        for _ in range(_TRIES):
            rng.shuffle(batch)
            joined = order[-APART:] + batch
            if all(item not in joined[n + 1 : n + 1 + APART] for n, item in enumerate(joined)):
                break
        order += batch
    return order
