from hypothesis import example, given, settings
from hypothesis import strategies as st

from trainer.core.body import LONGEST_NAME
from trainer.rosters import ENCODINGS, Pupil, Role, RosterError, match_pupils, read_roster

PIECES = [
    *("Name", "Surname", "Vorname", "ID", "Email", "Role", "Join time", "Student", "Teacher"),
    *("Sam", "LEE", "Ibáñez", "王", "Jr", "007", "1.", "a@example.org", "sep=", "Total", "(", ")"),
    *',,,;;\t|"\r \0\ufeff',
    *"\n" * 6,
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
SOURCES = st.one_of(
    TEXTS,
    st.text(),
    st.binary(),
    st.builds(str.encode, TEXTS, st.sampled_from(list(ENCODINGS)), st.just("replace")),
)
CORRECTIONS = st.fixed_dictionaries(
    {},
    optional={
        "encoding": st.sampled_from(list(ENCODINGS)),
        "roles": st.dictionaries(st.integers(1, 3), st.sampled_from(Role), max_size=2),
        "name_order": st.sampled_from(["given-first", "family-first"]),
    },
)
PUPILS = st.lists(
    st.builds(
        Pupil,
        st.sampled_from(["Sam Lee", "Säm Lee", "Al Ek"]),
        st.sampled_from([None, "1", "01", "2"]),
        st.sampled_from([None, "a@example.org", "b@example.org"]),
    )
)


@settings(max_examples=200)
@example("\0;\0", {})
@given(SOURCES, CORRECTIONS)
def test_any_input_gives_a_result_or_a_refusal(source, corrections):
    try:
        roster = read_roster(source, **corrections)
    except RosterError as error:
        assert str(error).endswith(".")
        return
    for pupil in roster.pupils:
        assert 0 < len(pupil.name) <= LONGEST_NAME
        assert pupil.name == " ".join(pupil.name.split())
        assert b"\0" not in f"{pupil.name}{pupil.id}{pupil.email}".encode()


@given(PUPILS, PUPILS)
def test_the_order_of_the_rows_gives_nobody_an_id_or_an_email(present, listed):
    def details(rows):
        sure, likely, _ = match_pupils(present, rows)
        given = {at: rows[row] for row, at in (sure | likely).items()}
        return {at: pupil for at, pupil in given.items() if pupil.id or pupil.email}

    assert details(listed) == details(listed[::-1])


@given(PUPILS, PUPILS)
def test_importing_again_adds_nobody(present, listed):
    def new(present):
        met = set().union(*match_pupils(present, listed))
        return [pupil for row, pupil in enumerate(listed) if row not in met]

    assert not new(present + new(present))
