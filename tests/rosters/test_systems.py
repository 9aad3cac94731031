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
    if "doubt" in sample:
        assert f"“{sample['doubt']}”" in " ".join(roster.warnings)
    else:
        assert not roster.warnings
    roles = {column.number: column.role for column in roster.columns}
    assert read_roster(sample["list"], roles=roles).pupils == roster.pupils
