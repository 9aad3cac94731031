"""How pages write the parts of a skill."""

from trainer.learning.model import VALUES

_WITHOUT_HEX = ("bin-dec", "dec-bin")


def part_name(skill: str, part: str) -> str:
    """Values are stored as hex digits, which someone who is learning binary may not have met.

    >>> part_name("bin-dec", "E"), part_name("bin-hex", "E")
    ('1110', 'E')
    """
    return f"{int(part, 16):04b}" if skill in _WITHOUT_HEX and part in VALUES else part
