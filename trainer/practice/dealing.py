"""Makes the items of a drill: adaptive ones for practice, fixed ones for checks and worksheets."""

from collections.abc import Sequence
from itertools import chain, cycle
from random import Random

from trainer.practice.chance import Repeatable
from trainer.practice.chooser import AT_A_TIME, Chooser
from trainer.practice.kind import Draw, Kind

#: No item returns before this many other questions.
APART = 2
_TRIES = 50


def next_item(
    kind: Kind,
    bits: int,
    chooser: Chooser,
    in_hand: Sequence[tuple[str, str]],
    rng: Random,
    answered: Sequence[str] = (),
) -> tuple[str, str]:
    """The next item and its part, after the items `answered` and the (item, part)s `in_hand`."""
    parts = [part for _, part in in_hand]
    just_asked = [*answered, *(item for item, _ in in_hand)][-APART:]
    # The other digits of a long number are ones already met, so that few are new at a time.
    familiar = list(dict.fromkeys([*kind.parts[:AT_A_TIME], *chooser.met(parts)]))
    # Twice round, since a kind with few parts may make another item for the same one.
    for part in chooser.rank(parts, rng) * 2:
        # `11` hides which digit is which, so doubles wait until every part has been met.
        others = [p for p in familiar if p != part or len(familiar) == len(kind.parts)]
        digits = chain([part], cycle(rng.sample(others, len(others))))
        item = kind.make(Draw(rng, digits.__next__), bits)
        if item not in just_asked:
            break
    return item, part


def balanced_items(kind: Kind, bits: int, count: int, seed: int = 0) -> list[str]:
    """The same items for the same seed, with every part coming up equally often.

    Checks take seed 0, and worksheets their own number.
    """
    rng = Repeatable(f"{kind.name}/{bits}/{seed}")
    draw: Draw = Draw(rng, lambda: draw.evenly(kind.parts))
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
