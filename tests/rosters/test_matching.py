import pytest

from trainer.rosters import Pupil, match_pupils

SAM = Pupil("Sam Lee")
SAM_1, SAM_2 = Pupil("Sam Lee", "001"), Pupil("Sam Lee", "002")
SAM_A, SAM_B = Pupil("Sam Lee", None, "a@example.org"), Pupil("Sam Lee", None, "b@example.org")
SISTER = Pupil("Jo Lee", None, "a@example.org")


@pytest.mark.parametrize(
    ("present", "listed", "new"),
    [
        ([], [SAM, SAM], [SAM, SAM]),
        ([SAM], [SAM, SAM], [SAM]),
        ([SAM, SAM], [SAM, SAM], []),
        ([SAM, SAM_2], [SAM_1, SAM_2], []),
        ([SAM_1], [SAM_2], [SAM_2]),
        ([SAM_2], [SAM, SAM_2], [SAM]),
        ([SAM_A], [SAM_B], [SAM_B]),
        ([SAM_1], [Pupil("Samuel Lee", "001")], []),
        ([SAM_A], [Pupil("Samuel Lee", None, "A@example.org")], []),
        ([SAM_A], [SISTER, SAM_A], [SISTER]),
        ([SAM_1], [Pupil("SAM  LEE", "1")], []),
        ([SAM_1], [Pupil("Al Ek", "1")], [Pupil("Al Ek", "1")]),
    ],
)
def test_only_the_new_are_added(present, listed, new):
    sure, likely, unsure = match_pupils(present, listed)
    assert [pupil for row, pupil in enumerate(listed) if row not in sure] == new
    assert not likely and not unsure


@pytest.mark.parametrize(
    ("joined", "listed", "alike"),
    [
        ("Zoe Marsh", "Zoë Marsh", True),
        ("Una ODarragh", "Úna O’Darragh", True),
        ("Anne Marie Bjorn", "Anne-Marie Bjørn", True),
        ("Lukasz Weiss Jr", "Łukasz Weiß Jr.", True),
        ("कमल", "कमला", False),
        ("Sam Lee", "Sam Lee 2", False),
    ],
)
def test_accents_and_punctuation_make_a_likely_match(joined, listed, alike):
    assert match_pupils([Pupil(joined)], [Pupil(listed, "7")]) == ({}, {0: 0} if alike else {}, {})
    assert match_pupils([Pupil(joined, "6")], [Pupil(listed, "7")]) == ({}, {}, {})


@pytest.mark.parametrize(
    ("present", "listed", "unsure"),
    [
        ([SAM, SAM], [SAM_1, SAM_2], {0: [0, 1], 1: [0, 1]}),
        ([SAM], [SAM_1, SAM], {0: [0], 1: [0]}),
        ([SAM, SAM], [SAM_A], {0: [0, 1]}),
        ([Pupil("Zoe")], [Pupil("Zoë"), Pupil("Zoé")], {0: [0], 1: [0]}),
        ([SAM_1], [Pupil("Al Ek", "001"), Pupil("Bo Ek", "001")], {0: [0], 1: [0]}),
    ],
)
def test_namesakes_are_left_to_the_teacher(present, listed, unsure):
    assert match_pupils(present, listed) == ({}, {}, unsure)
