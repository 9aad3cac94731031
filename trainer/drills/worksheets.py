"""Drills on paper: worksheets with answer keys. Nothing is stored."""

import secrets

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.core.forms import Form, NumberField
from trainer.drills.catalogue import grouped, name_of, title_of, topics_in_address
from trainer.drills.replies import figure_of
from trainer.practice.dealing import LAST_PAPER, paper
from trainer.practice.modes import LONGEST

USUAL_COUNT = 16

blueprint = Blueprint("worksheets", __name__, url_prefix="/worksheets")


class SheetForm(Form):
    count = NumberField("Questions", 1, LONGEST, "The number of questions", optional=True)
    number = NumberField("Sheet number", 1, LAST_PAPER, "A sheet number", optional=True)


@blueprint.get("")
def sheet() -> ResponseReturnValue:
    if not request.args.get("kind"):
        form = SheetForm(count=USUAL_COUNT)
        return render_template("drills/worksheet.html", form=form, groups=grouped())
    topics, asked = topics_in_address(), SheetForm(request.args).checked()
    (name, bits), count = name_of(topics), asked.count.number or USUAL_COUNT
    if (number := asked.number.number) is None:
        # The address names the sheet, so that a reload or a bookmark gives the same one.
        number = 1 + secrets.randbelow(9999)
        return redirect(url_for(".sheet", kind=name, bits=bits or None, count=count, number=number))

    questions = [topics[index].ask(item) for index, item in paper(topics, count, number)]
    tasks = {question.task for question in questions}
    return render_template(
        "drills/worksheet.html",
        form=SheetForm(count=count),
        groups=grouped(),
        chosen=",".join(topic.key for topic in topics),
        title=title_of(name, bits),
        count=count,
        number=number,
        task=tasks.pop() if len(tasks) == 1 else None,
        questions=[(q, figure_of(q), q.notation.show(q.answer)) for q in questions],
    )
