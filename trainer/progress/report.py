"""All that the progress page says about one player, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from trainer.charts import Chart
from trainer.core.body import invalid
from trainer.core.errors import Refusal
from trainer.drills.catalogue import kinds, title_of
from trainer.learning.preferences import Preferences
from trainer.play.record import results
from trainer.practice.kind import Kind
from trainer.practice.model import VALUES, kind_key
from trainer.practice.sight import Sight
from trainer.progress.charts import curves, digits, games, habit, mastery, outlook, seeing
from trainer.progress.headlines import Headline, headlines
from trainer.progress.history import History
from trainer.progress.path import Walk, walk
from trainer.progress.profile import Profile

#: “At first” is up to so many answers: about a week's worth.
AT_FIRST = 120
#: By the name in an address: a label, and how many days.
PERIODS: dict[str, tuple[str, int | None]] = {
    "all": ("All time", None),
    "today": ("Today", 1),
    "7": ("Last 7 days", 7),
    "30": ("Last 30 days", 30),
    "90": ("Last 90 days", 90),
}


@dataclass(frozen=True)
class Selection:
    #: A kind's name, with or without `/bits`. Empty for the one practised last.
    kind: str = ""
    period: str = "all"

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> "Selection":
        period = query.get("period") or "all"
        if period not in PERIODS:
            raise invalid("period", f"one of: {', '.join(PERIODS)}")
        return cls(query.get("kind", "").strip().lower(), period)

    @property
    def period_label(self) -> str:
        return PERIODS[self.period][0]

    def since(self, today: date) -> date:
        days = PERIODS[self.period][1]
        return today - timedelta(days - 1) if days else date.min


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
    walk: Walk
    headlines: list[Headline] = field(default_factory=list)
    sight: Sight = field(default_factory=Sight)
    pairs: list[digits.Pair] = field(default_factory=list)
    sections: dict[str, list[Chart]] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return kind_key(self.kind, self.bits)

    @property
    def charts(self) -> dict[str, Chart]:
        return {chart.name: chart for charts in self.sections.values() for chart in charts}


def build_report(
    player_id: int | None, selection: Selection, chosen: Preferences, today: date
) -> Report:
    history, since = History(player_id), selection.since(today)
    every_tally, every_game = history.tallies(), results(player_id)
    tallies = [tally for tally in every_tally if tally.day >= since]
    ended = [game for game in every_game if game.day >= since]
    # The one practised last comes first.
    tried = list(dict.fromkeys((tally.kind, tally.bits) for tally in reversed(every_tally)))
    kind, bits = _chosen(selection.kind, tried)
    skills, installed = history.skills(), kinds().get(kind)
    report = Report(
        answers=sum(tally.answers for tally in tallies),
        correct=sum(tally.correct for tally in tallies),
        games=len(ended),
        won=sum(game.won for game in ended),
        withheld=history.withheld(),
        kinds={kind_key(*pair): title_of(*pair) for pair in [*tried, (kind, bits)]},
        kind=kind,
        bits=bits,
        started=history.begun(),
        walk=walk(history, skills, every_tally, chosen, today),
    )
    on_path = {stone.key: stone.sight for stone in report.walk.stones}
    if installed:
        report.sight = on_path.get(report.key) or history.sight(installed, bits, chosen.target_ms)

    kept_up = [habit.calendar(*history.days(since), today)]
    ever = history.answers(kind, bits)
    if installed and (charts := _seeing(history, installed, report, len(ever), since)):
        report.sections["From counting to seeing"] = charts
    if latest := history.latest(kind, bits, since):
        answers, skill = ever[ever.day >= since.toordinal()], skills[latest[0].skill]
        profile = Profile(
            installed, bits, chosen.target_ms, skill, ever, answers, latest, report.sight
        )
        report.headlines = headlines(profile)
        report.sections["Learning curves"] = _curves(profile)
        report.sections["What you know"] = known = [mastery.mastery(profile)]
        if profile.kind and profile.in_digits:
            counts = digits.matrix(latest)
            report.pairs = digits.worst_pairs(counts)
            known += [digits.confusions(counts, len(latest)), digits.spokes(profile)]
            source = kind if bits == 8 else _on_bytes(profile.kind, tried)
            of_bytes = latest if bits == 8 else history.latest(source, 8, since) if source else []
            known.append(digits.byte_grid(of_bytes, title_of(source, 8)))
        kept_up.insert(0, habit.retention(ever, since.toordinal()))
    report.sections["Keeping it up"] = kept_up
    report.sections["The solitaire"] = [
        games.win_rate(ended),
        games.games_for_each_win(ended),
        games.misreadings(ended),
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


def _seeing(history: History, kind: Kind, report: Report, given: int, since: date) -> list[Chart]:
    charts, now, bits = [], report.sight, report.bits
    if now.answers:
        # The two lines share no answer.
        first = history.first_sight(kind, bits, min(AT_FIRST, given - now.answers))
        charts.append(seeing.slope(kind, now, first))
    thresholds = history.thresholds(kind.name, bits, since)
    # Nothing may require flash, so only someone who has tried it hears of its chart.
    return [*charts, seeing.flashes(thresholds)] if thresholds else charts


def _curves(profile: Profile) -> list[Chart]:
    answers, target = profile.answers, profile.target
    return [
        curves.by_practice(answers, curves.ACCURACY),
        curves.by_practice(answers, curves.TIME, target),
        outlook.forecast(profile),
        curves.by_date(answers, curves.ACCURACY),
        curves.by_date(answers, curves.TIME, target),
        curves.first_and_latest(answers),
    ]
