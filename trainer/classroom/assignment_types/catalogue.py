"""The types of assignment, and the two that need no drill: tutorial sections, and a deal."""

import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, ClassVar

from flask import url_for
from sqlalchemy import select
from wtforms import ValidationError

from game import LAST_DEAL, Grade, coached_deals, grade_of
from trainer.accounts.tables import Player
from trainer.classroom.assignment_types.base import AssignmentForm, AssignmentType, Judged
from trainer.classroom.assignment_types.rounds import AdaptiveDrill, Check, DrillToGoal, PublicCheck
from trainer.classroom.fields import ChoiceField, TicksField
from trainer.classroom.tables.assignments import Assignment
from trainer.classroom.tables.classes import Enrolment
from trainer.core.forms import NumberField
from trainer.core.pages import plural
from trainer.core.site import db
from trainer.marking.results import Result, percent
from trainer.play.tables import CLASSIC, COACHED, WON, Game
from trainer.tutorial import Section, find_section, first_tries, loaded_sections
from trainer.tutorial.tables import Completion

_GAMES = {
    "short": "Short game: the last thirty moves or so, with hints",
    COACHED: "Coached: a whole game, with hints",
    CLASSIC: "Classic: a whole game, no hints",
}


class SectionsRead(AssignmentType):
    """As the first release set it: the mark is the share that a pupil has finished."""

    name, label = "sections", "Tutorial sections"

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
            assignment.slugs = [one.slug for one in loaded_sections() if one.slug in ticked]

    @property
    def sections(self) -> list[Section]:
        return [section for slug in self.assignment.slugs if (section := find_section(slug))]

    @property
    def available(self) -> bool:
        return bool(self.sections)

    def usual_title(self) -> str:
        first, *others = self.sections
        return f"Tutorial: {first.title}" + (f", and {len(others)} more" if others else "")

    def describe(self) -> str:
        return f"{plural(len(self.sections), 'section')} of the tutorial."

    def start(self, player: Player, _place: Enrolment, _so_far: Result) -> str:
        done = set(db().scalars(select(Completion.slug).filter_by(player_id=player.id)))
        return next((one.url for one in self.sections if one.slug not in done), "/class")

    @classmethod
    def results(cls, assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> Judged:
        completed = _completions(enrolments)
        for work in assignments:
            for enrolment in enrolments:
                yield work, enrolment, cls(work).judge(completed[enrolment.player_id])

    def judge(self, completed: Mapping[str, datetime]) -> Result:
        # A section whose plug-in has gone is not asked of anyone, but still counts if read.
        slugs = [slug for slug in self.assignment.slugs if slug in completed or find_section(slug)]
        times = [completed[slug] for slug in slugs if slug in completed]
        read, asked = len(times), len(slugs)
        if not read:
            return Result()
        if read == asked:
            return Result("Done", True, max(times), 100, can_go_on=False, amount=read)
        return Result(f"{read} of {asked} read", True, None, percent(read, asked), amount=read)


class Sections(SectionsRead):
    """Anyone can finish a section by guessing, so that makes it done but earns nothing."""

    about = (
        "It is done once they are finished, now or before. The mark is the share of their "
        "exercises that were right at the first try."
    )

    @property
    def rule(self) -> str:
        return "Only the first try at each exercise counts towards the mark."

    @classmethod
    def results(cls, assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> Judged:
        completed, slugs = _completions(enrolments), {s for work in assignments for s in work.slugs}
        tries = first_tries([enrolment.player_id for enrolment in enrolments], slugs)
        for assignment_type in map(cls, assignments):
            sections = assignment_type.sections
            for enrolment in enrolments:
                done, asked = completed[enrolment.player_id], 0
                tried: list[bool] = []
                for section in sections:
                    its = tries[enrolment.player_id, section.slug]
                    tried += its.values()
                    # One that was finished before first tries were stored says nothing either way.
                    asked += len(its if section.slug in done else section.exercises)
                yield (
                    assignment_type.assignment,
                    enrolment,
                    _by_first_tries(assignment_type.judge(done), tried, asked),
                )


def _by_first_tries(read: Result, tried: Sequence[bool], asked: int) -> Result:
    if not tried:
        return replace(read, mark=None)
    note = read.note if read.started else "Started"
    mark, amount = percent(sum(tried), asked), read.amount + len(tried)
    return replace(read, note=note, started=True, mark=mark, amount=amount)


def _completions(enrolments: Sequence[Enrolment]) -> defaultdict[int, dict[str, datetime]]:
    """By player and slug."""
    rows = select(Completion.player_id, Completion.slug, Completion.at)
    rows = rows.where(Completion.player_id.in_(enrolment.player_id for enrolment in enrolments))
    completed: defaultdict[int, dict[str, datetime]] = defaultdict(dict)
    for player_id, slug, at in db().execute(rows):
        completed[player_id][slug] = at
    return completed


class Deal(AssignmentType):
    name, label = "deal", "One deal for everyone"
    about = "Everyone gets the same cards. It is done once they win or give up, and has no mark."
    suggested: ClassVar[dict[str, Any]] = {"game": "short"}
    earns_mark = False

    class Choices(AssignmentForm):
        game = ChoiceField("Game", choices=_GAMES, default=CLASSIC)
        deal = NumberField(
            "Deal number (optional)",
            1,
            LAST_DEAL,
            "A deal number",
            optional=True,
            description="Empty picks a gentle deal that can be won.",
        )

        def validate_deal(self, deal: NumberField) -> None:
            # The coach would have to solve it afresh for each of thirty pupils, all at once.
            if deal.number and self.game.data != CLASSIC and not grade_of(deal.number):
                raise ValidationError(
                    f"Deal {deal.number} is not one of the coached deals. "
                    "Leave it empty, or choose Classic."
                )

        def store(self, assignment: Assignment) -> None:
            assignment.game = self.game.data
            assignment.deal = self.deal.number or secrets.choice(coached_deals(Grade.GENTLE))

    @property
    def key(self) -> tuple[int, str, bool]:
        """The deal, the mode, and whether it is the short form."""
        game = self.assignment.game
        return self.assignment.deal, CLASSIC if game == CLASSIC else COACHED, game == "short"

    def usual_title(self) -> str:
        return f"Play deal {self.assignment.deal}"

    def describe(self) -> str:
        return f"{_GAMES[self.assignment.game]}."

    def start(self, _player: Player, _place: Enrolment, _so_far: Result) -> str:
        deal, mode, short = self.key
        named = None if mode == CLASSIC else mode
        return url_for("play.table", deal=deal, mode=named, short=1 if short else None)

    @classmethod
    def results(cls, assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> Judged:
        played = (
            select(Game)
            .where(
                Game.player_id.in_(enrolment.player_id for enrolment in enrolments), Game.turn > 0
            )
            .where(Game.deal.in_({assignment.deal for assignment in assignments}))
            .order_by(Game.started_at)
        )
        games: defaultdict[tuple[int, int, str, bool], list[Game]] = defaultdict(list)
        for game in db().scalars(played):
            games[game.player_id, game.deal, game.mode, game.short].append(game)
        for assignment_type in map(cls, assignments):
            for enrolment in enrolments:
                yield (
                    assignment_type.assignment,
                    enrolment,
                    assignment_type.judge(games[enrolment.player_id, *assignment_type.key]),
                )

    def judge(self, ever: Sequence[Game]) -> Result:
        games = [
            one for one in ever if not one.ended_at or one.ended_at >= self.assignment.opened_at
        ]
        if not games:
            return Result()
        # A player's first short game of a deal shows where its short form starts.
        start = ever[0].started_from if ever[0].short else ""
        won = [game for game in games if game.status == WON]
        ended = min((game.ended_at for game in games if game.ended_at), default=None)
        if outright := [game.turn for game in won if game.started_from == start]:
            note = f"Won in {plural(min(outright), 'move')}"
        elif ended:
            note = "Won after going back" if won else "Played, not won"
        else:
            note = f"{plural(games[-1].turn, 'move')} in"
        return Result(
            note, True, ended, amount=sum(game.turn + bool(game.ended_at) for game in games)
        )


#: In the order that a teacher is offered them.
TYPES: dict[str, type[AssignmentType]] = {
    assignment_type.name: assignment_type
    for assignment_type in (DrillToGoal, Check, Sections, Deal)
}
_FIRST_RELEASE: dict[str, type[AssignmentType]] = {
    assignment_type.name: assignment_type
    for assignment_type in (AdaptiveDrill, PublicCheck, SectionsRead, Deal)
}


def type_of(assignment: Assignment) -> AssignmentType:
    return (_FIRST_RELEASE if assignment.set_before_upgrade else TYPES)[assignment.type_name](
        assignment
    )
