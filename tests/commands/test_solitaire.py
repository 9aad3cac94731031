import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from game import LAST_DEAL, Move, replay
from trainer.commands import solitaire
from trainer.commands.solitaire import deal, solve

DEALS = json.loads((Path(__file__).parents[1] / "data" / "deals.json").read_text())


def run(command, line):
    return CliRunner().invoke(command, line.split(), catch_exceptions=False)


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def wins(row):
    return replay(row["deal"], map(Move.parse, row["moves"])).won


@pytest.mark.parametrize("known", DEALS["openings"], ids=lambda known: known["deal"])
def test_deal_as_json(known):
    assert rows(run(deal, f"{known['deal']} --json")) == [known]


def test_deal_as_a_table():
    lines = run(deal, "1").stdout.splitlines()
    assert lines[3:5] == ["1B  4A  4D  4F  2E  1A  49  29", "    27  86  42  85  1E  8E  44"]
    assert lines[-1] == "89  26  8B  13"


def test_a_number_may_have_commas():
    assert rows(run(deal, "4,294,967,295 --json"))[0]["deal"] == LAST_DEAL


def test_solve_as_json():
    *won, lost = rows(run(solve, "7 2-3 404 --json"))
    assert [row["deal"] for row in won] == [7, 2, 3]
    assert all(row["verdict"] == "winnable" and wins(row) for row in won)
    assert lost == {"deal": 404, "verdict": "unwinnable", "moves": []}


def test_solve_within_a_limit():
    result = run(solve, "7 --positions 10 --json")
    assert rows(result) == [{"deal": 7, "verdict": "unknown", "moves": []}]


def test_solve_blind():
    won, lost = rows(run(solve, "44 404 --blind --json"))
    assert (won["verdict"], wins(won)) == ("won", True)
    assert (lost["verdict"], wins(lost)) == ("lost", False)
    assert lost["moves"].count("deal") == 4


def test_readable_output_ends_in_a_summary():
    first, second, _, summary = run(solve, "7 404").stdout.splitlines()
    moves = first.split(": ")[2].split()
    assert first.startswith(f"Deal 7: winnable in {len(moves)} moves: ")
    assert second == "Deal 404: unwinnable"
    assert summary == (
        f"2 deals: 1 winnable, 1 unwinnable, 0 unknown. Median winning line: {len(moves)} moves."
    )


def test_a_summary_with_no_wins():
    assert run(solve, "404 --blind").stdout.endswith("\n1 deal: 0 won, 1 lost.\n")


def test_progress_goes_to_standard_error(monkeypatch):
    monkeypatch.setattr(solitaire, "PROGRESS_SECONDS", 0)
    result = run(solve, "1-3 --positions 1 --json")
    assert len(rows(result)) == 3
    assert result.stderr.splitlines() == ["1 of 3 deals done", "2 of 3 deals done"]


def test_a_huge_range_starts_at_once(monkeypatch):
    def interrupt(position, positions):
        raise KeyboardInterrupt

    monkeypatch.setattr(solitaire, "search", interrupt)
    assert run(solve, f"1-{LAST_DEAL}").stderr.strip() == "Aborted!"


@pytest.mark.parametrize(
    ("command", "line", "message"),
    [
        (deal, "0", "'0' is not a deal: they run from 1 to 4,294,967,295."),
        (deal, "-3", "'-3' is not a deal"),
        (deal, "seven", "'seven' is not a deal"),
        (deal, "4294967296", "is not a deal"),
        pytest.param(deal, "9" * 5000, "is not a deal", id="very long"),
        (solve, "", "Missing argument"),
        (solve, "7 0-5", "'0' is not a deal"),
        (solve, "7 9-5", "runs backwards: write 5-9."),
        (solve, "-3", "neither a deal, like 7, nor a range"),
        (solve, "1-2-3", "neither a deal, like 7, nor a range"),
        (solve, "1.5", "'1.5' is not a deal"),
        (solve, "7 --jsno", "No such option"),
        (solve, "7 --positions 0", "--positions"),
    ],
)
def test_mistakes_get_one_message_and_no_output(command, line, message):
    result = run(command, line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert result.stderr.count("Error:") == 1
