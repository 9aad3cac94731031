import tomllib
from pathlib import Path

import pytest

from trainer.rosters import read_roster

SYSTEMS = tomllib.loads(
    (Path(__file__).parents[1] / "data/rosters/systems.toml").read_text("utf-8")
)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_list_is_read_rightly_or_the_doubt_is_quoted(system):
    sample = SYSTEMS[system]
    roster = read_roster(sample["list"])
    found = [f"{p.name}|{p.id or ''}|{p.email or ''}".rstrip("|") for p in roster.pupils]
    assert found == sample["pupils"]
    unused = [each.number for each in roster.columns if each.doubtful and each.role == "ignore"]
    assert unused == sample.get("unused", [])
    others = [warning for warning in roster.warnings if "is not used" not in warning]
    assert len(roster.warnings) == len(unused) + len(others)
    assert f"“{sample['doubt']}”" in " ".join(others) if "doubt" in sample else not others
    roles = {column.number: column.role for column in roster.columns}
    assert read_roster(sample["list"], roles=roles).pupils == roster.pupils
