import io

import pytest
from flask import render_template_string
from wtforms import FileField, RadioField

from trainer.core.errors import Refusal
from trainer.core.forms import Form, NameField, NumberField, TickField


class Sample(Form):
    name = NameField("Name", description="A nickname will do.")
    goal = NumberField("Goal", 1, 100, "A goal", optional=True, render_kw={"size": 3})
    timed = TickField("Timed")
    counts = RadioField("Counts", choices=["best", "last"], default="best")
    upload = FileField("List")


def posted(app, **fields):
    with app.test_request_context(method="POST", data=fields):
        return Sample.posted()


def test_fields_are_read_as_people_send_them(app):
    form = posted(app, name=" Ada  Byron ", goal="８０", timed="").checked()
    assert (form.name.data, form.goal.number, form.timed.data) == ("Ada Byron", 80, True)

    form = posted(app, name=(io.BytesIO(b"Ada"), "a.txt"), upload=(io.BytesIO(b"Al"), "b.txt"))
    assert form.upload.data.filename == "b.txt"
    with pytest.raises(Refusal, match="Type a name"):
        form.checked()


def test_a_field_shows_what_was_typed_and_is_tied_to_its_hint_and_error(app):
    form = posted(app, name="", goal='"><b>', counts="last")
    assert not form.validate()
    page = '{% from "forms.html" import field %}{% for f in form %}{{ field(f) }}{% endfor %}'
    with app.test_request_context():
        shown = render_template_string(page, form=form)
    assert 'aria-describedby="name-hint name-error" aria-invalid="true"' in shown
    assert 'id="goal-error" role="alert">A goal is a whole number from 1 to 100.' in shown
    assert (
        'inputmode="numeric" name="goal" size="3" type="text" value="&#34;&gt;&lt;b&gt;"' in shown
    )
    assert '<input checked id="counts-2"' in shown
