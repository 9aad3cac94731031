"""What a column's heading means, and which row holds the headings."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trainer.rosters import words
from trainer.rosters.cells import find_email, looks_like_id, looks_like_name
from trainer.rosters.model import NameOrder, Role, Row
from trainer.rosters.words import among, is_role, key

NAME_ROLES = (Role.NAME, Role.GIVEN, Role.FAMILY)
SEARCHED_ROWS = 60
_LONGEST = 60


class Meaning(NamedTuple):
    role: Role
    rank: int = 0  # of columns with one role, the lowest rank is used
    order: NameOrder | None = None
    partial: bool = False  # the column may hold only part of what its role says
    every: bool = False  # every such column is used, not only the best
    loose: bool = False  # the heading has unknown words too, so the contents must agree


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
        ainm, nafn, izena, emri, nama, pangalan, jina, аты, नाम, ชื่อ, نام""",
    # Ids, best first: the school's own is the one that a gradebook is matched on.
    Meaning(Role.ID): """
        sis user id, sis id, sis number, person number, identifier, id number, admission number,
        admission no, adno, adm no, roll number, roll no, candidate number, org defined id,
        id-nummer, matrikelnummer, schülernummer, numéro d'identification, número de id,
        número de identificación, número de identificação, codice identificativo, matricola,
        matrícula, matricule, leerlingnummer, studentnummer, stamnummer, elevnummer, numer id,
        numer indeksu, tunnistenumero, индивидуальный номер, 学号, 學號, 学籍番号, 학번""",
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


def meaning(heading: str) -> Meaning | None:
    """What stands under a heading. Any unknown word, as in "Parent email", makes it None.

    >>> meaning("Pupil's Surname").role, meaning("Name (Last, First)").order
    (<Role.FAMILY: 'family'>, <NameOrder.FAMILY_FIRST: 'family-first'>)
    """
    if not heading or len(heading) > _LONGEST:
        return None
    outside, _, inside = heading.replace("[", "(").partition("(")
    if any(among(word, words.OTHER_PEOPLE - {"family"}) for word in words.split(inside)):
        return None
    found = _phrase(outside)
    if found and found.role is Role.NAME and inside:
        return _both_names(key(inside)) or found
    return found


def hint(heading: str) -> Meaning | None:
    """As `meaning`, or else by a known phrase, as in "Stu Last Name" or "user.email"."""
    path = re.fullmatch(r"([\w.]{3,})\.(\w+)", heading)
    if path and key(path[2]) not in words.ALSO_NAMES and (found := meaning(path[2])):
        return None if is_foreign(path[1]) else found._replace(loose=found.partial, partial=False)
    if (found := meaning(heading)) or len(heading) > _LONGEST:
        return found
    parts = words.split(heading)
    for size in (3, 2, 1):
        for at in range(len(parts) - size, -1, -1):
            phrase, rest = parts[at : at + size], parts[:at] + parts[at + size :]
            # Alone, most words say too little: "Last access", "Nia Okafor".
            if size == 1 and phrase[0] not in words.TELLING:
                continue
            if (found := _phrase(" ".join(phrase))) and not found.every:
                ours = not is_foreign(" ".join(rest))
                return found._replace(loose=True, partial=False) if ours else None
    return None


def is_foreign(heading: str) -> bool:
    """Whether it is about something else, like "Mother's email" or "Telefonnummer"."""
    parts = words.split(heading[:_LONGEST])
    starts = (part[:end] for part in parts for end in (*range(6, len(part)), None))
    return any(among(start, _FOREIGN) for start in starts)


def _phrase(text: str) -> Meaning | None:
    if found := _word(key(text)):
        return found
    parts = words.split(text)
    if parts and parts[0] in ("preferred", "chosen"):
        found = _word("".join(parts[1:]))
        if found and found.role in NAME_ROLES:
            return Meaning(Role.FAMILY if found.role is Role.FAMILY else Role.GIVEN, 3)
    parts = [part for part in parts if part not in words.FILLER]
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
        if (first := _word(word[:cut])) and (second := _word(word[cut:])):
            roles = (first.role, second.role)
            if roles[0] != roles[1] and set(roles) <= set(NAME_ROLES):
                given_first = roles[0] is Role.GIVEN or roles[1] is Role.FAMILY
                order = NameOrder.GIVEN_FIRST if given_first else NameOrder.FAMILY_FIRST
                return Meaning(Role.NAME, order=order)
    return None


def weight(row: Row) -> int:
    """How much a row reads like headings: 0 not at all, 2 for a name alone, more for more."""
    if any(map(find_email, row.cells)) or key("".join(row.cells[:2])) in words.TEST_PUPIL:
        return 0
    found = [found for found in map(hint, row.cells) if found]
    if len(row.filled) < 2 or not any(each.role in NAME_ROLES for each in found):
        found = [each for each in found if not each.loose]
    roles = {each.role for each in found}
    names = len(roles.intersection(NAME_ROLES)) + any(each.order for each in found)
    return len(roles.difference(NAME_ROLES)) + (1 + min(names, 2) if names else 0)


def find_headings(rows: Sequence[Row]) -> tuple[int, int] | None:
    """The weight and index of the row of headings, if there is one."""
    candidates = [
        (found, index)
        for index, row in enumerate(rows[:SEARCHED_ROWS])
        if (found := weight(_without_counts(row, rows[index + 1 : index + 2])))
        and (found > 2 or _heads_a_column(rows, index, found))
        and not _is_a_pupil(rows, index)
    ]
    # Of equals the first wins, unless it is a title or a group's name right above the other.
    best = max(candidates, key=lambda candidate: candidate[0], default=None)
    while best and (below := (best[0], best[1] + 1)) in candidates:
        best = below
    return best


def _without_counts(row: Row, below: Sequence[Row]) -> Row:
    """Blanks a "Participants" that stands over a number, as in a meeting's summary."""
    numbers = {at for under in below for at, cell in enumerate(under.cells) if cell.isdigit()}
    kept = (
        "" if at in numbers and among(cell, words.PUPIL) else cell
        for at, cell in enumerate(row.cells)
    )
    return Row(row.number, tuple(kept))


def _is_a_pupil(rows: Sequence[Row], index: int) -> bool:
    """Whether a row is "Child, Ann" among rows like "Lee, Sam", for all that it says "Child"."""
    row = rows[index]
    known = [at for at, cell in enumerate(row.cells) if meaning(cell)]
    if not known or not all(key(row.cell(at)) in words.ALSO_NAMES for at in known):
        return False
    near = [other for other in rows[max(index - 5, 0) : index + 10] if len(other.filled) > 1]
    if row not in near or (near == [row] and rows[1:]):
        return False

    def halves(at: int) -> bool:
        """A column of half-names. Whole names, a mark, a role or one house for all are not."""
        column = [other.cell(at) for other in near if other is not row]
        names = {cell for cell in column if looks_like_name(cell) and not is_role(cell)}
        names = {name for name in names if name[1:] and " " not in name}
        return looks_like_name(row.cell(at)) and (not column or 2 * len(names) > len(column))

    return any(at >= 0 and halves(at) and halves(at + 1) for at in (known[0] - 1, known[0]))


def _heads_a_column(rows: Sequence[Row], index: int, found: int) -> bool:
    """Whether a row with one known word is headings, and not "Ann,Student" or "Pupils,25"."""
    row, below = rows[index], rows[index + 1 : index + 4]
    known = [at for at, cell in enumerate(row.cells) if meaning(cell)]
    others = [cell for at, cell in enumerate(row.cells) if cell and at not in known]
    if others and index > 0:
        above = rows[index - 1]
        mid_list = above.number + 1 == row.number and len(above.filled) >= len(row.filled)
        if mid_list or any(map(looks_like_id, others)) or all(map(str.isdigit, others)):
            return False
    if found == 1 and (not others or any(char.isdigit() for char in "".join(others))):
        return False
    if others and len(known) == 1 and is_role(row.cell(known[0])):
        beside = [*rows[max(index - 1, 0) : index], *below] if known[0] else below
        if any(is_role(other.cell(known[0])) and len(other.filled) > 1 for other in beside):
            return False
    return index == 0 or (bool(below) and (index <= 5 or len(rows) > 2 * index))
