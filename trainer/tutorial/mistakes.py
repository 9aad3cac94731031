"""What is wrong with a plug-in, and where."""

import difflib
import sysconfig
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pluggy

_LIBRARIES = (Path(__file__).parents[1], Path(pluggy.__file__).parent)


@dataclass(frozen=True)
class Mistake:
    #: A file, or the name of a plug-in when no file is to blame.
    file: Path | str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.message}"

    @classmethod
    def raised(cls, error: BaseException, otherwise: Path | str) -> "Mistake":
        """Points at the last line of a plug-in's own code that the error passed through."""
        if isinstance(error, SyntaxError) and error.filename:
            return cls(error.filename, error.lineno, f"SyntaxError: {error.msg}")
        message = f"{type(error).__name__}: {error}"
        frames = [f for f in traceback.extract_tb(error.__traceback__) if _is_foreign(f.filename)]
        if not frames:
            return cls(otherwise, None, message)
        # The first is the plug-in's. Later ones may be in a library that it called.
        package = Path(frames[0].filename).parent
        last = [frame for frame in frames if Path(frame.filename).is_relative_to(package)][-1]
        return cls(last.filename, last.lineno, message)


def _is_foreign(filename: str) -> bool:
    file = Path(filename)
    standard = (
        file.is_relative_to(sysconfig.get_path("stdlib")) and "site-packages" not in file.parts
    )
    return file.is_file() and not standard and not any(map(file.is_relative_to, _LIBRARIES))


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to add to a message, with the space before it, or nothing."""
    close = difflib.get_close_matches(typed, list(known))
    # Two letters swapped is the likeliest slip.
    close.sort(key=lambda word: sorted(word) != sorted(typed))
    return f" Did you mean “{close[0]}”?" if close else ""
