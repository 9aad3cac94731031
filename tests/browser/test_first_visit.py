import pytest

from tests.benchmarks.first_visit import open_drill, open_table, transferred


@pytest.mark.parametrize("visit", [open_table, open_drill])
def test_a_first_visit_transfers_under_100_kb(browser, server, visit):
    assert 10_000 < transferred(browser, server, visit) < 100_000
