"""What a drill's summary says was gained, and the one step that it offers."""

import html
import re

from tests.progress.histories import wrong


def done(visitor, respond=lambda question: question["expected"], ms=900, kind="value", **fields):
    drill = visitor.start_drill(kind, **fields)
    visitor.do_drill(drill, respond, ms=ms)
    return f"/drills/{drill['id']}"


def gains(visitor, url):
    found = re.findall('<p class="gain">(.*?)</p>', visitor.get(url).text)
    return [" ".join(re.sub("<[^>]+>", "", gain).split()) for gain in found]


def next_step(visitor, url):
    """Its label and address. It is the only button that is not folded away."""
    shown = re.sub("(?s)<details.*</details>", "", visitor.get(url).text)
    [(address, label)] = re.findall('<a class="button[^>]* href="([^"]+)">([^<]+)', shown)
    return label, html.unescape(address)


def test_newly_fluent_is_said_once_and_stays_true(visitor):
    def fluent():
        parts = visitor.json("/api/v1/skills/value")["parts"]
        return {value for value, state in parts.items() if state == "fluent"}

    first = done(visitor, length=3)
    said = {first: ["Right for the first time: 1, 2, 4"]}
    for _ in range(9):
        before, url = fluent(), done(visitor, length=5)
        said[url] = gains(visitor, url)
        named = re.findall("Newly fluent: ([^.]*)", ".".join(said[url]))
        assert named == ([", ".join(sorted(fluent() - before))] if fluent() - before else [])
    assert len(fluent()) > 3
    done(visitor, wrong, length=8)
    assert {url: gains(visitor, url) for url in said} == said


def test_a_miss_put_right_is_a_gain_and_a_miss_is_none(visitor):
    assert gains(visitor, done(visitor, wrong, length=4)) == []
    [gain] = gains(visitor, done(visitor, length=1))
    assert re.fullmatch("Missed before, and now right: [1248]", gain)


def test_a_best_time_must_beat_every_fair_drill_before_it(visitor):
    def best(ms, **how):
        url = done(visitor, ms=ms, **{"length": 12, **how})
        return [gain for gain in gains(visitor, url) if "best" in gain]

    assert best(5000) == best(6000) == best(5500) == best(4990) == []
    assert best(3000, focus=["1"]) == best(3000, length=3) == []
    assert best(3000, respond=lambda q: q["expected"] if q["number"] % 3 else wrong(q)) == []
    assert best(4000) == ["Your best time yet: 4.0 s, down from 5.0 s"]


def test_there_is_one_next_step(visitor):
    value = "/drills/new?kind=value&bits=4"
    assert next_step(visitor, done(visitor, length=2)) == ("Carry on", value)
    assert next_step(visitor, done(visitor, wrong, length=4)) == ("Practise this topic", value)
    assert next_step(visitor, done(visitor, kind="twos", length=1))[0] == "Again"
    after_five_minutes = done(visitor, ms=300_000, length=1)
    assert next_step(visitor, after_five_minutes)[1].startswith("/play?")
