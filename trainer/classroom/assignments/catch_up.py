"""Catch-up: a drill in one topic, for the pupils who are weak at it."""

from collections.abc import Sequence

from trainer.classroom.assignment_types.rounds import USUAL_GOAL, DrillToGoal
from trainer.classroom.assignments.setting import set_work
from trainer.classroom.gradebook.book import Gradebook
from trainer.classroom.tables.assignments import Assignment
from trainer.classroom.tables.classes import Classroom, Enrolment
from trainer.core.body import LONGEST_NAME
from trainer.practice.kind import Topic
from trainer.practice.model import kind_key


def title(topic: Topic) -> str:
    return f"Catch up: {topic.title}"[:LONGEST_NAME]


def waiting(book: Gradebook, enrolment: Enrolment) -> set[str]:
    """The keys of the topics in which this pupil has catch-up still to do."""
    found = (one for one in book.assignments if one.catch_up and book.result(one, enrolment).to_do)
    return {kind_key(one.kind, one.bits) for one in found}


def set_for(classroom: Classroom, pupils: Sequence[Enrolment], topic: Topic) -> None:
    """Inside `writing()`, with the class locked."""
    about = {"kind": topic.kind.name, "bits": topic.bits, "goal": USUAL_GOAL}
    # With no weight, overall marks still rest on the same work for everyone.
    drill = Assignment(
        type_name=DrillToGoal.name, title=title(topic), weight=0, catch_up=True, **about
    )
    set_work(classroom, [drill], only=[pupil.id for pupil in pupils])
