"""One Markdown file as a section. A mistake costs only the block or picture that it is in."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

from markdown_it.token import Token
from markupsafe import Markup

from trainer.tutorial.blocks import (
    BadLine,
    Block,
    Exercise,
    Figure,
    FigureType,
    Verdict,
    refuse_unread,
)
from trainer.tutorial.files import read_text, slug_of_file, split_front_matter
from trainer.tutorial.markup import MARKDOWN, draw, inline
from trainer.tutorial.mistakes import Mistake, did_you_mean
from trainer.tutorial.sections import Section, slug_of

WORDS_A_MINUTE = 200
EXERCISES_A_MINUTE = 3
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def read_lesson(
    file: Path, figure_types: Mapping[str, FigureType]
) -> tuple[Section | None, list[Mistake]]:
    """No section if the file cannot be read at all."""
    try:
        if not slug_of_file(file):
            raise ValueError("A lesson’s file name needs a letter or a digit in it.")
        text = read_text(file)
    except OSError as error:
        return None, [Mistake(file, None, f"This cannot be opened: {error.strerror}.")]
    except ValueError as error:
        return None, [Mistake(file, 1, str(error))]
    lesson = _Lesson(file, figure_types)
    return lesson.read(text), lesson.mistakes


class _Lesson:
    def __init__(self, file: Path, figure_types: Mapping[str, FigureType]) -> None:
        self.file, self.slug, self.figure_types = file, slug_of_file(file), figure_types
        self.mistakes: list[Mistake] = []
        self.exercises: dict[str, Exercise] = {}
        self.pictures: dict[str, Path] = {}
        self.links: dict[str, int] = {}

    def read(self, text: str) -> Section:
        front, body = split_front_matter(text)
        for fault in front.faults:
            self._note(fault.number, str(fault))
        # People leave out the space of "# Title".
        tokens = MARKDOWN.parse(re.sub(r"\A(\s*#+)(?=\w)", r"\1 ", body))
        title = _take_title(tokens) or front.title
        if not title:
            self._note(1, "This lesson has no title. Start it with one, like “# My lesson”.")
        lines = body.split("\n")
        for token in tokens:
            self._adapt(token, lines)
        words = len(re.findall(r"[^\W\d]{2,}", body))
        return Section(
            self.slug,
            title or self.slug,
            self.file,
            Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})),
            front.summary,
            front.order,
            words / WORDS_A_MINUTE + len(self.exercises) / EXERCISES_A_MINUTE,
            self.exercises,
            self.pictures,
            self.links,
        )

    def _adapt(self, token: Token, lines: list[str]) -> None:
        first, last = token.map or (0, 0)
        if token.type == "colon_fence":
            token.type, token.content = "html_block", self._block(token, first + 1, lines[last - 1])
        elif token.tag == "h1":
            token.tag = "h2"
        elif style := token.attrs.pop("style", None):
            # The pages allow no style attributes.
            token.attrs["class"] = str(style).replace("text-align:", "align-")
        line = first + 1
        for child in token.children or ():
            line += child.type in ("softbreak", "hardbreak")
            if child.type == "image":
                self._picture(child, line)
            elif link := re.match("/tutorial/([^/#?]+)", str(child.attrs.get("href"))):
                self.links.setdefault(unquote(link[1]), line)

    def _block(self, token: Token, line: int, last_line: str) -> Markup:
        name = token.info.strip().lower()
        try:
            if not name:
                raise ValueError("Name a type after “:::”, like “::: glyph”.")
            if name not in self.figure_types:
                advice = did_you_mean(name, self.figure_types) or " Is its plug-in installed?"
                raise ValueError(f"There is no type of block called “{name}”.{advice}")
            if not last_line.strip().endswith(":::") or re.search(r"(?m)^\s*:::", token.content):
                raise ValueError("This block is never closed. End it with “:::” on its own line.")
            return frame(self.figure_types[name], Block(token.content, line), self.exercises)
        except ValueError as error:
            self._note(error.number if isinstance(error, BadLine) else line, str(error))
        except (Exception, SystemExit) as error:
            self._note(line, f"“{name}” failed to draw this. {Mistake.raised(error, name)}")
        return draw("missing", line=line)

    def _picture(self, image: Token, line: int) -> None:
        name, folder = unquote(str(image.attrs["src"])), self.file.parent.resolve()
        try:
            file = (folder / name).resolve()
            found = file.is_relative_to(folder) and file.is_file()
        except (OSError, ValueError):
            found = False
        if found and file.suffix.lower() in _PICTURES:
            name = file.relative_to(folder).as_posix()
            self.pictures[name] = file
            image.attrs["src"] = quote(f"/tutorial/{self.slug}/{name}")
        else:
            kinds = ", ".join(_PICTURES)
            self._note(line, f"“{name[:80]}” is not a picture in this lesson’s folder ({kinds}).")
            image.type = "text"

    def _note(self, line: int, message: str) -> None:
        self.mistakes.append(Mistake(self.file, line, message))


def _take_title(tokens: list[Token]) -> str:
    for n, token in enumerate(tokens):
        if token.type == "heading_open":
            words = tokens[n + 1].children or ()
            del tokens[n : n + 3]
            return "".join(" " if w.type.endswith("break") else w.content for w in words).strip()
    return ""


def frame(figure_type: FigureType, block: Block, exercises: dict[str, Exercise]) -> Markup:
    """An exercise is added to `exercises`. Raises ValueError for a mistake in the block."""
    figure = figure_type(block)
    if not isinstance(figure, Figure):
        raise TypeError(f"a figure type must return a Figure, not {type(figure).__name__}")
    notes = block.each("note", lambda names, text: (_selector(names, figure.parts), inline(text)))
    shared = {
        "html": figure.html,
        "caption": block.get("caption", inline, Markup()),
        "notes": notes,
    }
    if not isinstance(figure, Exercise):
        refuse_unread(block)
        return draw("figure", **shared)

    name = block.get("name", slug_of, "") or str(len(exercises) + 1)
    task, hint = block.get("ask", inline), block.get("hint", inline, Markup())
    why = block.get("why", inline, Markup())
    refuse_unread(block)
    if name in exercises:
        raise ValueError(f"Another exercise in this lesson is already named “{name}”.")
    if not figure.judge(figure.solution).solved:
        raise ValueError("This exercise does not accept its own solution.")

    def judge(answer: str) -> Verdict:
        verdict = figure.judge(answer)
        return replace(verdict, message=why or verdict.message) if verdict.solved else verdict

    exercises[name] = replace(figure, judge=judge)
    return draw("exercise", name=name, task=task, hint=hint, told=figure.solution_told, **shared)


def _selector(names: str, parts: Mapping[str, str]) -> str:
    known = {name.lower(): selector for name, selector in parts.items()}
    wanted = [name.strip() for name in names.split(",") if name.strip()]
    for name in wanted:
        if name.lower() not in known:
            advice = did_you_mean(name, parts) or f" It has: {', '.join(parts) or 'no parts'}."
            raise ValueError(f"This figure has no “{name}” to point at.{advice}")
    return ", ".join(known[name.lower()] for name in wanted)
