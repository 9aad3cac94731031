"""The words that class lists use, in the main European languages and a few others."""

import re
import unicodedata


def key(text: str) -> str:
    """Letters and digits alone, without case or accents, for looking a word up.

    >>> key("Prénom :") == key("PRENOM")
    True
    """
    bare = unicodedata.normalize("NFKD", text).casefold().replace("ı", "i")
    return "".join(filter(str.isalnum, bare))


def _words(text: str) -> frozenset[str]:
    return frozenset(key(word) for word in text.split(","))


PUPIL = _words("""
    student, pupil, learner, child, participant, attendee, member, schüler, schülerin,
    schülerinnen, schueler, teilnehmer, teilnehmerin, élève, étudiant, alumno, alumna, alumno/a,
    alumnado, estudiante, alumne, alunno, alunni, studente, studenti, aluno, estudante, leerling,
    leerlingen, elev, elever, oppilas, uczeń, uczniowie, žák, žiak, tanuló, diák, učenik,
    öğrenci, ученик, учень, μαθητής, 学生, 生徒, 학생, arday, ardayga, mwanafunzi, siswa, murid,
    disgybl, dalta, mokinys, skolēns, õpilane, nemandi, nxënësi, ikaslea, طالب, الطالب, תלמיד""")

# Not everyone else in a meeting or a team is staff.
ATTENDEE = _words("participant, attendee, member, teilnehmer, teilnehmerin")

# These are an id only in "Student number" and the like; alone they count the rows.
NUMBER = _words("number, no, nr, num, nummer, numéro, numer, n, code, ref, номер")

LOG = _words("""
    join time, leave time, first join, last leave, user action, time joined, time exited,
    time left, joined at, left at, total duration, beitrittszeit, erster beitritt,
    benutzeraktion, heure d'arrivée, heure de départ, première participation,
    action de l'utilisateur, hora de entrada, hora de salida, hora de unión, primera entrada,
    acción del usuario, ora di ingresso, ora di uscita, primo accesso alla riunione,
    azione utente, hora de saída, tijd van deelname, gebruikersactie""")
# What a log says of a row, whatever its headings.
LOG_ACTION = _words("joined, joined before, left, beigetreten, verlassen, a rejoint, se unió")
# These say what a column holds even among unknown words.
TELLING = _words("""
    id, email, mail, name, surname, forename, firstname, lastname, vorname, nachname, prénom,
    nombre, apellidos, cognome, naam, namn, navn, role, roles, rolle, rol, ruolo""")
# Words in a heading that do not change what the column holds.
FILLER = _words("""
    s, of, the, and, legal, des, der, und, de, du, del, la, l, d, et, y, e, i, do, da, dell, en,
    van, och, og, ja, a, si, и, ucznia, in, innen""")

STAFF = _words("""
    teacher, co-teacher, non-editing teacher, editingteacher, teaching assistant, assistant, ta,
    instructor, tutor, staff, faculty, admin, administrator, manager, aide, proctor, observer,
    designer, owner, organizer, organiser, co-organizer, co-organiser, host, co-host, parent,
    guardian, relative, lehrer, lehrerin, lehrer/in, lehrkraft, trainer, trainer/in, organisator,
    enseignant, enseignante, professeur, organisateur, profesor, profesora, docente, organizador,
    insegnante, organizzatore, professor, professora, docent, leraar, lärare, lærer, opettaja,
    nauczyciel, učitel, tanár, öğretmen, учитель, преподаватель, вчитель, coach, mentor, grader,
    principal, headteacher, librarian""")
# A heading with one of these is about someone else, or about something else than who a pupil is.
OTHER_PEOPLE = STAFF | _words("""
    mother, father, mum, mom, dad, carer, contact, emergency, sibling, family, household, doctor,
    eltern, mutter, vater, erzieher, responsable, mère, père, madre, padre, genitore, ouder""")
OTHER_THINGS = _words("""
    phone, telephone, telefon, telefoon, tel, mobile, cell, birth, dob, postcode, postal, zip,
    street, city, town, house, gender, sex, language, middle, nick, nickname, subject, score, mark,
    note, comment, password, pin, locker, recovery, device, meeting, file, assignment""")
GONE = _words("""
    tobedeleted, deleted, inactive, withdrawn, dropped, suspended, leaver, false, disabled,
    archived, transferred, graduated""")
TEST_PUPIL = _words("""
    test student, student test, test pupil, demo student, sample student, test user, guest user,
    testschüler, testteilnehmer, teststudent, étudiant test, élève test, estudiante de prueba,
    studente di prova, aluno de teste, zzdemo student""")
SUMMARY = _words("""
    total, totals, grand total, subtotal, sum, count, average, class average, overall average,
    mean, median, maximum, minimum, points, points possible, max points, date, due date, gesamt,
    summe, anzahl, durchschnitt, mittelwert, punkte, mögliche punkte, datum, moyenne, effectif,
    points possibles, promedio, puntos, puntos posibles, fecha, totale, punti, pontos, punten,
    totaal, gemiddelde, aantal, summa, totalt, i alt, yhteensä, razem, średnia, celkem, összesen,
    toplam, итого, всего, σύνολο, 合计, 合計""")
TITLE = _words("""
    class, classlist, list, roster, register, year, grade, group, form, set, period, section,
    room, course, school, term, page, printed, exported, generated, created, report, attendance,
    table, team, males, females, boys, girls, klasse, klassenliste, liste, gruppe, kurs, seite,
    stand, classe, groupe, clase, curso, grupo, lista, página, elenco, turma, klas, groep, klass,
    luokka, klasa, třída, osztály, sınıf, класс, список""")
# Beside a name in brackets, these are a meeting program's labels.
LABEL = _words("""
    guest, external, unverified, me, gast, extern, invité, externe, invitado, ospite, he, him,
    his, she, her, hers, they, them""")
# Headings that are also people's names.
ALSO_NAMES = _words("""
    child, last, schüler, schueler, žák, žiak, diák, roll, rolle, rol, rola, mail, mél, ad, adı,
    ime, meno, nimi, nia, ine, nama, jina, emri, ismi, nomi, murid, arday, طالب""")
PARTICLE = _words("van, von, de, der, den, del, della, di, da, dos, du, la, le, ten, ter, al, el")
AND = ("and", "&", "und", "et", "og", "och")
SUFFIX = _words("jr, sr, jnr, snr, ii, iii, iv")


def among(text: str, words: frozenset[str]) -> bool:
    """Whether the text is one of the words, or its plural in s."""
    word = key(text)
    return word in words or (len(word) > 4 and word.removesuffix("s") in words)


def split(text: str) -> list[str]:
    """
    >>> split("student.lastName"), split("SID")
    (['student', 'last', 'name'], ['s', 'id'])
    """
    joints = r"(?<=[a-z])(?=[A-Z])|(?=ID\b)|(?i:(?<=^student)|(?<=^pupil))(?!s\b)"
    return [key(part) for part in re.findall(r"[^\W_]+", re.sub(joints, " ", text))]


def role_in(label: str) -> frozenset[str] | None:
    """STAFF for "CLASS_COACH" or "Student teacher"; PUPIL for "/Students" or "Pupil, Manager"."""
    roles = {
        next((role for role in (STAFF, PUPIL) if any(among(w, role) for w in words)), None)
        for words in ((part, *split(part)) for part in re.split("[,;]", label))
    }
    return next((role for role in (PUPIL, STAFF) if role in roles), None)


def is_role(text: str) -> bool:
    return among(text, PUPIL) or among(text, STAFF)
