"""An Anki package, with a deck for each topic and a card for each question."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from hashlib import sha256
from io import BytesIO
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile

import genanki
from markupsafe import Markup

from trainer.practice.export.questions import Exported, Pictures, paragraph

# Anki replaces a note only with a newer one. A fixed date keeps what a learner has edited.
_WRITTEN = datetime(2025, 1, 1, tzinfo=UTC).timestamp()


def write_deck(questions: Sequence[Exported]) -> bytes:
    """Importing it again adds nothing, since a note's id comes from its topic and item alone."""
    model, pictures = _model(), Pictures()
    decks: dict[str, genanki.Deck] = {}
    for place, each in enumerate(questions):
        name = f"Hexspoke::{each.topic.title}"
        fields = [str(each.asked(pictures) + _how_to_answer(each)), str(each.worked(pictures))]
        guid = genanki.guid_for("hexspoke", each.topic.key, each.item)
        deck = decks.setdefault(name, genanki.Deck(_id(name), name))
        deck.add_note(genanki.Note(model, fields, guid=guid, due=place))
    return _packed(genanki.Package(list(decks.values())), pictures.files)


def _how_to_answer(exported: Exported) -> Markup:
    if exported.question.switches:
        return paragraph("Sketch the glyph, or picture it.")
    hints = ([blank.label, " · ".join(blank.options)] for blank in exported.blanks)
    return Markup().join(paragraph(": ".join(filter(None, hint))) for hint in hints if any(hint))


def _model() -> genanki.Model:
    """Other fields or templates would need another name, or old notes could not be matched."""
    name, back = "Hexspoke", '{{FrontSide}}<hr id="answer">{{Answer}}'
    return genanki.Model(
        _id(name),
        name,
        fields=[{"name": "Question"}, {"name": "Answer"}],
        templates=[{"name": "Card", "qfmt": "{{Question}}", "afmt": back}],
        css=".card { font: 20px sans-serif; text-align: center; }",
    )


def _id(name: str) -> int:
    return int.from_bytes(sha256(name.encode()).digest()[:5])


def _packed(package: genanki.Package, files: dict[str, bytes]) -> bytes:
    """In memory: genanki's own `write_to_file` leaves a temporary file behind each time."""
    with closing(sqlite3.connect(":memory:")) as database:
        package.write_to_db(database.cursor(), _WRITTEN, count(int(_WRITTEN * 1000)))
        database.commit()
        collection = database.serialize()
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("collection.anki2", collection)
        archive.writestr("media", json.dumps(dict(enumerate(files))))
        for number, content in enumerate(files.values()):
            archive.writestr(str(number), content)
    return packed.getvalue()
