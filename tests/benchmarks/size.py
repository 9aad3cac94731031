"""A move and an answer on one database, and on another ten times as large."""

import sqlite3
from contextlib import closing
from statistics import median

from tests.benchmarks.players import Player, new_server

PLAYERS, ANSWERS_EACH, MOVES_EACH, SAMPLES = 100, 500, 500, 1000
#: The columns that must differ from one copy of a player to the next.
NUMBERS = {"players.id", "player_id"}
TEXTS = {"public_id", "games.id", "drills.id", "game_id", "occasion"}


def multiply(server, players):
    """One player plays for real, and their rows are copied for the rest."""
    first = Player(server)
    for _ in range(ANSWERS_EACH):
        first.answer()
    for _ in range(MOVES_EACH):
        first.move()
    with closing(sqlite3.connect(server.data / "hexspoke.sqlite3")) as database, database:
        database.execute("CREATE TEMP TABLE copies (n)")
        database.executemany("INSERT INTO copies VALUES (?)", ([n] for n in range(1, players)))
        for table in ("players", "games", "moves", "drills", "readings", "skill_summaries"):
            names = [column[1] for column in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(copied(table, name) for name in names)
            database.execute(f"INSERT INTO {table} SELECT {values} FROM {table}, copies")


def copied(table, column):
    if {column, f"{table}.{column}"} & NUMBERS:
        return f"{column} + n"
    if {column, f"{table}.{column}"} & TEXTS:
        return f"n || '-' || {column}"
    return "NULL" if column == "id" else column


def main():
    with (
        new_server(HEXSPOKE_RATE_LIMITS="off") as small,
        new_server(HEXSPOKE_RATE_LIMITS="off") as large,
    ):
        multiply(small, PLAYERS)
        multiply(large, 10 * PLAYERS)
        print(
            f"{PLAYERS * ANSWERS_EACH:,} answers and {PLAYERS * MOVES_EACH:,} moves, then tenfold"
        )
        players = [Player(small), Player(large)]
        for action in (Player.move, Player.answer):
            times = [[], []]
            for _ in range(SAMPLES):
                for player, taken in zip(players, times, strict=True):
                    action(player)
                    taken.append(player.ms)
            before, after = map(median, times)
            print(f"{action.__name__}: {before:.1f} ms, then {after:.1f} ms;", end=" ")
            print(f"ratio {after / before:.2f}; target 1")


if __name__ == "__main__":
    main()
