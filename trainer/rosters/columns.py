"""The role of each column, from its heading or else from what it holds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from trainer.rosters import words
from trainer.rosters.cells import find_email, looks_like_id, looks_like_name, take_apart
from trainer.rosters.headings import NAME_ROLES, Meaning, meaning
from trainer.rosters.model import NameOrder, Role, RosterError, Row
from trainer.rosters.words import key

_SAMPLED_ROWS = 100
_FAMILY_PART = Meaning(Role.FAMILY, partial=True)


@dataclass(frozen=True)
class Layout:
    headings: Row | None
    roles: tuple[Role, ...]
    order: NameOrder | None
    is_log: bool  # a row is a person joining or leaving a meeting, so people repeat
    order_guessed: bool  # two name columns, and nothing says which is which
    unread: tuple[int, ...]  # the numbers of columns with no heading that seem to hold more pupils

    def values(self, row: Row, role: Role) -> list[str]:
        return [
            cell for cell, its in zip(row.cells, self.roles, strict=False) if cell and its is role
        ]


def lay_out(
    headings: Row | None,
    body: Sequence[Row],
    chosen: Mapping[int, Role],
    order: NameOrder | None,
) -> Layout:
    """The layout of a list. `chosen` and `order` are the teacher's corrections."""
    width = max((len(row.cells) for row in (*body, headings) if row), default=0)
    for number in chosen:
        if not 1 <= number <= width:
            raise RosterError(f"This list has no column {number}. It has {width}.")
    sample = body[:_SAMPLED_ROWS]
    # Titles and totals have one cell, and would blur what a column holds.
    wide = [row for row in sample if len(row.filled) > 1]
    sample = wide if len(wide) * 2 >= len(sample) and not headings else sample
    values = [[row.cell(at) for row in sample if row.cell(at)] for at in range(width)]
    titles = [headings.cell(at) if headings else "" for at in range(width)]
    meanings = [meaning(title) for title in titles]

    roles = _by_heading(meanings, values, body)
    guessed = not set(roles).intersection(NAME_ROLES) and _guess_names(roles, values, order)
    _guess_others(roles, values, titles)
    roles = _correct(roles, chosen)
    if order is None and Role.NAME in roles and (found := meanings[roles.index(Role.NAME)]):
        # A comma in the name says more than a heading's "First Last".
        order = found.order if found.order is NameOrder.FAMILY_FIRST else None
    is_log = any(key(title.partition("(")[0]) in words.LOG for title in titles) or any(
        _mostly(column, lambda cell: key(cell) in words.LOG_ACTION) for column in values
    )
    unread = tuple(
        at + 1
        for at, role in enumerate(roles)
        if role is Role.IGNORE and not titles[at] and _holds_people(values[at])
    )
    return Layout(headings, tuple(roles), order, is_log, guessed and not chosen, unread)


def _mostly(values: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(value)) for value in values) > len(values)


def _by_heading(
    meanings: list[Meaning | None], values: list[list[str]], body: Sequence[Row]
) -> list[Role]:
    roles = [Role.IGNORE] * len(meanings)
    known = {at: found for at, found in enumerate(meanings) if found}
    for role in (*NAME_ROLES, Role.ID, Role.EMAIL):
        ranked = [
            (not any(row.cell(at) for row in body), found.rank, at)
            for at, found in known.items()
            if found.role is role and found != _FAMILY_PART and _fits(found, values[at])
        ]
        if ranked:
            roles[min(ranked)[2]] = role
    for at, found in known.items():
        if found.role is Role.STATUS or found == _FAMILY_PART:
            roles[at] = found.role
    if Role.NAME in roles:
        _settle_name(roles, known, body[:_SAMPLED_ROWS])
    return roles


def _fits(found: Meaning, values: list[str]) -> bool:
    """Whether a column holds what its heading suggests: "Student" may head ids, "UPN" emails."""
    if found.role is Role.EMAIL:
        return found.rank == 0 or _mostly(values, find_email)
    if found.role is Role.ID:
        return not _mostly(values, find_email)
    return not _mostly(values, lambda cell: cell.isdigit())


def _settle_name(roles: list[Role], known: dict[int, Meaning], rows: Sequence[Row]) -> None:
    """Decides what a "Name" column is when a given or family name stands beside it."""
    name = roles.index(Role.NAME)
    halves = [role for role in (Role.GIVEN, Role.FAMILY) if role in roles]
    if len(halves) != 1:
        if (
            halves
            and known[roles.index(Role.GIVEN)].rank > known[name].rank
            and known[name].partial
        ):
            roles[roles.index(Role.GIVEN)] = Role.IGNORE
            _settle_name(roles, known, rows)
        elif halves:
            roles[name] = Role.IGNORE
        return
    half = roles.index(halves[0])
    pairs = [(row.cell(half), row.cell(name)) for row in rows if row.cell(half)]
    repeats = sum(part in whole and part != whole for part, whole in pairs)
    is_nickname = known[half].rank > known[name].rank
    if known[name].partial and not is_nickname and 2 * repeats <= len(pairs):
        roles[name] = Role.FAMILY if halves[0] is Role.GIVEN else Role.GIVEN
    else:
        roles[half] = Role.IGNORE


def _guess_names(roles: list[Role], values: list[list[str]], order: NameOrder | None) -> bool:
    """Marks the columns that hold names. True if which is the family name was a guess."""
    texts = [[take_apart(cell).name for cell in column] for column in values]
    free = [at for at, role in enumerate(roles) if role is Role.IGNORE]
    named = [
        at
        for at in free
        if _holds_names(texts[at])
        and not _mostly(texts[at], lambda text: len(text) == 1 and text.isascii())
    ]
    # A class or a subject is the same on every row.
    whole = [at for at in named if _mostly(texts[at], lambda text: " " in text)]
    few = 2 if whole else 3
    named = [at for at in named if len(set(texts[at])) > 1 or len(texts[at]) < few] or named
    if not named:
        # Names with digits, such as "Sam 2", are better than none.
        worded = (at for at in free if _mostly(texts[at], lambda text: text[:2].isalpha()))
        named = list(worded)[:1]
    if not named:
        return False
    first = named[0]
    whole = [at for at in whole if at in named]
    if first in whole or first + 1 not in named or 2 * len(texts[first + 1]) <= len(texts[first]):
        roles[whole[0] if whole else first] = Role.NAME
        return False
    capitals = [_mostly(texts[at], str.isupper) for at in (first, first + 1)]
    family_first = order is NameOrder.FAMILY_FIRST if order else capitals == [True, False]
    pair = [Role.FAMILY, Role.GIVEN] if family_first else [Role.GIVEN, Role.FAMILY]
    roles[first : first + 2] = pair
    return order is None and capitals[0] == capitals[1]


def _holds_names(column: list[str]) -> bool:
    def is_role(text: str) -> bool:
        # One Child is a surname; several are a column of roles.
        return words.is_role(text) and (key(text) not in words.ALSO_NAMES or column.count(text) > 1)

    return _mostly(column, lambda text: looks_like_name(text) and not is_role(text))


def _holds_people(column: list[str]) -> bool:
    """Whole names that all differ, as a teacher's or a subject's would not."""
    whole = _mostly(column, lambda cell: " " in cell)
    return whole and _holds_names(column) and len(set(column)) == len(column)


def _guess_others(roles: list[Role], values: list[list[str]], titles: list[str]) -> None:
    # An unknown heading may be "Mother's email" or "Phone": only bare columns are guessed.
    for at, column in enumerate(values):
        if titles[at] or roles[at] is not Role.IGNORE:
            continue
        if Role.EMAIL not in roles and _mostly(column, find_email):
            roles[at] = Role.EMAIL
        elif _mostly(column, words.is_role):
            roles[at] = Role.STATUS
        elif Role.ID not in roles and not any(titles) and _holds_ids(column):
            roles[at] = Role.ID


def _holds_ids(column: list[str]) -> bool:
    """Ids differ from row to row. Short ones must all differ, or they may be marks."""
    distinct = len(set(column))
    if not _mostly(column, looks_like_id) or 2 * distinct <= len(column):
        return False
    strict = distinct == len(column) and all(map(looks_like_id, column[1:]))
    return strict or _mostly(column, lambda cell: len(cell) > 3)


def _correct(roles: list[Role], chosen: Mapping[int, Role]) -> list[Role]:
    """Applies the teacher's choices. A role given to one column is taken from the others."""
    taken = set(chosen.values())
    if Role.NAME in taken:
        taken |= {Role.GIVEN, Role.FAMILY}
    elif taken & {Role.GIVEN, Role.FAMILY}:
        other = Role.FAMILY if Role.GIVEN in taken else Role.GIVEN
        roles = [other if role is Role.NAME else role for role in roles]
    return [
        chosen.get(number, Role.IGNORE if role in taken else role)
        for number, role in enumerate(roles, 1)
    ]
