"""Deals whose openings and wins were worked out apart from the project."""

import json
from pathlib import Path

DEALS = json.loads((Path(__file__).parents[1] / "data" / "deals.json").read_text())
WINS = {win["deal"]: win["moves"].split() for win in DEALS["wins"]}
SHORTEST_WIN = min(WINS, key=lambda deal: len(WINS[deal]))
