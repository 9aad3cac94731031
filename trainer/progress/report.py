"""All that the progress page says about one player, as plain data."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from trainer.charts import Chart
from trainer.core.errors import Refusal
from trainer.drills.catalogue import kinds, title_of
from trainer.practice.kind import Kind
from trainer.practice.model import VALUES, kind_key
from trainer.progress.charts import (
    byte_grid,
    calendar,
    checks,
    confusions,
    curves,
    mastery,
    misreadings,
    outlook,
    retention,
    spokes,
    wins,
)
from trainer.progress.findings import Finding, findings
from trainer.progress.history import History, Tally
from trainer.progress.results import results
from trainer.progress.selection import Selection
from trainer.progress.standing import Standing


@dataclass
class Report:
    #: In the period, of every kind.
    answers: int
    correct: int
    games: int
    won: int
    #: Answers in unfinished checks, which count nowhere else.
    withheld: int
    #: The titles of the kinds on offer, by `kind_key`, and the one that is shown.
    kinds: dict[str, str]
    kind: str
    bits: int
    #: False for a player with no history in any period.
    started: bool
    findings: list[Finding] = field(default_factory=list)
    pairs: list[confusions.Pair] = field(default_factory=list)
    sections: dict[str, list[Chart]] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return kind_key(self.kind, self.bits)

    @property
    def charts(self) -> dict[str, Chart]:
        return {chart.name: chart for charts in self.sections.values() for chart in charts}


def build_report(
    player_id: int | None, selection: Selection, target_ms: int | None, today: date
) -> Report:
    history, since = History(player_id), selection.since(today)
    every_tally, every_game = history.tallies(), results(player_id)
    tallies = [tally for tally in every_tally if tally.day >= since]
    games = [game for game in every_game if game.day >= since]
    # The one practised last comes first.
    tried = list(dict.fromkeys((tally.kind, tally.bits) for tally in reversed(every_tally)))
    kind, bits = _chosen(selection.kind, tried)
    report = Report(
        answers=sum(tally.answers for tally in tallies),
        correct=sum(tally.correct for tally in tallies),
        games=len(games),
        won=sum(game.won for game in games),
        withheld=history.withheld(),
        kinds={kind_key(*pair): title_of(*pair) for pair in [*tried, (kind, bits)]},
        kind=kind,
        bits=bits,
        started=bool(every_tally or every_game),
    )

    habit = [calendar.calendar(_by_day(tallies), Counter(game.day for game in games), today)]
    if latest := history.latest(kind, bits, since):
        ever, skill = history.answers(kind, bits), history.skill(latest[0].skill)
        answers = ever[ever.day >= since.toordinal()]
        standing = Standing(kinds().get(kind), bits, target_ms, skill, ever, answers, latest)
        report.findings = findings(standing)
        report.sections["Learning curves"] = _curves(standing)
        report.sections["What you know"] = known = [mastery.mastery(standing)]
        if standing.kind and standing.in_digits:
            counts = confusions.matrix(latest)
            report.pairs = confusions.worst_pairs(counts)
            known += [confusions.confusions(counts, len(latest)), spokes.spokes(standing)]
            source = kind if bits == 8 else _on_bytes(standing.kind, tried)
            of_bytes = latest if bits == 8 else history.latest(source, 8, since) if source else []
            known.append(byte_grid.byte_grid(of_bytes, title_of(source, 8)))
        habit.insert(0, retention.retention(ever, since.toordinal()))
    report.sections["Keeping it up"] = habit
    report.sections["The solitaire"] = [
        wins.win_rate(games),
        wins.games_for_each_win(games),
        misreadings.misreadings(games),
    ]
    return report


def _chosen(wanted: str, tried: list[tuple[str, int]]) -> tuple[str, int]:
    offered = [(kind.name, bits) for kind in kinds().values() for bits in kind.widths]
    for name, bits in [*tried, *offered]:
        if wanted in ("", name, kind_key(name, bits)):
            return name, bits
    raise Refusal(404, "unknown_kind", f"There is no drill called “{wanted[:40]}” here.")


def _on_bytes(kind: Kind, tried: list[tuple[str, int]]) -> str:
    """The 8-bit drill of the same skill that was practised last, if any."""
    alike = {k.name for k in kinds().values() if k.skill == kind.skill and k.parts == VALUES}
    return next((name for name, bits in tried if bits == 8 and name in alike), "")


def _curves(standing: Standing) -> list[Chart]:
    answers, target = standing.answers, standing.target
    return [
        curves.by_practice(answers, curves.ACCURACY),
        curves.by_practice(answers, curves.TIME, target),
        outlook.forecast(standing),
        curves.by_date(answers, curves.ACCURACY),
        curves.by_date(answers, curves.TIME, target),
        checks.first_and_latest(answers),
    ]


def _by_day(tallies: list[Tally]) -> Counter[date]:
    answers = Counter[date]()
    for tally in tallies:
        answers[tally.day] += tally.answers
    return answers
