"""A question bank in Moodle XML, with a category for each topic."""

import re
from base64 import b64encode
from collections.abc import Sequence
from itertools import product
from math import lcm
from random import Random
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from markupsafe import Markup, escape

from trainer.practice.answers import Blank
from trainer.practice.export.questions import Exported, Pictures, paragraph
from trainer.practice.figures import glyph

_FOLDER = "@@PLUGINFILE@@/"
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f]")
#: What every question is worth. Moodle adds up a whole number of marks for each box of a
#: question, so equal weights need a number that two boxes can share, and three.
_MARKS = 6


def write_bank(questions: Sequence[Exported]) -> bytes:
    quiz = Element("quiz")
    # A plug-in's question may have more boxes.
    marks = lcm(_MARKS, *(len(each.blanks) for each in questions))
    for topic in dict.fromkeys(each.topic for each in questions):
        # It holds the questions that follow. A slash in a name is doubled.
        path = f"top/Hexspoke/{topic.title.replace('/', '//')}"
        _text(SubElement(SubElement(quiz, "question", type="category"), "category"), path)
        its = [each for each in questions if each.topic == topic]
        for number, each in enumerate(its, 1):
            name = f"{topic.title} ({number:0{len(str(len(its)))}})"
            quiz.append(_question(each, name, marks))
    indent(quiz)
    return bytes(tostring(quiz, "UTF-8", xml_declaration=True))


def _question(exported: Exported, name: str, marks: int) -> Element:
    element, pictures, blanks = Element("question"), Pictures(_FOLDER), exported.blanks
    _text(SubElement(element, "name"), name)
    text, feedback = SubElement(element, "questiontext"), SubElement(element, "generalfeedback")
    SubElement(element, "defaultgrade").text = str(marks)
    asked = exported.asked(pictures)
    if exported.question.switches:
        byte = exported.question.answer % 256
        asked += paragraph("Choose the glyph.")
        options = {pictures.show(glyph(b), 96): b == byte for b in _rivals(byte)}
        _choose_one(element, options, pictures)
    elif blanks[0].label:
        element.set("type", "cloze")
        # Braces of the question's own must not open a blank.
        asked = Markup(str(asked).replace("{", "&#123;"))
        asked += Markup().join(_embedded(blank, marks // len(blanks)) for blank in blanks)
    elif blanks[0].options:
        options = {escape(option): option in blanks[0].right for option in blanks[0].options}
        _choose_one(element, options, pictures)
    else:
        _short_answer(element, blanks[0])
    _html(text, asked, pictures)
    _html(feedback, exported.worked(pictures), pictures)
    return element


def _short_answer(element: Element, blank: Blank) -> None:
    element.set("type", "shortanswer")
    SubElement(element, "usecase").text = str(int(blank.capitals_matter))
    for pattern in _patterns(blank):
        _text(SubElement(element, "answer", fraction="100"), pattern)


def _patterns(blank: Blank) -> list[str]:
    """A bare star would match anything."""
    return [right.replace("*", r"\*") for right in blank.right]


def _choose_one(element: Element, options: dict[Markup, bool], pictures: Pictures) -> None:
    element.set("type", "multichoice")
    for setting, value in ("single", "true"), ("shuffleanswers", "0"), ("answernumbering", "none"):
        SubElement(element, setting).text = value
    for option, right in options.items():
        _html(SubElement(element, "answer", fraction=str(100 * right)), option, pictures)


def _rivals(byte: int) -> list[int]:
    """Every pairing of three close digits, so that both sides count and no option stands out."""
    rng, digits = Random(byte), set(divmod(byte, 16))
    while len(digits) < 3:
        digits.add(rng.choice(sorted(digits)) ^ 1 << rng.randrange(4))
    return rng.sample([16 * right + left for right, left in product(sorted(digits), repeat=2)], 9)


def _embedded(blank: Blank, marks: int) -> Markup:
    """A labelled box or list in a cloze question: `{3:SHORTANSWER:=4D~=0x4D}`."""
    if blank.options:
        way = "MULTICHOICE"
        answers = [(option in blank.right, str(escape(option))) for option in blank.options]
    else:
        way = "SHORTANSWER_C" if blank.capitals_matter else "SHORTANSWER"
        answers = [(True, pattern) for pattern in _patterns(blank)]
    # Moodle decodes entities only after it has taken the list apart.
    listed = "~".join(
        "=" * right + re.sub(r"[{}~#\\&<>%=]", lambda mark: f"&#{ord(mark[0])};", text)
        for right, text in answers
    )
    return Markup("<p>{}: {{{}:{}:{}}}</p>").format(blank.label, marks, way, Markup(listed))


def _html(element: Element, html: Markup, pictures: Pictures) -> None:
    """Each piece of HTML carries its own pictures."""
    element.set("format", "html")
    _text(element, html)
    for name, content in pictures.files.items():
        if name in html:
            file = SubElement(element, "file", name=name, path="/", encoding="base64")
            file.text = b64encode(content).decode()


def _text(element: Element, text: str) -> None:
    SubElement(element, "text").text = _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", str(text))
