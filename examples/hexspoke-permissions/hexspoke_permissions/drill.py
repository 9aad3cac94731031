from collections.abc import Iterator

from trainer.plugins import Draw, Kind, Notation, Question, Step

LETTERS = ("---", "--x", "-w-", "-wx", "r--", "r-x", "rw-", "rwx")


class Permissions(Kind):
    name = "permissions"
    title = "File permissions"
    summary = "`rwxr-x---` is `750`."
    lesson = "permissions"
    parts = ("4", "2", "1", "0", "6", "5", "7", "3")
    widths = (9,)

    def make(self, draw: Draw, bits: int) -> str:
        digits = [draw.part() for _ in range(3)]
        draw.rng.shuffle(digits)
        return "".join(digits)

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        task = "Write this in octal." + (" r is 4, w is 2 and x is 1." if aided else "")
        shown = "".join(LETTERS[int(digit)] for digit in item)
        return Question(task, shown, int(item, 8), Notation(8, width=3))

    def worked_steps(self, item: str, bits: int) -> Iterator[Step]:
        for who, digit in zip(("owner", "group", "others"), map(int, item), strict=True):
            say = f"For the {who}, add up `{LETTERS[digit]}`. r is 4, w is 2 and x is 1."
            yield Step(say, digit, Notation(8), label=who.capitalize())
        yield Step("Write those three digits side by side.")

    def cause(self, item: str, bits: int, given: int) -> str | None:
        backwards = f"{given:03o}" == item[::-1] != item
        return "The owner is first." if backwards else None

    def judge(self, item: str, bits: int, given: int) -> list[tuple[str, str | None]]:
        if given > 0o777:
            return [(digit, None) for digit in item]
        return list(zip(item, f"{given:03o}", strict=True))
