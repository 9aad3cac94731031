"""What a column's heading means, and which row holds the headings."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from trainer.rosters import words
from trainer.rosters.cells import are_names, find_email, looks_like_id, looks_like_name, mostly
from trainer.rosters.model import NameOrder, Role, Row
from trainer.rosters.words import among, is_role, key

NAME_ROLES = (Role.NAME, Role.GIVEN, Role.FAMILY)
SEARCHED_ROWS = 60
_LONGEST = 60
_DETAIL = re.compile(r"\S*(?:@|\d{3}|\d[-/]\d|\d[^\W\d])\S*")  # but not a mark


class Meaning(NamedTuple):
    role: Role = Role.IGNORE
    rank: int = 0  # of columns with one role, the lowest rank is used
    order: NameOrder | None = None
    partial: bool = False  # the column may hold only part of what its role says
    every: bool = False  # every such column is used, not only the best
    loose: bool = False  # the heading has unknown words too, so the contents must agree
    foreign: bool = False  # it is about something else, like "Mother's email" or "Telefon"


_MEANINGS = {
    Meaning(Role.GIVEN): """
        first, first name, given, given name, forename, christian name, fname, vorname, vornamen,
        rufname, prénom, nombre de pila, primeiro nome, nome próprio, voornaam, roepnaam,
        förnamn, fornavn, etunimi, eesnimi, imię, imiona, křestní jméno, krstné meno, keresztnév,
        utónév, prenume, имя, ім'я, όνομα, 名, 名字, enw cyntaf, nama depan, jina la kwanza,
        שם פרטי, الاسم الأول""",
    Meaning(Role.FAMILY): """
        last, last name, family, family name, surname, second name, lname, nachname,
        familienname, zuname, nom de famille, apellido, cognom, cognome, apelido, sobrenome,
        último nome, achternaam, familienaam, efternamn, efternavn, etternavn, sukunimi,
        perekonnanimi, nazwisko, příjmení, priezvisko, vezetéknév, családnév, nume de familie,
        prezime, priimek, pavardė, uzvārds, soyad, soyadı, фамилия, прізвище, презиме, επώνυμο,
        επίθετο, 姓, 姓氏, 성, langname, familiya, familiyasi, cyfenw, sloinne, abizenak, mbiemri,
        apelyido, nama belakang, nama keluarga, họ đệm, тегі, שם משפחה, اسم العائلة, اللقب,
        उपनाम, นามสกุล""",
    Meaning(Role.FAMILY, every=True): """
        primer apellido, segundo apellido, apellido 1, apellido 2, apellido paterno,
        apellido materno, primer cognom, segon cognom, tussenvoegsel, tussenv, voorvoegsel""",
    Meaning(Role.NAME): """
        full name, display name, sortable name, vollständiger name, anzeigename, schülername,
        nom complet, nombre completo, nome completo, nominativo, volledige naam,
        fullständigt namn, fulde navn, fullt navn, koko nimi, teljes név, nume complet, 姓名, 氏名,
        성명, real name, enw llawn, nama lengkap, họ và tên, họ tên""",
    Meaning(Role.NAME, order=NameOrder.FAMILY_FIRST): "фио, піб, ονοματεπώνυμο",
    # The whole name when alone; beside a given or a family name, the other half.
    Meaning(Role.NAME, 1, partial=True): """
        name, namen, nom, nombre, nome, nomi, naam, namn, navn, nimi, jméno, meno, név, nume,
        ime, vardas, vārds, ad, adı, isim, име, 이름, 名前, שם, الاسم, long name, ism, ismi, enw,
        ainm, nafn, izena, emri, nama, pangalan, jina, аты, नाम, ชื่อ, نام, magac, magaca""",
    # Ids, best first: the school's own is the one that a gradebook is matched on.
    Meaning(Role.ID): """
        sis user id, sis id, sis number, person number, identifier, id number, admission number,
        admission no, adno, adm no, roll number, roll no, candidate number, org defined id,
        id-nummer, matrikelnummer, schülernummer, numéro d'identification, número de id,
        número de identificación, número de identificação, codice identificativo, matricola,
        matrícula, matricule, leerlingnummer, studentnummer, stamnummer, elevnummer, numer id,
        numer indeksu, tunnistenumero, индивидуальный номер, nis, kodas,
        学号, 學號, 学籍番号, 학번""",
    Meaning(Role.ID, 1): "id, upn, uln, ine, nia, identifiant, identificador, kennung, azonosító",
    Meaning(Role.ID, 2): "sourced id, user id, person id",
    Meaning(Role.EMAIL): """
        email, mail, email address, user email, school email, primary email, e-mail-adresse,
        mailadresse, courriel, adresse de courriel, adresse e-mail, adresse mail, mél, correo,
        correo electrónico, dirección de correo, correu, indirizzo email, posta elettronica,
        endereço de e-mail, correio eletrónico, e-mailadres, e-post, e-postadress, e-postadresse,
        sähköposti, sähköpostiosoite, adres e-mail, e-mailová adresa, e-mail cím,
        adresă de email, e-posta, e-posta adresi, почта, эл. почта, электронная почта,
        mail address, адрес электронной почты, електронна пошта, 邮箱, 电子邮件, メール,
        メールアドレス, 이메일""",
    Meaning(Role.EMAIL, 1): """
        username, login, login id, sis login id, user principal name, benutzername""",
    Meaning(Role.STATUS, every=True): """
        role, type, user type, status, enabled user, enrolment status, enrollment status, rolle,
        rollen, rol, roll, ruolo, papel, função, rooli, rola, szerep, statut, estado, stato,
        роль, job title, account enabled""",
}
_BY_WORD = dict.fromkeys(words.PUPIL, Meaning(Role.NAME, 2))
_BY_WORD |= {key(word): found for found, known in _MEANINGS.items() for word in known.split(",")}
_FOREIGN = words.OTHER_PEOPLE | words.OTHER_THINGS | words.SUMMARY | words.TITLE - {"school"}


def meaning(heading: str) -> Meaning:
    """What stands under a heading.

    >>> [meaning(each).role.value for each in ("Pupil's Surname", "user.email", "Parent email")]
    ['family', 'email', 'ignore']
    """
    if len(heading) > _LONGEST:
        return Meaning()
    outside, _, inside = heading.replace("[", "(").partition("(")
    if any(among(word, words.OTHER_PEOPLE - {"family"}) for word in words.split(inside)):
        return Meaning(foreign=True)
    # Of "students.id" or "name.givenName", the end says what it is.
    path = re.fullmatch(r"([\w.]{3,})\.(\w+)", heading)
    if path and key(path[2]) not in words.ALSO_NAMES and (found := _phrase(path[2])):
        foreign = _is_foreign(words.split(path[1]))
        return Meaning(foreign=True) if foreign else found._replace(loose=found.partial)
    if found := _phrase(outside):
        return (found.role is Role.NAME and _both_names(key(inside))) or found
    # Else the longest known phrase in it decides, as in "Stu Last Name".
    parts = words.split(heading)
    for size in (3, 2, 1):
        for at in range(len(parts) - size, -1, -1):
            phrase, rest = parts[at : at + size], parts[:at] + parts[at + size :]
            # Alone, most words say too little: "Last access", "Nia Okafor".
            if (size > 1 or phrase[0] in words.TELLING) and (found := _phrase(" ".join(phrase))):
                loose = found._replace(loose=True, partial=False)
                return Meaning(foreign=True) if _is_foreign(rest) else loose
    return Meaning(partial=True, foreign=_is_foreign(parts))


def _is_foreign(parts: list[str]) -> bool:
    # The start of a word is enough: "Telefonnummer".
    starts = (part[:end] for part in parts for end in (*range(6, len(part)), None))
    return any(among(start, _FOREIGN) for start in starts)


def _phrase(text: str) -> Meaning | None:
    if found := _word(key(text)):
        return found
    parts = [part for part in words.split(text) if part not in words.FILLER]
    rest = "".join(part for part in parts if not among(part, words.PUPIL))
    of_pupil = rest != "".join(parts)
    if of_pupil and (rest in words.NUMBER or _word(rest) == Meaning(Role.ID, 1)):
        return Meaning(Role.ID)
    if of_pupil and not rest:
        # "Pupil A" is a stand-in for a name.
        return None if re.search(r"\s\w$", text) else Meaning(Role.NAME, 2)
    return _word(rest) or _both_names(rest)


def _word(word: str) -> Meaning | None:
    return _BY_WORD.get(word) or (_BY_WORD.get(word.removesuffix("s")) if word[4:] else None)


def _both_names(word: str) -> Meaning | None:
    """The meaning of "Surname Forename", "Nom et prénom" and their like."""
    for cut in range(1, len(word)):
        first, second = ((_word(part) or Meaning()).role for part in (word[:cut], word[cut:]))
        if first != second and first in NAME_ROLES and second in NAME_ROLES:
            turned = first is Role.FAMILY or second is Role.GIVEN
            order = NameOrder.FAMILY_FIRST if turned else NameOrder.GIVEN_FIRST
            return Meaning(Role.NAME, order=order)
    return None


def weight(row: Row) -> int:
    """How much a row reads like headings: 0 not at all, 2 for a name alone, more for more."""
    if any(map(find_email, row.cells)) or key("".join(row.cells[:2])) in words.TEST_PUPIL:
        return 0
    found = [each for each in map(meaning, row.filled) if each.role is not Role.IGNORE]
    if len(row.filled) < 2 or not any(each.role in NAME_ROLES for each in found):
        found = [each for each in found if not each.loose]
    roles = {each.role for each in found}
    names = len(roles.intersection(NAME_ROLES)) + any(each.order for each in found)
    return len(roles.difference(NAME_ROLES)) + (1 + min(names, 2) if names else 0)


def find_headings(rows: Sequence[Row]) -> tuple[int, int]:
    """The weight and index of the row of headings, or (0, -1) if no known word shows one."""
    candidates = []
    for index, (row, under) in enumerate(pairwise([*rows[: SEARCHED_ROWS + 1], Row(0, ())])):
        # In a meeting's summary, "Participants" stands over a number.
        counts = {cell for cell, n in zip(row.cells, under.cells, strict=False) if n.isdigit()}
        named = (cell for cell in row.cells if not (cell in counts and among(cell, words.PUPIL)))
        found = weight(Row(row.number, tuple(named)))
        if found and _is_headings(rows, index, found):
            candidates.append((found, index))
    # Of equals the first wins, unless it is a title or a group's name right above the other.
    best = max(candidates, key=lambda candidate: candidate[0], default=(0, -1))
    while (below := (best[0], best[1] + 1)) in candidates:
        best = below
    return best


def _is_headings(rows: Sequence[Row], index: int, found: int) -> bool:
    """Whether a row with known words is headings, and not "Child, Ann" or "Ann, Student"."""
    row = rows[index]
    known = [at for at, cell in enumerate(row.cells) if meaning(cell).role is not Role.IGNORE]
    others = [cell for at, cell in enumerate(row.cells) if cell and at not in known]
    near = [
        r for r in rows[max(index - 5, 0) : index + 10] if r.filled[1:] and r.cells != row.cells
    ]

    def halves(at: int) -> bool:
        """Whether the column has a half-name on each row, and not one house for all."""
        column = {each.cell(at) for each in near if " " not in each.cell(at)}
        full = 2 * len(column) > len(near) or len(rows) == 1
        return at >= 0 and full and are_names([row.cell(at), *column]) and bool(row.cell(at))

    is_name = all(key(row.cell(at)) in words.ALSO_NAMES for at in known)
    if is_name and halves(known[0]) and (halves(known[0] - 1) or halves(known[0] + 1)):
        return False
    if found > 2:
        return True
    if others and is_role(row.cell(known[0])) and any(is_role(r.cell(known[0])) for r in near):
        return False
    if found == 1 and (not others or any(map(str.isdigit, "".join(others)))):
        return False
    if index == 0:
        return True
    above = rows[index - 1]
    mid_list = above.number + 1 == row.number and len(above.filled) >= len(row.filled)
    if others and (mid_list or any(map(looks_like_id, others)) or all(map(str.isdigit, others))):
        return False
    return index + 1 < len(rows) and (index <= 5 or len(rows) > 2 * index)


def find_unknown_headings(rows: Sequence[Row]) -> int:
    """The index of a first full row that has words over ids, emails or dates, or else -1."""
    index = next((at for at, row in enumerate(rows[:5]) if row.filled[1:]), 0)
    row, *below = rows[index : index + 20]
    over = [
        cell
        for at, cell in enumerate(row.cells)
        if cell and mostly([each.cell(at) for each in below], _DETAIL.fullmatch)
    ]
    groups = row.filled[1:] and all(among(cell, words.TITLE) for cell in row.filled)  # Boys, Girls
    return index if groups or (over and mostly(over, looks_like_name)) else -1
