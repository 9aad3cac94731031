"""What all kinds share whose item is a number, learned through its hex digits."""

from trainer.practice.kind import Draw, Kind
from trainer.practice.model import VALUES, PartRead


class DigitKind(Kind):
    parts = VALUES

    def effort(self, bits: int) -> float:
        # Half a digit's time is for pressing Enter.
        return 1 if bits == 4 else bits / 4 + 0.5

    def make(self, draw: Draw, bits: int) -> str:
        digits = [draw.part() for _ in range(bits // 4)]
        draw.rng.shuffle(digits)
        return "".join(digits)

    def judge(self, item: str, bits: int, given: int) -> list[PartRead]:
        if not 0 <= given < 1 << bits:
            return [(digit, None) for digit in item]
        return list(zip(item, f"{given:0{len(item)}X}", strict=True))
