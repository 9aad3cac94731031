"""Form fields that only the classroom needs."""

import base64
from typing import Any

import wtforms
from flask import request

from trainer.core.body import invalid


def asked_to(name: str) -> bool:
    """For a form that is only a button or a tick, and so cannot be wrong: whether it sent this."""
    return name in request.form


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
