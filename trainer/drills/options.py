"""Checks the size and the focus that a request asks of a kind."""

from trainer.core.body import invalid
from trainer.practice.kind import Kind


def checked_bits(kind: Kind, bits: int | None) -> int:
    """A kind of one size has nothing to choose, so it takes no notice of `bits`."""
    if bits is None or len(kind.widths) == 1:
        return kind.widths[0]
    if bits not in kind.widths:
        raise invalid("bits", f"one of: {', '.join(map(str, sorted(kind.widths)))}")
    return bits


def checked_focus(kind: Kind, wanted: list[str]) -> list[str]:
    """The parts named, in any case. A longer hex number stands for its digits."""
    parts = {part.upper(): part for part in kind.parts}
    names = [name.strip().upper() for name in wanted]
    found = [parts.get(n) for name in names for n in ([name] if name in parts else name)]
    if None in found:
        raise invalid("focus", f"a list of some of: {', '.join(sorted(kind.parts))}")
    return list(dict.fromkeys(filter(None, found)))
