"""How far a player has got, worked out from the exercises that they have solved."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, select

from trainer.accounts.tables import Player
from trainer.core.site import db
from trainer.core.tables import columns_except
from trainer.tutorial.sections import Section, loaded_sections
from trainer.tutorial.tables import Completion, SolvedExercise


@dataclass(frozen=True)
class Ticks:
    completed: dict[str, datetime]
    #: By slug and name.
    solved: dict[tuple[str, str], datetime]

    def solved_in(self, section: Section) -> list[str]:
        return [name for name in section.exercises if (section.slug, name) in self.solved]

    @property
    def latest(self) -> tuple[datetime, str] | None:
        """When the player last finished anything, and in which section."""
        events = [(at, slug) for (slug, _), at in self.solved.items()]
        return max([*events, *((at, slug) for slug, at in self.completed.items())], default=None)

    @property
    def resume(self) -> Section | None:
        """The first unfinished section from the one last worked on, going round to the start."""
        sections, latest = loaded_sections(), self.latest
        start = next((n for n, s in enumerate(sections) if latest and s.slug == latest[1]), 0)
        onward = sections[start:] + sections[:start]
        return next((section for section in onward if section.slug not in self.completed), None)

    def url_to_resume(self, section: Section) -> str:
        """At the end of the opening run of solved exercises, so that no text is skipped."""
        anchor = ""
        for name in section.exercises:
            if (section.slug, name) not in self.solved:
                break
            anchor = f"#try-{name}"
        return section.url + anchor


def ticks_of(player: Player | None) -> Ticks:
    if player is None:
        return Ticks({}, {})
    completions = db().scalars(select(Completion).filter_by(player_id=player.id))
    solved = db().scalars(select(SolvedExercise).filter_by(player_id=player.id))
    return Ticks(
        {row.slug: row.at for row in completions},
        {(row.slug, row.exercise): row.at for row in solved},
    )


def record_solved(player: Player, section: Section, name: str) -> None:
    """Inside `writing()`, with the player locked."""
    if not db().get(SolvedExercise, (player.id, section.slug, name)):
        db().add(SolvedExercise(player_id=player.id, slug=section.slug, exercise=name))
    complete_if_done(player, section)


def complete_if_done(player: Player, section: Section) -> None:
    """Inside `writing()`, with the player locked."""
    ticks = ticks_of(player)
    done = len(ticks.solved_in(section)) == len(section.exercises)
    if done and section.slug not in ticks.completed:
        db().add(Completion(player_id=player.id, slug=section.slug))


def merge(guest_id: int, player_id: int) -> None:
    """Where both have done something, the earlier time stands."""
    table: type[Completion | SolvedExercise]
    for table in (Completion, SolvedExercise):
        for row in db().execute(export(table, guest_id)).mappings().all():
            key = {**row, "player_id": player_id}
            at = key.pop("at")
            kept: Any = db().get(table, key)
            if kept is None:
                db().add(table(**key, at=at))
            else:
                kept.at = min(kept.at, at)
    player = db().get_one(Player, player_id)
    started = {slug for slug, _ in ticks_of(player).solved}
    for section in loaded_sections():
        # Each may have solved half of it.
        if section.slug in started:
            complete_if_done(player, section)


def export(table: type[Completion | SolvedExercise], player_id: int) -> Select[*tuple[Any, ...]]:
    columns = columns_except(table, "player_id")
    return select(*columns).where(table.player_id == player_id).order_by(table.at)
