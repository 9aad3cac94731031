import pytest

from trainer.rosters import ENCODINGS, read_roster

LISTS = [
    ("cp1252 mac-roman", "Jürgen Weiß/Jörg Müller/Özlem Bär"),
    ("cp1252 mac-roman", "José Ibáñez/María Muñoz/Ángel Pérez"),
    ("cp1252 mac-roman", "Zoé Lefèvre/François Noël/Élodie Côté"),
    ("cp1252 mac-roman", "Søren Ægidius/Åsa Lindström/Bjørn Kjær"),
    ("cp1252 mac-roman", "João Gonçalves/Inês Simões"),
    ("cp1252 mac-roman", "Chloé Martin/Sam Lee"),
    ("cp1252", "Þór Guðmundsson/Sigríður Jónsdóttir"),
    ("cp1250 iso8859-2", "Łukasz Wiśniewski/Małgorzata Dąbrowska/Józef Woźniak"),
    ("cp1250", "Jiří Dvořák/Tomáš Černý/Žofie Němcová"),
    ("cp1250", "Ivan Petrović/Ana Kovačević"),
    ("cp1250", "Győző Szűcs/Gergő Tóth"),
    ("cp1250", "Ştefan Ţăranu/Mădălina Pop"),
    ("cp1254", "Ayşe Yılmaz/İbrahim Doğan/Çağla Şahin/Gökhan Öztürk/Şule Kılıç"),
    ("cp1257", "Jānis Bērziņš/Līga Kalniņa"),
    ("cp1251 koi8-r", "Иван Петров/Мария Соколова"),
    ("cp1253", "Γιώργος Παπαδόπουλος/Μαρία Νικολάου"),
    ("cp1255", "דוד כהן/שרה לוי"),
    ("cp1256", "محمد علي/فاطمة حسن"),
    ("gb18030", "王小明/李华/张伟"),
    ("cp950", "陳怡君/林志明/黃雅婷"),
    ("cp932", "佐藤 太郎/鈴木 さくら"),
    ("cp949", "김민준/이서연/박지훈"),
]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [(encoding, names.split("/")) for encodings, names in LISTS for encoding in encodings.split()],
)
def test_short_lists_in_old_encodings(encoding, names):
    roster = read_roster("\r\n".join(names).encode(encoding))
    assert [pupil.name for pupil in roster.pupils] == names
    assert "guess" in roster.warnings[0]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_teachers_choice_is_used_and_reported(encoding):
    roster = read_roster("Sam Lee".encode(encoding), encoding=encoding)
    assert (roster.pupils[0].name, roster.encoding, roster.warnings) == ("Sam Lee", encoding, ())


@pytest.mark.parametrize(
    "text", ["Sam Lee\r\nMina Okafor\r\nAoife O’Neill", "Name\r\nZoë Marsh\r\nSam Lee\r\nTom Ek"]
)
def test_a_windows_list_with_one_accent_is_not_taken_for_dos(text):
    assert read_roster(text.encode("cp1252")).pupils == read_roster(text).pupils


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_no_guess(encoding):
    roster = read_roster("Name\nSam Lee".encode(encoding))
    assert (roster.pupils[0].name, roster.warnings) == ("Sam Lee", ())
