"""Which part of a history to show."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from trainer.core.body import invalid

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
