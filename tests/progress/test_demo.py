import re

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from tests.progress.histories import words
from tests.support.rows import every_row
from trainer.accounts.tables import Player
from trainer.cli import main
from trainer.play.tables import Game


def demo(settings):
    environment = {"DATABASE_URL": settings.database_url}
    return CliRunner().invoke(main, ["demo", "--data", str(settings.data)], env=environment)


@pytest.mark.slow
def test_the_demo_is_marked_as_simulated_and_has_every_chart_and_real_games(
    settings, visitor, stored
):
    password = re.search(r"password (\S+)", demo(settings).stdout)[1]
    assert {name.split()[0] for name in stored(select(Player.name))} == {"Simulated"}
    visitor.sign_in("Simulated Sam", password)
    page = words(visitor.get("/progress"))
    assert "You have become quicker and more accurate" in page
    assert "You have stopped counting, but you are not yet fluent." in page
    assert len(visitor.json("/api/v1/progress")["charts"]) == 17
    for game_id in stored(select(Game.id)):
        assert visitor.get(f"/games/{game_id}").status_code == 200

    visitor.sign_in("Simulated Teacher", password)
    room = re.search(r"/teach/classes/[\w-]+", visitor.get("/teach").text)[0]
    assert "Now: 5. Shifts" in words(visitor.get(room))
    assert "Set catch-up" in words(visitor.get(f"{room}/topics"))
    marks = visitor.get(f"{room}/marks.csv").text
    assert all(note in marks for note in ("Goal met", "Not started", "Excused"))


def test_the_demo_refuses_a_folder_with_real_data(settings, visitor):
    visitor.do_drill(visitor.start_drill(length=1))
    before, result = every_row(settings), demo(settings)
    assert result.exit_code == 1
    assert "already, so nothing was added" in result.stderr
    assert every_row(settings) == before
