"""What an assignment asks for, in words. Its sections or kind may have gone with a plug-in."""

from trainer.classroom.assignments.tables import CHECK, DEAL, DRILL, SECTIONS, Assignment
from trainer.core.pages import plural
from trainer.drills.catalogue import kinds, title_of
from trainer.play.tables import CLASSIC, COACHED
from trainer.tutorial import Section, find_section

TASKS = {
    DRILL: "A drill to a goal",
    CHECK: "A check",
    SECTIONS: "Tutorial sections",
    DEAL: "One deal for everyone",
}
GAMES = {
    "short": "Short game: the last thirty moves or so, with hints",
    "coached": "Coached: a whole game, with hints",
    "classic": "Classic: a whole game, no hints",
}


def sections_of(assignment: Assignment) -> list[Section]:
    return [section for slug in assignment.slugs if (section := find_section(slug))]


def mode_of(assignment: Assignment) -> str:
    return CLASSIC if assignment.game == CLASSIC else COACHED


def is_available(assignment: Assignment) -> bool:
    if assignment.task == SECTIONS:
        return bool(sections_of(assignment))
    if assignment.task == DEAL:
        return True
    kind = kinds().get(assignment.kind)
    return kind is not None and assignment.bits in kind.widths


def usual_title(assignment: Assignment) -> str:
    if assignment.task == SECTIONS:
        first, *others = sections_of(assignment)
        return f"Tutorial: {first.title}" + (f", and {len(others)} more" if others else "")
    if assignment.task == DEAL:
        return f"Play deal {assignment.deal}"
    verb = "Check" if assignment.task == CHECK else "Practise"
    return f"{verb}: {title_of(assignment.kind, assignment.bits)}"


def describe(assignment: Assignment) -> str:
    if not is_available(assignment):
        return "Its plug-in has been removed, so pupils are not offered it."
    if assignment.task == SECTIONS:
        return f"{plural(len(sections_of(assignment)), 'section')} of the tutorial."
    if assignment.task == DEAL:
        return f"{GAMES[assignment.game]}."
    questions, attempts = plural(assignment.length, "question"), assignment.attempts
    if assignment.task == DRILL:
        limit = f", within {plural(attempts, 'round')}" if attempts else ""
        return f"Get {assignment.goal}% right in a round of {questions}{limit}."
    if attempts == 1:
        return f"{questions}, one attempt."
    return f"{questions}, {attempts or 'any number of'} attempts. The {assignment.counts} counts."
