"""Adding pupils from a list. Until it is confirmed, the list lives only in the preview page."""

import base64
import hashlib
from dataclasses import dataclass

from flask import flash, render_template, request
from flask.typing import ResponseReturnValue

from trainer.accounts.tables import Player
from trainer.classroom.blueprints import back_to, class_pages, locked_class, this_class
from trainer.classroom.pupils import places
from trainer.classroom.pupils.accounts import naming
from trainer.classroom.tables import Classroom, Place
from trainer.core.body import clean_name
from trainer.core.errors import Refusal
from trainer.core.pages import plural
from trainer.rosters import (
    ENCODINGS,
    MAX_BYTES,
    Pupil,
    Roster,
    RosterError,
    match_pupils,
    read_roster,
)

#: The largest list in base 64, and the preview's other fields.
LARGEST_FORM = MAX_BYTES * 4 // 3 + 256 * 1024


@dataclass(frozen=True)
class Plan:
    """What confirming would do. Pupils are keyed by their position in the list."""

    new: dict[int, Pupil]
    known: list[tuple[Pupil, Place]]

    @classmethod
    def of(cls, classroom: Classroom, roster: Roster) -> "Plan":
        present = [pupil.place for pupil in places.members(classroom)]
        as_listed = (Pupil(place.name, place.school_id, place.email) for place in present)
        matches = match_pupils(as_listed, roster.pupils)
        return cls(
            {row: pupil for row, pupil in enumerate(roster.pupils) if row not in matches},
            [(roster.pupils[row], present[at]) for row, at in sorted(matches.items())],
        )

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(ascii(self.new).encode()).hexdigest()


@class_pages.get("/list")
def list_form(problem: str | None = None) -> str:
    return render_template("classroom/list.html", largest_file=MAX_BYTES, problem=problem)


@class_pages.post("/list")
def read_list() -> ResponseReturnValue:
    try:
        source = _source()
    except RosterError as error:
        return list_form(str(error)), 422
    problem, status = None, 200
    try:
        roster = _corrected(source)
    except RosterError as error:
        try:
            roster, problem, status = read_roster(source), str(error), 422
        except RosterError:
            return list_form(str(error)), 422
    if "confirm" in request.form and not problem:
        try:
            return _confirm(roster)
        except Refusal as refusal:
            problem, status = refusal.message, refusal.status
    return _preview(source, roster, problem), status


def _source() -> bytes | str:
    """A file's bytes, or pasted text."""
    if carried := request.form.get("carried"):
        try:
            content = base64.urlsafe_b64decode(carried + "==")
            return content.decode() if "pasted" in request.form else content
        except ValueError:
            raise RosterError("The list was damaged on the way. Choose it again.") from None
    if (upload := request.files.get("file")) and upload.filename:
        return upload.stream.read(MAX_BYTES + 1)
    if (names := request.form.get("names", "")).strip():
        return names
    raise RosterError("Paste some names, or choose a file.")


def _corrected(source: bytes | str) -> Roster:
    form = request.form
    # Another sheet has other columns, so what was said about these no longer holds.
    same_sheet = form.get("sheet") == form.get("shown_sheet")
    roles = {
        int(number): role
        for field, role in form.items()
        if (number := field.removeprefix("role-")) != field and number.isdecimal()
        if same_sheet and len(number) < 5 and role
    }
    return read_roster(
        source,
        encoding=form.get("encoding") or None,
        roles=roles,
        sheet=form.get("sheet") or None,
        name_order=form.get("name_order") or None,
    )


def _preview(source: bytes | str, roster: Roster, problem: str | None) -> str:
    content = source.encode() if isinstance(source, str) else source
    return render_template(
        "classroom/preview.html",
        roster=roster,
        plan=Plan.of(this_class(), roster),
        carried=base64.urlsafe_b64encode(content).decode().rstrip("="),
        pasted=isinstance(source, str),
        encodings=ENCODINGS,
        largest=places.LARGEST_CLASS,
        problem=problem,
    )


def _confirm(roster: Roster) -> ResponseReturnValue:
    ticked = set(request.form.getlist("add"))
    with naming():
        classroom = locked_class()
        plan = Plan.of(classroom, roster)
        if plan.fingerprint != request.form.get("shown"):
            message = "The list or the class has changed since the preview. Check it once more."
            raise Refusal(409, "changed", message)
        new = [
            Pupil(clean_name(pupil.name), pupil.id, pupil.email)
            for row, pupil in plan.new.items()
            if str(row) in ticked
        ]
        places.add(classroom, new, [Player() for _ in new])
        for listed, place in plan.known:
            place.school_id, place.email = place.school_id or listed.id, place.email or listed.email
    flash(f"Added {plural(len(new), 'pupil')}.")
    return back_to(".choose_cards" if new else ".pupils")
