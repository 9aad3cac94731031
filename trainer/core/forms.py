"""What every form shares. `forms.html` has the macro that shows a field and its errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import wtforms
from flask import request
from werkzeug.datastructures import CombinedMultiDict, MultiDict

from trainer.core.body import LONGEST_NAME, clean_name, typed_number
from trainer.core.errors import Refusal


class Form(wtforms.Form):
    """The fields of a post. `security` has checked its CSRF token already.

    Make one with no `formdata` to show it afresh, and with `posted()` to read it.
    """

    @classmethod
    def posted(cls, **defaults: Any) -> Self:
        # A file sent in place of text must not reach a field that expects text.
        files = MultiDict(pair for pair in request.files.items(multi=True) if cls._is_file(pair[0]))
        return cls(CombinedMultiDict([request.form, files]), **defaults)

    @classmethod
    def _is_file(cls, name: str) -> bool:
        field = getattr(cls, name, None)
        return issubclass(getattr(field, "field_class", object), wtforms.FileField)

    def checked(self) -> Self:
        """Raises a Refusal with the first mistake. Each field then also holds its own."""
        if not self.validate():
            first = next(field for field in self if field.errors)
            raise Refusal(422, "invalid", first.errors[0], field=first.name)
        return self


@contextmanager
def as_field_error() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise wtforms.validators.StopValidation(refusal.message) from None


class NameField(wtforms.StringField):
    """Its data is the name as `clean_name` gives it. `what` is its noun in a message."""

    data: str

    def __init__(self, label: str, what: str = "name", **options: Any) -> None:
        super().__init__(label, **options)
        self.what = what
        self.flags.required, self.flags.maxlength = True, LONGEST_NAME

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        with as_field_error():
            self.data = clean_name(self.data or "", self.what)


class NumberField(wtforms.StringField):
    """A whole number as people type it. Once checked, `number` is None only if it is optional."""

    number: int | None = None

    def __init__(
        self,
        label: str,
        least: int,
        most: int,
        what: str,
        *,
        optional: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(label, **options)
        self.render_kw = {"inputmode": "numeric", **(self.render_kw or {})}
        self.limits, self.what = (least, most), what
        self.flags.required = not optional

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        typed = "" if self.data is None else str(self.data).strip()
        if typed or self.flags.required:
            with as_field_error():
                self.number = typed_number(typed, *self.limits, self.what)


class TickField(wtforms.BooleanField):
    """Ticked whenever it is sent, whatever its value."""

    false_values = ()
