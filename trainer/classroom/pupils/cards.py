"""The former names of the pages in `handouts`, for the templates that still use them."""

from trainer.classroom.blueprints import class_pages
from trainer.classroom.pupils import handouts

class_pages.add_url_rule("/cards", "choose_cards", handouts.choose_handouts, build_only=True)
class_pages.add_url_rule("/cards", "make_cards", handouts.make_handouts, build_only=True)
