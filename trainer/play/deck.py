"""The 64 cards: as a script, which is compressed and cached as no page can be, and on paper."""

import json
from functools import cache

from flask import Blueprint, Response, render_template, request
from werkzeug import Response as AnyResponse

from game import DECK, draw_glyph
from trainer.play.faces import EVERY_FACE, SPOKES, faces_of
from trainer.play.tables import FACES, GLYPH
from trainer.play.views import chosen

# Apart from the game's blueprints, which a teacher may close.
blueprint = Blueprint("deck", __name__)


@blueprint.get("/worksheets/cards")
def cut_out() -> str:
    faces = chosen("faces", FACES) or GLYPH
    return render_template("play/cards.html", deck=DECK, faces=faces, face_of=faces_of(faces, 1))


@blueprint.get("/static/play/deck.js")
def script() -> AnyResponse:
    response = Response(_source(), mimetype="text/javascript")
    response.cache_control.no_cache = True
    response.add_etag()
    return response.make_conditional(request)


@cache
def _source() -> str:
    # Every glyph has a plug, which CSS shows or hides.
    cards = "".join(
        f'<span class="card {card.suit}" data-card="{card}" data-face="{face.name}" '
        f'data-suit="{card.suit}" data-digit="{card.value:X}">'
        f"{draw_glyph(card, plugged=True) if face is SPOKES else face.draw(card)}</span>"
        for face in EVERY_FACE
        for card in DECK
    )
    return f'document.getElementById("deck").innerHTML = {json.dumps(cards)};\n'
