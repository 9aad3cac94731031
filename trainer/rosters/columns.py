"""The role of each column. A heading proposes one, and what stands under it must bear that out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from trainer.rosters import cells, words
from trainer.rosters.cells import looks_like_id, looks_like_name, mostly
from trainer.rosters.headings import NAME_ROLES, Meaning, hint, is_foreign
from trainer.rosters.model import NameOrder, Role, RosterError, Row, quote
from trainer.rosters.words import among, key

_SAMPLED_ROWS = 100
_UNKNOWN = Meaning(Role.IGNORE)
_GUESS = "The pupil’s {} was taken from {}. That is a guess, so check it."
_LOGIN = re.compile(r"[a-z]+|\S*(?:\w[._]\w|[a-z]{2}[A-Z]|\d)\S*")
_BIRTHDAY = re.compile(r"(?:19\d|20[01])\d[01]\d[0-3]\d")
_PHONE_OR_YEAR = re.compile(r"0[1-9]\d{8,9}|(?:\d+-)*\d{3}-\d{4}|(?:19|20)\d\d")


@dataclass(frozen=True)
class Layout:
    headings: Row | None
    roles: tuple[Role, ...]
    order: NameOrder | None
    is_log: bool  # a row is a person joining or leaving a meeting, so people repeat
    doubts: tuple[str, ...]

    def values(self, row: Row, role: Role) -> list[str]:
        pairs = zip(row.cells, self.roles, strict=False)
        return [cell for cell, its in pairs if its is role and not cells.is_blank(cell)]


class _Column:
    def __init__(self, at: int, headings: Row | None, rows: Sequence[Row]) -> None:
        self.number, self.heading = at + 1, headings.cell(at) if headings else ""
        self.meaning = hint(self.heading) or _UNKNOWN
        self.cells = [row.cell(at) for row in rows]
        self.values = [cell for cell in self.cells if cell]
        self.distinct = len(set(self.values))
        self.varied = 2 * self.distinct > len(self.values)
        self.holds_emails = mostly(self.values, cells.find_email)
        self.names = [cells.take_apart(cell).name for cell in self.values]
        self.holds_text = mostly(self.names, self._is_text)
        self.holds_whole_names = self.holds_text and mostly(self.names, lambda name: " " in name)
        logins = mostly(self.names, _LOGIN.fullmatch)  # or codes, like "OkafoMin"
        self.holds_names = self.holds_text and mostly(self.cells) and not logins
        self.role = self.meaning.role if self.meaning.every else Role.IGNORE

    def __str__(self) -> str:
        return f"column {self.number} ({quote([self.heading, *self.values[:3]])})"

    def _is_text(self, text: str) -> bool:
        # One Child is a surname; several are a column of roles.
        surname = key(text) in words.ALSO_NAMES and self.names.count(text) == 1
        letter = len(text) == 1 and text.isascii()
        return looks_like_name(text) and not letter and (surname or not words.is_role(text))

    def holds_ids(self) -> bool:
        """Ids differ from row to row. Short ones must all differ, or they may be marks."""
        values = self.values
        if not mostly(values, looks_like_id) or all(map(_BIRTHDAY.fullmatch, values)):
            return False
        strict = self.distinct == len(values) and all(map(looks_like_id, values[1:]))
        long = mostly(values, lambda cell: len(cell) > 3) and self.varied
        if not self.heading:
            return strict or long
        alike = len(set(map(len, values))) == 1
        return strict and long and alike and not mostly(values, _PHONE_OR_YEAR.fullmatch)

    def holds_roles(self) -> bool:
        if not self.heading:
            return mostly(self.values, words.is_role)
        # "Parent" alone may say whose phone number stands beside it.
        parts = (part for cell in self.values for part in re.split("[/(]", cell))
        pupils = mostly(self.cells, words.role_in) and any(among(p, words.PUPIL) for p in parts)
        headed = any(word in words.ROLE for word in words.split(self.heading))
        return pupils or (headed and not is_foreign(self.heading))

    def fits(self, role: Role) -> bool:
        """Whether it holds what its heading says: "Student" may head ids, and "ID" names."""
        if self.meaning.role is not role or self.meaning.every:
            return False
        if role is Role.EMAIL:  # loose ones are left to `_guess_details`
            return not self.meaning.loose and (not self.meaning.rank or self.holds_emails)
        if role is Role.ID:
            doubtful = self.meaning.loose and (self.holds_names or not self.varied)
            return not (doubtful or self.holds_whole_names or self.holds_emails)
        if self.meaning.loose:
            return self.holds_names and (role is not Role.NAME or self.holds_whole_names)
        return not mostly(self.values, str.isdigit)

    def rank(self) -> tuple[int, ...]:
        if self.meaning.role in NAME_ROLES:
            return not self.values, not self.holds_names, self.meaning.loose, self.meaning.rank
        return not self.values, self.meaning.rank, self.meaning.loose


def lay_out(
    headings: Row | None, body: Sequence[Row], chosen: Mapping[int, Role], order: NameOrder | None
) -> Layout:
    """The layout of a list. `chosen` and `order` are the teacher's corrections."""
    width = max((len(row.cells) for row in (*body, headings) if row), default=0)
    if stray := [number for number in chosen if not 1 <= number <= width]:
        raise RosterError(f"This list has no column {stray[0]}. It has {width}.")
    sample = body[:_SAMPLED_ROWS]
    # Titles and totals have one cell, and would blur what a column holds.
    wide = [row for row in sample if len(row.filled) > 1]
    sample = wide if len(wide) * 2 >= len(sample) and not headings else sample
    columns = [_Column(at, headings, sample) for at in range(width)]

    _by_heading(columns)
    ours = [c for c in columns if c.meaning is not _UNKNOWN or not is_foreign(c.heading)]
    named = ours if any(each.holds_text or each.role in NAME_ROLES for each in ours) else columns
    guesses = [*_guess_names(named, order), *_guess_details(ours)]
    for column in columns:
        if column.role is Role.IGNORE and column.holds_roles():
            column.role = Role.STATUS
    _correct(columns, chosen)
    # A guess that the teacher has confirmed or overruled is no longer in doubt.
    doubts = [doubt for each, doubt in guesses if each.number not in chosen]
    for column in columns:
        # A teacher's or a subject's name would repeat.
        unread = column.role is Role.IGNORE and not column.heading and column.number not in chosen
        if unread and column.holds_whole_names and column.distinct == len(column.values):
            doubts.append(f"The names in {column} were not read. Put all pupils in one column.")
    # A comma in the name says more than a heading's "First Last".
    said = [each.meaning.order for each in columns if each.role is Role.NAME]
    order = order or (NameOrder.FAMILY_FIRST if NameOrder.FAMILY_FIRST in said else None)
    is_log = any(
        key(column.heading.partition("(")[0]) in words.LOG
        or mostly(column.values, lambda cell: key(cell) in words.LOG_ACTION)
        for column in columns
    )
    return Layout(headings, tuple(each.role for each in columns), order, is_log, tuple(doubts[:9]))


def _by_heading(columns: list[_Column]) -> None:
    """Gives each role to the best column whose heading asks for it."""
    for role in (*NAME_ROLES, Role.ID, Role.EMAIL):
        if fitting := [column for column in columns if column.fits(role)]:
            min(fitting, key=_Column.rank).role = role
    # Beside a given or a family name, "Name" is the other half, the whole, or a code.
    name, given, family = map(_name_columns(columns).get, NAME_ROLES)
    if not name:
        return
    if given and given.meaning.rank > name.meaning.rank and (name.meaning.partial or not family):
        given.role, given = Role.IGNORE, None  # only a nickname
    if not (half := given or family):
        return
    if (given and family) or (half.holds_names and not name.holds_names):
        name.role = Role.IGNORE
    elif (name.meaning.partial or not name.holds_whole_names) and not _repeats(name, half):
        name.role = Role.FAMILY if given else Role.GIVEN
    else:
        half.role = Role.IGNORE


def _name_columns(columns: list[_Column]) -> dict[Role, _Column]:
    # Of "van" and "Berg", the second is the family name's column.
    named = (each for each in columns if each.role in NAME_ROLES)
    return {each.role: each for each in named if each.holds_names or not each.meaning.every}


def _repeats(whole: _Column, half: _Column) -> bool:
    pairs = [pair for pair in zip(half.cells, whole.cells, strict=True) if pair[0]]
    return mostly([part in name and part != name for part, name in pairs])


def _guess_names(columns: list[_Column], order: NameOrder | None) -> Iterator[tuple[_Column, str]]:
    """Finds the names, or the half of them, that no heading has led to. Yields its doubts."""
    used = _name_columns(columns)
    free = [each for each in columns if each.role is Role.IGNORE]
    named = [each for each in free if each.holds_names]
    named = named if named or used else [each for each in free if each.holds_text]
    # A class or a subject is the same on every row.
    few = 2 if any(each.holds_whole_names for each in named) else 3
    varied = [each for each in named if each.distinct > 1 or len(each.values) < few]
    named = varied if varied or used else named
    whole = [each for each in named if each.holds_whole_names]
    guess: dict[Role, _Column] = {}
    if any(column.holds_names for column in used.values()):
        (role, half), *others = used.items()
        if others or half.holds_whole_names:
            return
        unknown = [each for each in named if each.heading and each.meaning is _UNKNOWN]
        beside = [each for each in unknown if abs(each.number - half.number) == 1]
        if repeating := [each for each in whole if _repeats(each, half)]:
            guess = {Role.NAME: repeating[0]}
        elif beside and role is Role.NAME:
            yield beside[0], f"If {beside[0]} is part of the name, say so."
        elif beside:
            guess = {role: half, (Role.FAMILY if role is Role.GIVEN else Role.GIVEN): beside[0]}
    elif named[1:] and named[0] not in whole and named[1].number == named[0].number + 1:
        given, family = named[:2]
        if order is NameOrder.FAMILY_FIRST if order else _family_first(given, family, columns):
            given, family = family, given
        guess = {Role.GIVEN: given, Role.FAMILY: family}
    elif whole or (named and not any(mostly(column.cells) for column in used.values())):
        guess = {Role.NAME: (whole or named)[0]}
    elif not used:
        # Names with digits, such as "Sam 2", are better than none.
        worded = [each for each in free if mostly(each.names, lambda name: name[:2].isalpha())]
        guess = {Role.NAME: worded[0]} if worded else {}
    for column in used.values() if guess else ():
        column.role = Role.IGNORE
    for role, column in guess.items():
        column.role = role
        if column not in used.values() and (column.heading or (role is Role.FAMILY and not order)):
            yield column, _GUESS.format("name" if role is Role.NAME else f"{role} name", column)


def _family_first(first: _Column, second: _Column, columns: list[_Column]) -> bool:
    """Capitals mark a family name. Logins and addresses start with the given name or initial."""
    capitals = [mostly(each.names, str.isupper) for each in (first, second)]
    if capitals[0] != capitals[1]:
        return capitals[0]
    pairs = list(zip(map(key, second.cells), map(key, first.cells), strict=True))
    starts = [(given + family, given[:1] + family[:3]) for given, family in pairs]
    others = (zip(each.cells, starts, strict=True) for each in columns if each is not first)
    return any(mostly([key(cell).startswith(start) for cell, start in each]) for each in others)


def _guess_details(columns: list[_Column]) -> Iterator[tuple[_Column, str]]:
    """Finds the ids and emails that no heading has led to. Yields its doubts."""
    taken = {column.role for column in columns if column.values}
    free = [column for column in columns if column.role is Role.IGNORE]
    names = zip(*(each.cells for each in columns if each.role in NAME_ROLES), strict=True)
    initials = [{word[:1] for word in words.split(" ".join(name))} for name in names]

    def are_theirs(emails: _Column) -> bool:
        # Unknown words may mean "mother's". A pupil's address has their initial, or a number.
        pairs = [(cell, own) for cell, own in zip(emails.cells, initials, strict=False) if cell]
        theirs = [key(cell)[:1] in own or re.search(r"\d.*@", cell) for cell, own in pairs]
        return not emails.heading or (emails.varied and mostly(theirs))

    emails = [each for each in free if Role.EMAIL not in taken and each.holds_emails]
    ids = [each for each in free if Role.ID not in taken and each.meaning is _UNKNOWN]
    found = {Role.EMAIL: filter(are_theirs, emails), Role.ID: filter(_Column.holds_ids, ids)}
    for role, fitting in found.items():
        if column := next(fitting, None):
            column.role = role
            if column.meaning is _UNKNOWN and any(each.heading for each in columns):
                yield column, _GUESS.format(role, column)
        elif role is Role.EMAIL and emails:
            yield emails[0], f"The emails in {emails[0]} were left out, as they may be parents’."


def _correct(columns: list[_Column], chosen: Mapping[int, Role]) -> None:
    """Applies the teacher's choices. A role given to one column is taken from the others."""
    taken = set(chosen.values())
    if Role.NAME in taken:
        taken |= {Role.GIVEN, Role.FAMILY}
    for column in columns:
        role = column.role
        if role is Role.NAME and Role.NAME not in taken and taken & {Role.GIVEN, Role.FAMILY}:
            role = Role.FAMILY if Role.GIVEN in taken else Role.GIVEN
        column.role = chosen.get(column.number, Role.IGNORE if role in taken else role)
