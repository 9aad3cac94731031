"""Which questions a mix asks."""

from collections import Counter
from random import Random

from trainer.classroom.assignment_types import papers
from trainer.classroom.assignments.lessons import LESSONS
from trainer.drills.catalogue import checked_topics, ready_mixes
from trainer.marking.topics import ENOUGH
from trainer.practice.model import VALUES


def untested(topics, length):
    """The topics that get too few questions for a level, and the sorts of question left out."""
    asked = papers.items(topics, length, papers.new_secret(), 0, Random(0))
    assert len(asked) == length
    missing = []
    for at, topic in enumerate(topics):
        items = [item for index, item in asked if index == at]
        if len(items) < ENOUGH:
            missing.append(topic.key)
        if topic.kind.parts != VALUES:
            met = {part for item in items for part, _ in topic.kind.judge(item, topic.bits, None)}
            missing += [f"{topic.key}: {part}" for part in topic.kind.parts if part not in met]
    return missing


def test_every_test_and_closing_check_asks_each_sort_of_question_in_its_topics(app):
    with app.app_context():
        for lesson in LESSONS.values():
            for one in lesson.activities:
                if one.role in ("test", "check"):
                    assert untested(one.asks(), one.assignment(lesson.name).length) == [], one.title


def test_a_mix_with_no_length_given_covers_its_topics(room):
    with room.app.app_context():
        mixes = {name: checked_topics(name) for name in ready_mixes()}
    for name, topics in mixes.items():
        room.assign("check", kind=name, length="")
        assert untested(topics, room.assignments[-1].length) == [], name


def test_a_short_mix_is_even_and_a_long_one_too(app):
    with app.app_context():
        topics = checked_topics("bin-dec/8,twos,file-size")
    for length, shares in {6: [2, 2, 2], 9: [3, 3, 3], 13: [3, 4, 6], 21: [7, 7, 7]}.items():
        asked = papers.items(topics, length, papers.new_secret(), 0, Random(0))
        assert Counter(index for index, _ in asked) == dict(enumerate(shares))


def test_a_mix_that_was_set_with_a_release_keeps_its_questions(app):
    """The largest secret that a release could draw, and the items that it made from it."""
    with app.app_context():
        topics = checked_topics("bin-dec/8,twos,file-size")
    asked = sorted(papers.items(topics, 12, 10**6 + 2**48 - 1, 0, Random(0)))
    assert [item for _, item in asked] == [
        *("93", "A8", "D7", "F2"),
        *("read negative:EC", "read positive:19", "write negative:90", "write positive:07"),
        *("sound, backwards:2:0:0:44100:5:24:1", "sound:2:-1:0:8000:6:4:1"),
        *("text, backwards:3:0:0:7500:8", "text:3:-1:0:3750:8"),
    ]
