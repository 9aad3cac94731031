"""The colours of charts. They follow theme.css."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    panel: str
    ink: str
    quiet: str
    line: str
    #: The learner's own data.
    main: str
    #: What must stand out beside it, such as checks.
    mark: str
    good: str
    bad: str
    #: From least to most. `ink` is legible on the first two, and `panel` on the rest.
    shades: tuple[str, str, str, str]
    #: The same, for mistakes.
    warnings: tuple[str, str, str, str]

    def on_shade(self, level: int) -> str:
        return self.ink if level < 2 else self.panel


PALETTES = {
    "light": Palette(
        panel="#ffffff",
        ink="#1b1c22",
        quiet="#5d5f66",
        line="#e6e2d5",
        main="#17707f",
        mark="#a85f00",
        good="#0f7040",
        bad="#b3260c",
        shades=("#c9e5ea", "#7fbfca", "#277e8c", "#104a54"),
        warnings=("#fbd9cd", "#f2a085", "#c4401f", "#851a06"),
    ),
    "dark": Palette(
        panel="#1a262a",
        ink="#f0eee6",
        quiet="#aab3b3",
        line="#33444a",
        main="#8ad3df",
        mark="#ffc531",
        good="#6fd69f",
        bad="#ff9d88",
        shades=("#24505a", "#2f717e", "#62b2c0", "#b0e6ee"),
        warnings=("#5c352e", "#94493a", "#ec8670", "#ffc4b6"),
    ),
}
