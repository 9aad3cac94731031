"""The types of assignment that are done in rounds of questions: a drill to a goal, and a check."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from flask import url_for
from sqlalchemy import case, func, select

from trainer.accounts.tables import Player
from trainer.classroom.assignments.marking import Result, Round
from trainer.classroom.assignments.tables import Assignment, Attempt
from trainer.classroom.assignments.task import Judged, Task, Terms, WorkForm
from trainer.classroom.fields import ChoiceField
from trainer.classroom.tables import Place
from trainer.core.forms import NumberField, TickField
from trainer.core.pages import plural
from trainer.core.site import db
from trainer.drills import running
from trainer.drills.catalogue import grouped, kind_named, kinds, title_of, topics_of
from trainer.drills.tables import Drill
from trainer.learning.tables import Reading
from trainer.practice.model import kind_key
from trainer.practice.modes import CHECK, LONGEST, PRACTICE, Mode

MOST_ATTEMPTS = 100
USUAL_GOAL = 80


def _offered_kinds() -> dict[str, dict[str, str]]:
    return {
        group: {kind_key(k.name, n): title_of(k.name, n) for k in its for n in sorted(k.widths)}
        for group, its in grouped().items()
    }


def _attempts_field(label: str) -> NumberField:
    what, hint = "The number of attempts", "Empty means no limit."
    return NumberField(label, 1, MOST_ATTEMPTS, what, optional=True, description=hint)


class _Questions(WorkForm):
    mode: ClassVar[Mode]
    kind = ChoiceField("Drill", choices=_offered_kinds)
    length = NumberField(
        "Questions",
        1,
        LONGEST,
        "The number of questions",
        optional=True,
        description="Empty gives a few minutes’ worth.",
    )

    def store(self, assignment: Assignment) -> None:
        name, _, bits = self.kind.data.partition("/")
        assignment.kind, assignment.bits = name, int(bits)
        assignment.length = self.length.number or self.mode.length(topics_of(name, int(bits)))


class _RoundTerms(Terms):
    attempts: NumberField
    timed = TickField(
        "Speed counts: an answer scores only if it also comes within the pupil’s target time. "
        "That is 2 s for one digit, and more for longer questions or with extra time."
    )

    def store(self, assignment: Assignment) -> None:
        super().store(assignment)
        assignment.attempts, assignment.timed = self.attempts.number, self.timed.data


class InRounds(Task):
    """Each round is a drill, which an `Attempt` ties to the assignment."""

    Choices: ClassVar[type[_Questions]]
    has_rounds = True

    @property
    def available(self) -> bool:
        kind = kinds().get(self.assignment.kind)
        return kind is not None and self.assignment.bits in kind.widths

    def complete(self) -> None:
        work = self.assignment
        work.length = CHECK.length(topics_of(work.kind, work.bits), work.length)

    def advice(self, place: Place) -> str:
        work = self.assignment
        if not (work.timed and place.target_ms and self.available):
            return ""
        seconds = place.target_ms * kind_named(work.kind).effort(work.bits) / 1000
        return f"An answer counts if it comes within {seconds:g} s."

    def start(self, player: Player, place: Place, so_far: Result) -> str:
        if so_far.unfinished:
            return url_for("drills.show", drill_id=so_far.unfinished.drill_id)
        work, mode = self.assignment, self.Choices.mode
        drill = running.begin(player, topics_of(work.kind, work.bits), mode, length=work.length)
        db().add(Attempt(drill_id=drill.id, assignment_id=work.id, place_id=place.id))
        return url_for("drills.show", drill_id=drill.id)

    @classmethod
    def results(cls, assignments: Sequence[Assignment], places: Sequence[Place]) -> Judged:
        in_time = select(func.count()).where(
            Reading.occasion == Drill.id, Reading.correct, Reading.pace <= Place.target_ms
        )
        timed = Assignment.timed & Place.target_ms.is_not(None)
        scored = case((timed, in_time.scalar_subquery()), else_=Drill.correct)
        drill = Drill.id, Drill.started_at, Drill.finished_at, Drill.answered, Drill.length
        rows = (
            select(Attempt.assignment_id, Attempt.place_id, *drill, scored, Attempt.voided)
            .add_columns(Drill.spent_ms)
            .join(Drill, Drill.id == Attempt.drill_id)
            .join(Place, Place.id == Attempt.place_id)
            .join(Assignment, Assignment.id == Attempt.assignment_id)
            .where(Attempt.place_id.in_(place.id for place in places))
            .where(Attempt.assignment_id.in_(assignment.id for assignment in assignments))
            .order_by(Drill.started_at)
        )
        rounds: defaultdict[tuple[str, str], list[Round]] = defaultdict(list)
        for assignment_id, place_id, *fields in db().execute(rows):
            rounds[assignment_id, place_id].append(Round._make(fields))
        for work in assignments:
            for place in places:
                yield work, place, cls(work).judge(rounds[work.id, place.id])

    def judge(self, rounds: Sequence[Round]) -> Result:
        valid = [one for one in rounds if not one.voided]
        finished = [one for one in valid if one.finished_at]
        unfinished = next((one for one in valid if not one.finished_at), None)
        so_far = Result(rounds=rounds, unfinished=unfinished, amount=sum(r.answered for r in valid))
        if finished:
            limit = self.assignment.attempts
            more = bool(unfinished) or limit is None or len(finished) < limit
            counted = self.counted(finished)
            so_far = replace(
                so_far, started=True, mark=counted.mark, can_go_on=more, counting=[counted]
            )
            return self.conclude(so_far, counted, finished)
        if unfinished:
            note = f"{unfinished.answered} of {unfinished.length} answered"
            return replace(so_far, note=note, started=True)
        return replace(so_far, note="Voided, to do again") if rounds else so_far

    def at_close(self, result: Result) -> Result:
        """A half-done round scores what was right so far, unless that would lower the mark."""
        result = self.judge(result.rounds)
        answered = [one for one in result.rounds if one.answered and not one.voided]
        if not answered or (half := self.counted(answered)).finished_at:
            return result
        if result.counted and result.counted.scored >= half.scored:
            return result
        how = "right in time" if self.assignment.timed else "right"
        note = f"{half.answered} of {half.length} answered, {half.scored} {how}"
        return replace(result, note=note, mark=half.mark, counting=[half])

    def counted(self, rounds: Sequence[Round]) -> Round:
        """The one that gives the mark."""
        return max(rounds, key=lambda one: one.scored)

    @abstractmethod
    def conclude(self, so_far: Result, counted: Round, finished: Sequence[Round]) -> Result:
        """Adds the note, and when it was done."""


class DrillToGoal(InRounds):
    name, label = "drill", "A drill to a goal"
    about = "Rounds that adapt to each pupil and explain every miss, until one reaches the goal."
    suggested: ClassVar[dict[str, Any]] = {"goal": USUAL_GOAL}

    class Choices(_Questions):
        mode = PRACTICE

    class Terms(_RoundTerms):
        goal = NumberField(
            "Goal, in per cent",
            1,
            100,
            "The goal",
            optional=True,
            description="How much of one round must be right.",
            filters=[lambda typed: str(typed or "").strip().removesuffix("%")],
        )
        attempts = _attempts_field("Rounds allowed")

        def store(self, assignment: Assignment) -> None:
            super().store(assignment)
            assignment.goal = self.goal.number or USUAL_GOAL

    def usual_title(self) -> str:
        return f"Practise: {title_of(self.assignment.kind, self.assignment.bits)}"

    def describe(self) -> str:
        work = self.assignment
        limit = f", within {plural(work.attempts, 'round')}" if work.attempts else ""
        return f"Get {work.goal}% right in a round of {plural(work.length, 'question')}{limit}."

    def conclude(self, so_far: Result, _: Round, finished: Sequence[Round]) -> Result:
        if met := next((one for one in finished if one.mark >= self.assignment.goal), None):
            done_at = met.finished_at
            return replace(so_far, note="Goal met", done_at=done_at, can_go_on=False)
        if so_far.can_go_on:
            return replace(so_far, note="Goal not met yet")
        return replace(so_far, note="Goal not met", done_at=finished[-1].finished_at)


class Check(InRounds):
    name, label = "check", "A check"
    about = "The same questions for everyone, in a different order, with no help until the end."
    suggested: ClassVar[dict[str, Any]] = {"attempts": 1}
    start_words = "start the check"

    class Choices(_Questions):
        mode = CHECK

    class Terms(_RoundTerms):
        attempts = _attempts_field("Attempts")
        counts = ChoiceField(
            "Which attempt counts",
            choices={which: f"The {which}" for which in ("best", "first", "latest")},
            default="best",
        )

        def store(self, assignment: Assignment) -> None:
            super().store(assignment)
            assignment.counts = self.counts.data

    def usual_title(self) -> str:
        return f"Check: {title_of(self.assignment.kind, self.assignment.bits)}"

    def describe(self) -> str:
        work, questions = self.assignment, plural(self.assignment.length, "question")
        if work.attempts == 1:
            return f"{questions}, one attempt."
        attempts = work.attempts or "any number of"
        return f"{questions}, {attempts} attempts. The {work.counts} counts."

    def advice(self, place: Place) -> str:
        return f"{super().advice(place)} You see how you did at the end.".strip()

    def counted(self, rounds: Sequence[Round]) -> Round:
        best = super().counted(rounds)
        return {"best": best, "first": rounds[0], "latest": rounds[-1]}[self.assignment.counts]

    def conclude(self, so_far: Result, counted: Round, _: Sequence[Round]) -> Result:
        note = f"{counted.scored} of {counted.length}"
        return replace(so_far, note=note, done_at=counted.finished_at)
