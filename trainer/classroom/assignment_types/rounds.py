"""The types of assignment that are done in rounds of questions: a drill to a goal, and a check."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, ClassVar

from flask import url_for
from sqlalchemy import case, func, select
from wtforms.validators import Optional

from trainer.accounts.tables import Player
from trainer.classroom.assignment_types import papers
from trainer.classroom.assignment_types.base import (
    AssignmentForm,
    AssignmentType,
    Judged,
    Practice,
    Terms,
)
from trainer.classroom.fields import ChoiceField, TicksField
from trainer.classroom.tables.assignments import Assignment, Attempt
from trainer.classroom.tables.classes import Enrolment
from trainer.core.errors import Refusal
from trainer.core.forms import NumberField, TickField
from trainer.core.pages import plural
from trainer.core.site import db
from trainer.drills import running
from trainer.drills.catalogue import checked_topics, name_of, offered, title_of, topics_of
from trainer.drills.tables import MARKED_ROUND, SET_CHECK, Drill
from trainer.learning.tables import Reading
from trainer.marking.results import Result, Round, later_half, mark_of
from trainer.practice.kind import Topic
from trainer.practice.modes import CHECK, LONGEST, PRACTICE

MOST_ATTEMPTS = 100
USUAL_GOAL = 80
#: With more attempts than this, keeping only one of them rewards luck.
_FEW_ATTEMPTS = 3
_NOT_MET = "Goal not met"


def _single_topics() -> dict[str, str]:
    return {
        key: title for its in offered().values() for key, title in its.items() if "," not in key
    }


def _attempts_field(label: str) -> NumberField:
    what, hint = "The number of attempts", "Empty means no limit."
    return NumberField(label, 1, MOST_ATTEMPTS, what, optional=True, description=hint)


def goal_field(label: str, hint: str = "") -> NumberField:
    filters = [lambda typed: str(typed or "").strip().removesuffix("%")]
    return NumberField(label, 1, 100, "The goal", optional=True, description=hint, filters=filters)


class _Questions(AssignmentForm):
    kind = ChoiceField("Drill", choices=offered)
    length = NumberField(
        "Questions",
        1,
        LONGEST,
        "The number of questions",
        optional=True,
        description="Empty gives enough to cover it.",
    )
    mix = TicksField("Mix in other topics", [Optional()], choices=_single_topics)

    def store(self, assignment: Assignment) -> None:
        topics = checked_topics(",".join([self.kind.data, *(self.mix.data or ())]))
        assignment.kind, assignment.bits = name_of(topics)
        assignment.length = self.length.number or 0


class _RoundTerms(Terms):
    attempts: NumberField
    timed = TickField(
        "Speed counts: an answer scores only if it also comes within the pupil’s target time. "
        "That is 2 s for one digit, and more for longer questions or with extra time."
    )

    def store(self, assignment: Assignment) -> None:
        super().store(assignment)
        assignment.attempts, assignment.timed = self.attempts.number, self.timed.data


class InRounds(AssignmentType):
    """Each round is a drill, which an `Attempt` ties to the assignment."""

    Choices = _Questions
    has_rounds = True
    purpose = MARKED_ROUND

    @property
    def topics(self) -> list[Topic]:
        return topics_of(self.assignment.kind, self.assignment.bits)

    @property
    def available(self) -> bool:
        with suppress(Refusal):
            return all(topic.bits in topic.kind.widths for topic in self.topics)
        return False

    def complete(self) -> None:
        self.assignment.length = self.assignment.length or papers.usual_length(self.topics)

    def warnings(self) -> Iterator[str]:
        work, needed = self.assignment, 0
        # Its plug-in may have gone, or have a fault.
        with suppress(Refusal):
            needed = papers.shortest(self.topics)
        if work.length < needed:
            yield (
                f"“{work.title}” is too short to cover its topic: that takes {needed} questions, "
                f"and it has {work.length}. Its mark leaves some parts untested."
            )

    def advice(self, enrolment: Enrolment) -> str:
        if not (self.assignment.timed and enrolment.target_ms and self.available):
            return ""
        least, most = (
            f(t.effort for t in self.topics) * enrolment.target_ms / 1000 for f in (min, max)
        )
        within = f"{most:g} s" if least == most else f"{least:g} to {most:g} s, by its topic"
        return f"An answer counts if it comes within {within}."

    def practice(self, enrolment: Enrolment, so_far: Result) -> Practice | None:
        work = self.assignment
        since = max([work.opened_at, *(one.started_at for one in so_far.rounds)])
        done = select(Drill.id).filter_by(player_id=enrolment.player_id, mode=PRACTICE.name)
        done = done.filter_by(kind=work.kind, bits=work.bits).where(Drill.finished_at > since)
        url = url_for("drills.new", kind=work.kind, bits=work.bits or None)
        return None if so_far.unfinished else Practice(url, not db().scalar(done.limit(1)))

    def start(self, player: Player, enrolment: Enrolment, so_far: Result) -> str:
        if so_far.unfinished:
            return url_for("drills.show", drill_id=so_far.unfinished.drill_id)
        # A void round counts here, since its questions have been seen.
        drill = self.begin(player, attempt=len(so_far.rounds))
        db().add(
            Attempt(drill_id=drill.id, assignment_id=self.assignment.id, enrolment_id=enrolment.id)
        )
        return url_for("drills.show", drill_id=drill.id)

    def begin(self, player: Player, attempt: int) -> running.Running:
        work, topics = self.assignment, self.topics
        items = papers.items(topics, work.length, work.paper, attempt, Random())
        return running.begin(
            player,
            topics,
            CHECK,
            purpose=self.purpose,
            length=work.length,
            paper=work.paper,
            items=items,
        )

    @classmethod
    def results(cls, assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> Judged:
        in_time = select(func.count()).where(
            Reading.occasion == Drill.id, Reading.correct, Reading.pace <= Enrolment.target_ms
        )
        timed = Assignment.timed & Enrolment.target_ms.is_not(None)
        scored = case((timed, in_time.scalar_subquery()), else_=Drill.correct)
        drill = Drill.id, Drill.started_at, Drill.finished_at, Drill.answered, Drill.length
        rows = (
            select(Attempt.assignment_id, Attempt.enrolment_id, *drill, scored, Attempt.voided)
            .add_columns(Drill.spent_ms)
            .join(Drill, Drill.id == Attempt.drill_id)
            .join(Enrolment, Enrolment.id == Attempt.enrolment_id)
            .join(Assignment, Assignment.id == Attempt.assignment_id)
            .where(Attempt.enrolment_id.in_(enrolment.id for enrolment in enrolments))
            .where(Attempt.assignment_id.in_(assignment.id for assignment in assignments))
            .order_by(Drill.started_at)
        )
        rounds: defaultdict[tuple[str, str], list[Round]] = defaultdict(list)
        for assignment_id, enrolment_id, *fields in db().execute(rows):
            rounds[assignment_id, enrolment_id].append(Round._make(fields))
        for work in assignments:
            for enrolment in enrolments:
                yield work, enrolment, cls(work).judge(rounds[work.id, enrolment.id])

    def judge(self, rounds: Sequence[Round]) -> Result:
        valid = [one for one in rounds if not one.voided]
        finished = [one for one in valid if one.finished_at]
        unfinished = next((one for one in valid if not one.finished_at), None)
        so_far = Result(rounds=rounds, unfinished=unfinished, amount=sum(r.answered for r in valid))
        if finished:
            limit = self.assignment.attempts
            more = bool(unfinished) or limit is None or len(finished) < limit
            counting = self.counting(finished)
            so_far = replace(
                so_far, started=True, mark=mark_of(counting), can_go_on=more, counting=counting
            )
            return self.conclude(so_far, finished)
        if unfinished:
            note = f"{unfinished.answered} of {unfinished.length} answered"
            return replace(so_far, note=note, started=True)
        return replace(so_far, note="Voided, to do again") if rounds else so_far

    def at_close(self, result: Result) -> Result:
        """A half-done round scores what was right so far, unless that would lower the mark."""
        result = self.judge(result.rounds)
        answered = [one for one in result.rounds if one.answered and not one.voided]
        counting = self.counting(answered) if answered else ()
        half = next((one for one in counting if not one.finished_at), None)
        if half is None or (result.mark is not None and result.mark >= mark_of(counting)):
            return result
        how = "right in time" if self.assignment.timed else "right"
        note = f"{half.answered} of {half.length} answered, {half.scored} {how}"
        return replace(result, note=note, mark=mark_of(counting), counting=counting)

    @abstractmethod
    def counting(self, rounds: Sequence[Round]) -> Sequence[Round]:
        """Those that give the mark, out of one or more."""

    @abstractmethod
    def conclude(self, so_far: Result, finished: Sequence[Round]) -> Result:
        """Adds the note, and when it was done."""


def best_of(rounds: Sequence[Round]) -> Round:
    return max(rounds, key=lambda one: one.scored)


class DrillToGoal(InRounds):
    name, label = "drill", "A drill to a goal"
    about = (
        "Marked rounds that cover the topic with no help, until the mark reaches the goal. "
        "Before each, a pupil is offered practice that adapts to them and earns no mark."
    )
    suggested: ClassVar[dict[str, Any]] = {"goal": USUAL_GOAL}

    class Terms(_RoundTerms):
        goal = goal_field("Goal, in per cent", "How much must be right.")
        attempts = _attempts_field("Rounds allowed")

        def store(self, assignment: Assignment) -> None:
            super().store(assignment)
            assignment.goal = self.goal.number or USUAL_GOAL

    def usual_title(self) -> str:
        return f"Practise: {title_of(self.assignment.kind, self.assignment.bits)}"

    def describe(self) -> str:
        work = self.assignment
        rounds = f"up to {plural(work.attempts, 'round')}" if work.attempts else "rounds"
        return f"Reach a mark of {work.goal}%, in {rounds} of {plural(work.length, 'question')}."

    @property
    def rule(self) -> str:
        return (
            "Each round has new questions and no help. The later half of the rounds gives the "
            "mark: the second of two, the last two of three or four, and so on."
        )

    def counting(self, rounds: Sequence[Round]) -> Sequence[Round]:
        halves = [later_half(rounds[: n + 1]) for n in range(len(rounds))]
        return next((one for one in halves if mark_of(one) >= self.assignment.goal), halves[-1])

    def met_in(self, finished: Sequence[Round]) -> Round | None:
        counting = self.counting(finished)
        return counting[-1] if mark_of(counting) >= self.assignment.goal else None

    def conclude(self, so_far: Result, finished: Sequence[Round]) -> Result:
        if met := self.met_in(finished):
            return replace(so_far, note="Goal met", done_at=met.finished_at, can_go_on=False)
        if so_far.can_go_on:
            return replace(so_far, note=f"{_NOT_MET} yet")
        return replace(so_far, note=_NOT_MET, done_at=finished[-1].finished_at)

    def at_close(self, result: Result) -> Result:
        result = super().at_close(result)
        return replace(result, note=_NOT_MET) if result.note.startswith(_NOT_MET) else result


class Check(InRounds):
    name, label = "check", "A check"
    about = (
        "Questions of its own, the same for the class in a different order, with no help until "
        "the end. Two checks of one topic and length match part for part, for before and after."
    )
    suggested: ClassVar[dict[str, Any]] = {"attempts": 1}
    start_words, is_test = "start the check", True
    purpose = SET_CHECK

    class Terms(_RoundTerms):
        attempts = _attempts_field("Attempts")
        counts = ChoiceField(
            "Which attempt counts",
            choices={which: f"The {which}" for which in ("best", "first", "latest", "average")},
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

    def advice(self, enrolment: Enrolment) -> str:
        return f"{super().advice(enrolment)} You see how you did at the end.".strip()

    def warnings(self) -> Iterator[str]:
        yield from super().warnings()
        work = self.assignment
        if work.counts in ("best", "latest") and (work.attempts or MOST_ATTEMPTS) > _FEW_ATTEMPTS:
            yield (
                f"A pupil can repeat “{work.title}” until they are lucky. To prevent that, allow "
                f"{_FEW_ATTEMPTS} attempts or fewer, or count the first or the average."
            )

    def practice(self, enrolment: Enrolment, so_far: Result) -> Practice | None:
        """Only between attempts, since a first one may be to find where a class starts."""
        return super().practice(enrolment, so_far) if so_far.counting else None

    def counting(self, rounds: Sequence[Round]) -> Sequence[Round]:
        ways = {"best": [best_of(rounds)], "first": rounds[:1], "latest": rounds[-1:]}
        return ways.get(self.assignment.counts, rounds)

    def conclude(self, so_far: Result, _: Sequence[Round]) -> Result:
        counting = so_far.counting
        note = f"{sum(one.scored for one in counting)} of {sum(one.length for one in counting)}"
        return replace(so_far, note=note, done_at=counting[-1].finished_at)


class AdaptiveDrill(DrillToGoal):
    """As the first release set it: rounds of ordinary practice, of which the best counts."""

    @property
    def rule(self) -> str:
        return "Its rounds adapt to each pupil, and the best gives the mark."

    def warnings(self) -> Iterator[str]:
        yield from ()

    def practice(self, enrolment: Enrolment, so_far: Result) -> Practice | None:
        return None

    def at_close(self, result: Result) -> Result:
        """Its notes stay as they were exported."""
        return InRounds.at_close(self, result)

    def begin(self, player: Player, attempt: int) -> running.Running:
        return running.begin(
            player, self.topics, PRACTICE, purpose=self.purpose, length=self.assignment.length
        )

    def counting(self, rounds: Sequence[Round]) -> Sequence[Round]:
        return [best_of(rounds)]

    def met_in(self, finished: Sequence[Round]) -> Round | None:
        return next((one for one in finished if one.mark >= self.assignment.goal), None)


class PublicCheck(Check):
    """As the first release set it: the questions of the check that anyone can take."""

    def begin(self, player: Player, attempt: int) -> running.Running:
        return running.begin(
            player, self.topics, CHECK, purpose=self.purpose, length=self.assignment.length
        )
