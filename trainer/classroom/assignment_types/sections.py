"""The type of assignment in which pupils read sections of the tutorial."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from fractions import Fraction
from functools import cached_property

from sqlalchemy import select
from wtforms import ValidationError

from trainer.accounts.tables import Player
from trainer.classroom.assignment_types.base import AssignmentForm, AssignmentType, Judged
from trainer.classroom.fields import TicksField
from trainer.classroom.tables.assignments import Assignment
from trainer.classroom.tables.classes import Enrolment
from trainer.core.pages import plural
from trainer.core.site import db
from trainer.marking.results import Result
from trainer.tutorial import Section, first_tries, loaded_sections
from trainer.tutorial.sections import by_stored_name
from trainer.tutorial.tables import Completion


class Sections(AssignmentType):
    """Anyone can finish a section by guessing, so that makes it done but earns nothing."""

    name, label = "sections", "Tutorial sections"
    about = (
        "It is done once they are finished, now or before. The mark is the share of their "
        "exercises that were right at the first try."
    )

    class Choices(AssignmentForm):
        slug = TicksField(
            "Sections to read",
            choices=lambda: {section.slug: section.title for section in loaded_sections()},
        )

        def validate_slug(self, slug: TicksField) -> None:
            if not slug.data:
                raise ValidationError("Tick at least one section.")

        def store(self, assignment: Assignment) -> None:
            ticked = self.slug.data or ()
            assignment.slugs = [one.stored_as for one in loaded_sections() if one.slug in ticked]

    @cached_property
    def sections(self) -> list[Section]:
        here = by_stored_name()
        return [here[name] for name in self.assignment.slugs if name in here]

    @property
    def available(self) -> bool:
        return bool(self.sections)

    def usual_title(self) -> str:
        first, *others = self.sections
        return f"Tutorial: {first.title}" + (f", and {len(others)} more" if others else "")

    def describe(self) -> str:
        return f"{plural(len(self.sections), 'section')} of the tutorial."

    def start(self, player: Player, _enrolment: Enrolment, _so_far: Result) -> str:
        done = set(db().scalars(select(Completion.slug).filter_by(player_id=player.id)))
        return next((one.url for one in self.sections if one.stored_as not in done), "/class")

    @property
    def rule(self) -> str:
        return "Only the first try at each exercise counts towards the mark."

    @classmethod
    def work(cls, assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> Judged:
        readings = [cls(assignment) for assignment in assignments]
        players = [one.player_id for one in enrolments if one.player_id]
        completed: defaultdict[int | None, dict[str, datetime]] = defaultdict(dict)
        rows = select(Completion.player_id, Completion.slug, Completion.at)
        for player_id, slug, at in db().execute(rows.where(Completion.player_id.in_(players))):
            completed[player_id][slug] = at
        tries: defaultdict[int | None, dict[str, list[bool]]] = defaultdict(dict)
        slugs = {section.slug for reading in readings for section in reading.sections}
        for (player_id, slug), its in first_tries(players, slugs).items():
            tries[player_id][slug] = list(its.values())
        for reading in readings:
            for pupil in enrolments:
                found = reading.judge(completed[pupil.player_id], tries[pupil.player_id])
                yield reading.assignment, pupil, found

    def judge(self, completed: Mapping[str, datetime], tries: Mapping[str, list[bool]]) -> Result:
        """When each section was finished, by stored name; and its first tries, by slug."""
        read, asked = self.share_read(completed), 0
        tried: list[bool] = []
        for section in self.sections:
            its = tries.get(section.slug, [])
            tried += its
            # One that was finished before first tries were stored says nothing either way.
            asked += len(its) if section.stored_as in completed else len(section.exercises)
        if not tried:
            return read.scoring(None)
        note = read.note if read.started else "Started"
        begun = replace(read, note=note, started=True, amount=read.amount + len(tried))
        return begun.scoring(Fraction(sum(tried), asked))

    def share_read(self, completed: Mapping[str, datetime]) -> Result:
        # A section whose plug-in has gone is not asked of anyone, but still counts if read.
        here = {section.stored_as for section in self.sections}
        slugs = [slug for slug in self.assignment.slugs if slug in completed or slug in here]
        times = [completed[slug] for slug in slugs if slug in completed]
        read, asked = len(times), len(slugs)
        if not read:
            return Result()
        so_far = Result(f"{read} of {asked} read", started=True, amount=read)
        if read == asked:
            so_far = replace(so_far, note="Done", done_at=max(times), can_go_on=False)
        return so_far.scoring(Fraction(read, asked))
