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
        ([SAM, SAM], [SAM_1, SAM_2], []),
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
    matches = match_pupils(present, listed)
    assert [pupil for row, pupil in enumerate(listed) if row not in matches] == new
