"""The 64 cards as a script, which is compressed and cached as no page can be."""

import json
from functools import cache

from flask import Blueprint, Response, request
from werkzeug import Response as AnyResponse

from game import DECK, draw_glyph

blueprint = Blueprint("deck", __name__)


@blueprint.get("/static/play/deck.js")
def script() -> AnyResponse:
    response = Response(_source(), mimetype="text/javascript")
    response.cache_control.no_cache = True
    response.add_etag()
    return response.make_conditional(request)


@cache
def _source() -> str:
    # Every card has a plug, which CSS shows or hides.
    cards = "".join(
        f'<span class="card {card.suit}" data-card="{card}" data-suit="{card.suit}" '
        f'data-digit="{card.value:X}">{draw_glyph(card, plugged=True)}</span>'
        for card in DECK
    )
    return f'document.getElementById("deck").innerHTML = {json.dumps(cards)};\n'
