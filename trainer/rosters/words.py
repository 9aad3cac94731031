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


GIVEN = _words("""
    first, first name, given, given name, forename, christian name, fname, vorname, vornamen,
    rufname, prénom, nombre de pila, primeiro nome, nome próprio, voornaam, roepnaam, förnamn,
    fornavn, etunimi, eesnimi, imię, imiona, křestní jméno, krstné meno, keresztnév, utónév,
    prenume, имя, ім'я, όνομα, 名, 名字, enw cyntaf, nama depan, jina la kwanza, שם פרטי,
    الاسم الأول""")
FAMILY = _words("""
    last, last name, family, family name, surname, second name, lname, nachname, familienname,
    zuname, nom de famille, apellido, cognom, cognome, apelido, sobrenome, último nome,
    achternaam, familienaam, efternamn, efternavn, etternavn, sukunimi, perekonnanimi, nazwisko,
    příjmení, priezvisko, vezetéknév, családnév, nume de familie, prezime, priimek, pavardė,
    uzvārds, soyad, soyadı, фамилия, прізвище, презиме, επώνυμο, επίθετο, 姓, 姓氏, 성, langname,
    familiya, familiyasi, cyfenw, sloinne, abizenak, mbiemri, apelyido, nama belakang,
    nama keluarga, họ đệm, тегі, שם משפחה, اسم العائلة, اللقب, उपनाम, นามสกุล""")
FAMILY_PART = _words("""
    primer apellido, segundo apellido, apellido 1, apellido 2, apellido paterno,
    apellido materno, primer cognom, segon cognom, tussenvoegsel, tussenv, voorvoegsel""")
# The whole name when alone; beside a given or a family name, the other half.
NAME = _words("""
    name, namen, nom, nombre, nome, nomi, naam, namn, navn, nimi, jméno, meno, név, nume, ime,
    vardas, vārds, ad, adı, isim, име, 이름, 名前, שם, الاسم, long name, ism, ismi, enw, ainm, nafn,
    izena, emri, nama, pangalan, jina, аты, नाम, ชื่อ, نام""")
FULL_NAME = _words("""
    full name, display name, sortable name, vollständiger name, anzeigename, schülername,
    nom complet, nombre completo, nome completo, nominativo, volledige naam, fullständigt namn,
    fulde navn, fullt navn, koko nimi, teljes név, nume complet, 姓名, 氏名, 성명, real name,
    enw llawn, nama lengkap, họ và tên, họ tên""")
FAMILY_FIRST_NAME = _words("фио, піб, ονοματεπώνυμο")
PUPIL = _words("""
    student, pupil, learner, child, participant, attendee, member, schüler, schülerin,
    schülerinnen, schueler, teilnehmer, teilnehmerin, élève, étudiant, alumno, alumna, alumno/a,
    alumnado, estudiante, alumne, alunno, alunni, studente, studenti, aluno, estudante, leerling,
    leerlingen, elev, elever, oppilas, uczeń, uczniowie, žák, žiak, tanuló, diák, učenik,
    öğrenci, ученик, учень, μαθητής, 学生, 生徒, 학생""")

# Not everyone else in a meeting or a team is staff.
ATTENDEE = _words("participant, attendee, member, teilnehmer, teilnehmerin")

# Ids, best first: the school's own is the one that a gradebook is matched on.
SCHOOL_ID = _words("""
    sis user id, sis id, identifier, id number, admission number, admission no, adno, adm no,
    roll number, roll no, candidate number, org defined id, id-nummer, matrikelnummer,
    schülernummer, numéro d'identification, número de id, número de identificación,
    número de identificação, codice identificativo, matricola, matrícula, matricule,
    leerlingnummer, studentnummer, stamnummer, elevnummer, numer id, numer indeksu, tunnistenumero,
    индивидуальный номер, 学号, 學號, 学籍番号, 학번""")
ID = _words("id, upn, uln, ine, nia, identifiant, identificador, kennung, azonosító")
SYSTEM_ID = _words("sourced id, user id, person id")
# These are an id only in "Student number" and the like; alone they count the rows.
NUMBER = _words("number, no, nr, num, nummer, numéro, numer, n, code, ref, номер")

EMAIL = _words("""
    email, mail, email address, user email, school email, primary email, e-mail-adresse,
    mailadresse, courriel, adresse de courriel, adresse e-mail, adresse mail, mél, correo,
    correo electrónico, dirección de correo, correu, indirizzo email, posta elettronica,
    endereço de e-mail, correio eletrónico, e-mailadres, e-post, e-postadress, e-postadresse,
    sähköposti, sähköpostiosoite, adres e-mail, e-mailová adresa, e-mail cím, adresă de email,
    e-posta, e-posta adresi, почта, эл. почта, электронная почта, адрес электронной почты,
    електронна пошта, 邮箱, 电子邮件, メール, メールアドレス, 이메일, mail address""")
LOGIN = _words("username, login, login id, sis login id, user principal name, benutzername")
STATUS = _words("""
    role, type, user type, status, enabled user, enrolment status, enrollment status, rolle,
    rollen, rol, roll, ruolo, papel, função, rooli, rola, szerep, statut, estado, stato, роль,
    job title, account enabled""")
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
TELLING = _words("id, email, name, surname, forename, firstname, lastname, vorname, nachname")
# Words in a heading that do not change what the column holds.
FILLER = _words("""
    s, of, the, and, legal, des, der, und, de, du, del, la, l, d, et, y, e, i, do, da, dell, en,
    van, och, og, ja, a, si, и, ucznia, in, innen""")

STAFF = _words("""
    teacher, co-teacher, non-editing teacher, editingteacher, teaching assistant, assistant, ta,
    instructor, tutor, staff, faculty, admin, administrator, manager, aide, proctor, observer,
    designer, owner, organizer, organiser, co-organizer, co-organiser, host, co-host, parent,
    guardian, relative, lehrer, lehrerin, lehrer/in, lehrkraft, trainer, trainer/in,
    organisator, enseignant, enseignante, professeur, organisateur, profesor, profesora,
    docente, organizador, insegnante, organizzatore, professor, professora, docent, leraar,
    lärare, lærer, opettaja, nauczyciel, učitel, tanár, öğretmen, учитель, преподаватель,
    вчитель, coach, mentor, grader, principal, headteacher, librarian""")
# A heading with one of these is about someone else, or about something else than who a pupil is.
OTHER_PEOPLE = STAFF | _words("""
    mother, father, mum, mom, dad, carer, contact, emergency, sibling, family, household, doctor,
    eltern, mutter, vater, erzieher, responsable, mère, père, madre, padre, genitore, ouder""")
OTHER_THINGS = _words("""
    phone, telephone, telefon, tel, mobile, cell, birth, dob, postcode, postal, zip, street, city,
    town, house, gender, sex, language, middle, nick, nickname, subject, score, mark, note, comment,
    password, pin, locker, recovery, device, meeting, file, assignment""")
GONE = _words("""
    tobedeleted, deleted, inactive, withdrawn, dropped, suspended, leaver, false, disabled,
    archived, transferred, graduated""")
TEST_PUPIL = _words("""
    test student, student test, test pupil, demo student, sample student, test user, guest user,
    testschüler, testteilnehmer, teststudent, étudiant test, élève test, estudiante de prueba,
    studente di prova, aluno de teste""")
SUMMARY = _words("""
    total, totals, grand total, subtotal, sum, count, average, class average, overall average,
    mean, median, maximum, minimum, points, points possible, max points, date, due date,
    gesamt, summe, anzahl, durchschnitt, mittelwert, punkte, mögliche punkte, datum, moyenne,
    effectif, points possibles, promedio, puntos, puntos posibles, fecha, totale, punti, totaal,
    gemiddelde, aantal, summa, totalt, i alt, yhteensä, razem, średnia, celkem, összesen,
    toplam, итого, всего, σύνολο, 合计, 合計""")
TITLE = _words("""
    class, classlist, list, roster, register, year, grade, group, form, set, period, section,
    room, course, school, term, page, printed, exported, generated, created, report, attendance,
    table, team, males, females, boys, girls, klasse, klassenliste, liste, gruppe, kurs, seite,
    stand, classe, groupe, clase, curso, grupo, lista, página, elenco, turma, klas, groep, klass,
    luokka, klasa, třída, osztály, sınıf, класс, список""")
# Beside a name in brackets, these are a meeting program's labels.
LABEL = _words("""
    guest, external, unverified, me, gast, extern, invité, externe, invitado, ospite,
    he, him, his, she, her, hers, they, them""")
# Headings that are also people's names.
ALSO_NAMES = _words("""
    child, last, schüler, schueler, žák, žiak, diák, roll, rolle, rol, rola, mail, mél, ad, adı,
    ime, meno, nimi, nia, ine, nama, jina, emri, ismi, nomi""")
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
