"""A pupil's own progress page, for their teacher."""

from dataclasses import replace

from flask import Response, url_for

from trainer.classroom.blueprints import class_pages, this_class
from trainer.classroom.pupils import places
from trainer.classroom.pupils.places import Member
from trainer.learning.preferences import Preferences, preferences
from trainer.progress.showing import Onlooker, progress_chart, progress_page


@class_pages.get("/pupils/<id:place_id>/progress")
def pupil_progress(place_id: str) -> str:
    pupil = places.member(this_class(), place_id)
    back = url_for(".pupil", place_id=place_id), f"Their page in {this_class().name}"
    return progress_page(pupil.player, Onlooker(pupil.label, *back), _as_class_judges(pupil))


@class_pages.get("/pupils/<id:place_id>/progress/charts/<name>.<any(svg, png):suffix>")
def pupil_chart(place_id: str, name: str, suffix: str) -> Response:
    pupil = places.member(this_class(), place_id)
    return progress_chart(pupil.player, name, suffix, _as_class_judges(pupil))


def _as_class_judges(pupil: Member) -> Preferences:
    return replace(preferences(pupil.player), target_ms=pupil.place.target_ms)
