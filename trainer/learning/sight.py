"""Whether players count or see, from their stored answers."""

from collections import defaultdict
from collections.abc import Collection
from datetime import timedelta

from sqlalchemy import Select, func, select

from trainer.core import clock
from trainer.core.site import db
from trainer.learning.tables import DRILL_SOURCES, Reading
from trainer.practice.kind import Kind
from trainer.practice.sight import COUNTABLE, MOST, Glance, Sight, sight

#: Older answers say nothing about how someone reads now.
FADED = timedelta(days=90)


def sights(
    targets: dict[int, int | None], kind: Kind, bits: int, withheld: Select[str]
) -> defaultdict[int | None, Sight]:
    """By player, in one query. `targets` gives their target times: without one, no verdict.

    `withheld` selects their unfinished checks, of which nothing may show.
    """
    timed = [player_id for player_id, target_ms in targets.items() if target_ms is not None]
    found: defaultdict[int | None, Sight] = defaultdict(Sight)
    if timed and kind.name in COUNTABLE:
        for player_id, glances in _latest(timed, kind, bits, withheld).items():
            found[player_id] = sight(kind, glances)
    return found


def earliest(
    player_id: int | None, kind: Kind, bits: int, withheld: Select[str], count: int
) -> Sight:
    """How they read in their first `count` answers."""
    query = _ordinary([player_id], kind, bits, withheld).order_by(Reading.day, Reading.id)
    return sight(kind, [Glance(*row[1:]) for row in db().execute(query.limit(count))])


def _latest(
    player_ids: Collection[int], kind: Kind, bits: int, withheld: Select[str]
) -> dict[int, list[Glance]]:
    query = _ordinary(player_ids, kind, bits, withheld).where(Reading.day >= clock.today() - FADED)
    newest_first = Reading.day.desc(), Reading.id.desc()
    if len(player_ids) == 1:
        # This reads no more than it needs, however long the history.
        query = query.order_by(*newest_first).limit(MOST)
    else:
        age = (
            func.row_number()
            .over(partition_by=Reading.player_id, order_by=newest_first)
            .label("age")
        )
        *columns, ages = query.add_columns(age).subquery().c
        query = select(*columns).where(ages <= MOST).order_by(ages)
    found = defaultdict[int, list[Glance]](list)
    for player_id, item, right, ms in reversed(db().execute(query).all()):
        found[player_id].append(Glance(item, right, ms))
    return found


def _ordinary(
    player_ids: Collection[int | None], kind: Kind, bits: int, withheld: Select[str]
) -> Select[int, str, bool, int | None]:
    return (
        select(Reading.player_id, Reading.item, Reading.correct, Reading.ms)
        .filter_by(kind=kind.name, bits=bits)
        .where(Reading.player_id.in_(player_ids), Reading.source.in_(DRILL_SOURCES))
        .where(Reading.occasion.not_in(withheld))
    )
