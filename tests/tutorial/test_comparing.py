"""A gap, or a question with no base, takes a number however it is written, and no other."""

import pytest

from trainer.practice.answers import Unclear
from trainer.tutorial.figures.comparing import is_among


@pytest.mark.parametrize(
    ("answers", "right", "wrong", "unclear"),
    [
        ("6.75", "6,75|6 3/4|6_3/4|6¾|27/4", "63/4|675", "6 75|6+0.75|six"),
        ("11/4", "2.75|11/4", "1 1/4", "1¹/4"),
        ("28", "28|028|２８|“28”", "82|2A", "2⁸|2^8|28₁₆|0x28|é_"),
        ("−16", "-16|–16", "16", "-2⁴|-1₆"),
        ("80000", "80,000|80 000|80.000", "8000", "800 00|80000 Hz"),
        ("1", "1", "0|2", "&|¹"),
        ("11101011", "1110 1011", "1101011", "0x11101011"),
        ("0011", "0011|0b0011|0011₂", "1100", "11|00011|3"),
        ("0.1100000", "0,1100000|01100000", "0.0110000", "0.11|0.75"),
        ("1BE8", "1b e8|0x1BE8|1BE8₁₆", "E81B|no", "1BE8₁₀|1BE⁸"),
        ("TOP", "T O P|top.", "POT", " "),
        ("5|five", "5|Five", "4", "5₁₆"),
    ],
)
def test_verdicts(answers, right, wrong, unclear):
    answers = answers.split("|")
    assert all(is_among(typed, answers) for typed in right.split("|"))
    assert not any(is_among(typed, answers) for typed in wrong.split("|"))
    for typed in unclear.split("|"):
        with pytest.raises(Unclear):
            is_among(typed, answers)


def test_an_unclear_gap_is_pointed_out_and_is_no_try(read):
    section, _ = read("# T\n::: gaps\nask: x\nrow: {2} {0011}\n:::")
    verdict = section.exercises["1"].judge("3\n11")
    assert (verdict.is_try, verdict.wrong) == (False, [1]) and "4 bits" in verdict.message


@pytest.mark.parametrize(("line", "short"), [("", (True, True)), ("bits: 8\n", (False, False))])
def test_a_question_needs_every_bit_only_if_its_author_says_so(read, line, short):
    section, _ = read(f"# T\n::: question\nask: x\nbase: binary\n{line}answer: 0001 1010\n:::")
    judge = section.exercises["1"].judge
    assert judge("00011010").solved and (judge("11010").solved, judge("11010").is_try) == short
