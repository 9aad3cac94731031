"""Lists of pupils in order of family name."""

import re

from tests.classroom.school import credentials, sent_by

BY_GIVEN = ["Al Zorn", "Mina van Berg", "Zoe Abbot"]


def names_on(response):
    return list(dict.fromkeys(re.findall("|".join(BY_GIVEN), response.text)))


def test_pupils_and_their_cards_sort_by_family_name(room):
    room.add_list("\n".join(BY_GIVEN))
    by_family = ["Zoe Abbot", "Mina van Berg", "Al Zorn"]
    assert names_on(room.get("/pupils")) == names_on(room.get("/cards")) == BY_GIVEN
    assert 'href="?sort=family">Sort by family name' in room.get("/pupils").text

    pupils = room.get("/pupils?sort=family")
    choosing = room.get(re.search(r'/cards[^"]*', pupils.text)[0])
    cards = room.form(
        re.search(r'action="[^"]*(/cards[^"]*)', choosing.text)[1], **sent_by(choosing)
    )
    assert names_on(pupils) == names_on(choosing) == names_on(cards) == by_family
    assert [login for login, _ in credentials(cards)] == [name.lower() for name in by_family]
