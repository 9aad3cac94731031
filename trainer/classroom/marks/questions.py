"""How each question of a check went, for the check's page."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import func, select

from trainer.classroom.assignment_types.catalogue import type_of
from trainer.classroom.blueprints import class_pages
from trainer.classroom.gradebook.book import Gradebook
from trainer.classroom.tables.assignments import Assignment
from trainer.core.site import db
from trainer.drills.catalogue import kinds
from trainer.drills.replies import cause_of
from trainer.learning.tables import Reading
from trainer.marking.results import Result
from trainer.marking.topics import Evidence


@dataclass(frozen=True)
class Outcome:
    """How a class did at one question."""

    prompt: str
    expected: str
    evidence: Evidence
    #: The wrong answers that were given most, how often each, and its likely cause if just one.
    #: An empty one is "I don't know".
    commonest: list[str]
    times: int
    cause: str | None


@class_pages.app_template_global()
def question_outcomes(book: Gradebook, work: Assignment) -> list[Outcome]:
    """Of a check, the hardest first. From first attempts, as later ones have other questions."""
    if not type_of(work).is_test:
        return []
    firsts = [
        drill for enrolment in book.enrolments for drill in _first(book.result(work, enrolment))
    ]
    keys = Reading.kind, Reading.bits, Reading.item, Reading.expected
    counted = select(*keys, Reading.given, Reading.correct, func.count())
    counted = counted.where(Reading.occasion.in_(firsts), ~Reading.helped)
    right: Counter[tuple[str, int, str, str]] = Counter()
    wrong: defaultdict[tuple[str, int, str, str], Counter[str]] = defaultdict(Counter)
    for kind, bits, item, expected, given, correct, times in db().execute(
        counted.group_by(*keys, Reading.given, Reading.correct)
    ):
        right[kind, bits, item, expected] += times if correct else 0
        if not correct:
            wrong[kind, bits, item, expected][given] += times
    found = [_outcome(*key, right[key], wrong[key]) for key in sorted(right)]
    return sorted(found, key=lambda outcome: outcome.evidence.share)


def _first(result: Result) -> list[str]:
    return [one.drill_id for one in result.rounds if one.finished_at and not one.voided][:1]


def _outcome(
    kind: str, bits: int, item: str, expected: str, right: int, wrong: Counter[str]
) -> Outcome:
    times = max(wrong.values(), default=0)
    commonest = sorted(given for given, count in wrong.items() if count == times)
    cause = None
    if len(commonest) == 1:
        asked = {"kind": kind, "bits": bits, "item": item, "expected": expected}
        cause = cause_of(Reading(**asked, given=commonest[0]))
    prompt = kinds()[kind].ask(item, bits, False).prompt if kind in kinds() else item
    evidence = Evidence(right, right + wrong.total())
    return Outcome(prompt, expected, evidence, commonest, times, cause)
