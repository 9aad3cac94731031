"""Form fields that only the classroom needs."""

import base64
from typing import Any

import wtforms
from flask import request
from werkzeug.datastructures import MultiDict

from trainer.core.body import invalid


def asked_to(name: str) -> bool:
    """For a form that is only a button or a tick, and so cannot be wrong: whether it sent this."""
    return name in request.form


def as_shown(*forms: wtforms.Form) -> dict[str, str]:
    """What each field of these fresh forms shows. The macro `remember` sends it back."""
    fields = (one for form in forms for one in form if not isinstance(one, KeyedField))
    return {one.name: _text(one.data) for one in fields}


def _text(data: object) -> str:
    if isinstance(data, bool):
        return "on" * data
    return "" if data is None else str(data)


def only_changes(*stored: wtforms.Form) -> MultiDict[str, str]:
    """The post, with what is stored now in each field that the teacher left as the page showed it.

    So an old tab undoes nothing. A post that does not say what was shown is taken whole.
    """
    sent, now = request.form.copy(), as_shown(*stored)
    ticks = {one.name for form in stored for one in form if isinstance(one, wtforms.BooleanField)}

    def changed(name: str) -> bool:
        typed = "on" * (name in sent) if name in ticks else sent.get(name, "")
        return typed != sent.get(f"was-{name}")

    def whole(name: str) -> str:
        """A date and its time are one choice."""
        return name.removesuffix("_date").removesuffix("_time")

    edited = {whole(name) for name in now if changed(name)}
    for name, value in now.items():
        if whole(name) not in edited:
            sent[name] = value
            if name in ticks and not value:
                del sent[name]
    return sent


class TicksField(wtforms.SelectMultipleField):
    """A box to tick for each choice."""

    widget = wtforms.widgets.ListWidget()
    option_widget = wtforms.widgets.CheckboxInput()

    def pre_validate(self, _: wtforms.form.BaseForm) -> None:
        if set(self.data or ()) - {choice[0] for choice in self.iter_choices()}:
            message = f"Something ticked under “{self.label.text}” is no longer there. Tick again."
            raise wtforms.ValidationError(message)


class KeyedField(wtforms.Field):
    """As many inputs as a page needs, each named for a key: `mark-KEY`."""

    data: dict[str, str]

    def process(self, formdata: Any, *_: Any, **__: Any) -> None:
        start = f"{self.name}-"
        sent = (name for name in formdata or () if name.startswith(start))
        self.data = {name.removeprefix(start): formdata[name] for name in sent}


class CarriedField(wtforms.HiddenField):
    """Brings an upload back from its preview, so that the server need not store it."""

    @staticmethod
    def holding(content: bytes) -> str:
        return base64.urlsafe_b64encode(content).decode().rstrip("=")

    def content(self) -> bytes:
        """Raises ValueError if it was damaged."""
        return base64.urlsafe_b64decode(f"{self.data}==")


class ChoiceField(wtforms.SelectField):
    """Its refusal names the field and the choices."""

    def pre_validate(self, _: wtforms.form.BaseForm) -> None:
        offered = [str(choice[0]) for choice in self.iter_choices()]
        if self.data not in offered:
            raise wtforms.ValidationError(
                invalid(self.name, f"one of: {', '.join(offered)}").message
            )
