"""Everyone's results for some assignments, in the same few queries however many there are."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Self

from sqlalchemy import case, func, select

from trainer.classroom.assignments import marking
from trainer.classroom.assignments.marking import Played, Result, Round
from trainer.classroom.assignments.tables import CHECK, DEAL, DRILL, SECTIONS, Assignment, Attempt
from trainer.classroom.assignments.tasks import mode_of, sections_of
from trainer.classroom.pupils.places import Member
from trainer.classroom.tables import Classroom, Place
from trainer.core import clock
from trainer.core.site import db
from trainer.drills.tables import Drill
from trainer.learning.tables import Reading
from trainer.play.tables import WON, Game
from trainer.tutorial.tables import Completion

#: The player, the deal, the mode, and whether it is the short form.
_GameKey = tuple[int, int, str, bool]


def assignments_of(classroom: Classroom) -> Sequence[Assignment]:
    found = select(Assignment).filter_by(class_id=classroom.id).order_by(Assignment.number)
    return db().scalars(found).all()


class Markbook:
    def __init__(self, assignments: Sequence[Assignment], places: Sequence[Place]) -> None:
        self.assignments, self.places = assignments, places
        self._rounds: defaultdict[tuple[str, str], list[Round]] = defaultdict(list)
        self._completed: defaultdict[int, dict[str, datetime]] = defaultdict(dict)
        self._games: defaultdict[_GameKey, list[Played]] = defaultdict(list)
        tasks = {assignment.task for assignment in assignments}
        if tasks & {DRILL, CHECK}:
            self._load_rounds()
        if SECTIONS in tasks:
            self._load_completions()
        if DEAL in tasks:
            self._load_games()

    @classmethod
    def of_class(cls, classroom: Classroom, members: Sequence[Member]) -> Self:
        return cls(assignments_of(classroom), [pupil.place for pupil in members])

    def result(self, assignment: Assignment, place: Place) -> Result:
        if assignment.task == SECTIONS:
            completed = self._completed[place.player_id]
            # A section whose plug-in has gone is not asked of anyone, but still counts if read.
            here = {section.slug for section in sections_of(assignment)}
            slugs = [slug for slug in assignment.slugs if slug in here or slug in completed]
            return marking.of_sections(slugs, completed)
        if assignment.task == DEAL:
            key = place.player_id, assignment.deal, mode_of(assignment), assignment.game == "short"
            games, set_at = self._games[key], assignment.set_at
            return marking.of_deal([g for g in games if not g.ended_at or g.ended_at >= set_at])
        rule = marking.of_check if assignment.task == CHECK else marking.of_drill
        return rule(assignment, self._rounds[assignment.id, place.id])

    def lateness(self, assignment: Assignment, result: Result) -> str:
        """`Late`, `Overdue`, or nothing."""
        if assignment.due_at is None or (result.done_at or clock.now()) <= assignment.due_at:
            return ""
        return "Late" if result.done_at else "Overdue"

    def totals(self, assignment: Assignment) -> tuple[int, int | None]:
        """How many have done it, and the mean of the marks so far."""
        results = [self.result(assignment, place) for place in self.places]
        marks = [result.mark for result in results if result.mark is not None]
        return sum(bool(r.done_at) for r in results), marking.average(marks) if marks else None

    def _load_rounds(self) -> None:
        in_time = select(func.count()).where(
            Reading.occasion == Drill.id, Reading.correct, Reading.pace <= Place.target_ms
        )
        timed = Assignment.timed & Place.target_ms.is_not(None)
        scored = case((timed, in_time.scalar_subquery()), else_=Drill.correct)
        drill = Drill.id, Drill.started_at, Drill.finished_at, Drill.answered, Drill.length
        rows = (
            select(Attempt.assignment_id, Attempt.place_id, *drill, scored, Attempt.voided)
            .join(Drill, Drill.id == Attempt.drill_id)
            .join(Place, Place.id == Attempt.place_id)
            .join(Assignment, Assignment.id == Attempt.assignment_id)
            .where(Attempt.place_id.in_(place.id for place in self.places))
            .where(Attempt.assignment_id.in_(assignment.id for assignment in self.assignments))
            .order_by(Drill.started_at)
        )
        for assignment_id, place_id, *fields in db().execute(rows):
            self._rounds[assignment_id, place_id].append(Round._make(fields))

    def _load_completions(self) -> None:
        rows = select(Completion.player_id, Completion.slug, Completion.at)
        rows = rows.where(Completion.player_id.in_(place.player_id for place in self.places))
        for player_id, slug, at in db().execute(rows):
            self._completed[player_id][slug] = at

    def _load_games(self) -> None:
        games = (
            select(Game)
            .where(Game.player_id.in_(place.player_id for place in self.places), Game.turn > 0)
            .where(Game.deal.in_({assignment.deal for assignment in self.assignments}))
            .order_by(Game.started_at)
        )
        starts: dict[_GameKey, str] = {}
        for game in db().scalars(games):
            key = game.player_id, game.deal, game.mode, game.short
            # A player's first short game of a deal shows where its short form starts.
            start = starts.setdefault(key, game.started_from if game.short else "")
            played = Played(
                game.status == WON, game.turn, game.ended_at, game.started_from != start
            )
            self._games[key].append(played)
