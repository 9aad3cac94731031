"""Drills on paper: worksheets with answer keys, and the cards to cut out. Nothing is stored."""

import secrets

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game import DECK
from trainer.core.body import typed_number
from trainer.drills.catalogue import grouped, kind_named, title_of
from trainer.drills.options import checked_bits
from trainer.drills.replies import figure_of
from trainer.practice.answers import nibbles
from trainer.practice.chance import Repeatable
from trainer.practice.dealing import balanced_items, mixed
from trainer.practice.kind import Kind, Question
from trainer.practice.model import kind_key

LAST_SHEET = 999_999
LONGEST = 200
USUAL_COUNT = 16

blueprint = Blueprint("worksheets", __name__, url_prefix="/worksheets")


def sheet_items(kind: Kind, bits: int, count: int, number: int) -> list[str]:
    """Printed sheets are marked from keys printed later: what this returns must never change."""
    items = balanced_items(kind, bits, count, number)
    return mixed(items, len(kind.parts), Repeatable(f"order/{number}"))


def written_answer(question: Question) -> str:
    answer = question.notation.write(question.answer)
    if question.notation.base == 2 and question.answer >= 0:
        return nibbles(question.answer, len(answer))
    return answer.replace("-", "−")


@blueprint.get("")
def sheet() -> ResponseReturnValue:
    form = {"groups": grouped(), "longest": LONGEST, "count": USUAL_COUNT}
    if not request.args.get("kind"):
        return render_template("drills/worksheet.html", **form)
    # The form has one list for both, as `bin-hex/8`.
    name, _, size = request.args["kind"].partition("/")
    kind = kind_named(name)
    bits = checked_bits(kind, _number(size or request.args.get("bits"), 64, "Bits"))
    count = _number(request.args.get("count"), LONGEST, "The number of questions") or USUAL_COUNT
    number = _number(request.args.get("number"), LAST_SHEET, "A sheet number")
    if number is None:
        # The address names the sheet, so that a reload or a bookmark gives the same one.
        number = 1 + secrets.randbelow(9999)
        return redirect(url_for(".sheet", kind=name, bits=bits, count=count, number=number))
    questions = [kind.ask(item, bits, False) for item in sheet_items(kind, bits, count, number)]
    tasks = {question.task for question in questions}
    return render_template(
        "drills/worksheet.html",
        **form | {"count": count},
        chosen=kind_key(name, bits),
        title=title_of(name, bits),
        number=number,
        task=tasks.pop() if len(tasks) == 1 else None,
        questions=[(q, figure_of(q), written_answer(q)) for q in questions],
    )


@blueprint.get("/cards")
def cards() -> str:
    return render_template("drills/cards.html", deck=DECK)


def _number(typed: str | None, most: int, what: str) -> int | None:
    return typed_number(typed, 1, most, what) if typed and typed.strip() else None
