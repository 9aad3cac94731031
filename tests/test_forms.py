"""Crawls the pages, and sends junk in each field of every form and link. EXAMPLES sends more."""

import os
import re
from dataclasses import replace
from html.parser import HTMLParser
from random import Random
from urllib.parse import parse_qsl, urljoin, urlsplit

from tests.classroom.school import Class, Pupil

JUNK = ["", "\0", "-1", "²", "1e999", "9" * 30, "9" * 5000, "9999-12-31", "0001-01-01", "a/b:c"]
JUNK += ["<script>'\"{{7}}%s\r\n💥"]
EXAMPLES = min(len(JUNK), int(os.environ.get("EXAMPLES", 1)))
#: These end the state that the other forms need, so they go last.
FINAL = re.compile("delete|remove|archive|/move|sign-out|sign-in")


class Requests(HTMLParser):
    """What a page offers to send, as (method, path, fields)."""

    def __init__(self, url, page):
        super().__init__()
        self.url, self.found, self.fields, self.select = url, [], {}, None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in ("a", "form"):
            parts = urlsplit(urljoin(self.url, given.get("href") or given.get("action") or ""))
            fields = dict(parse_qsl(parts.query))
            if not parts.netloc and given.get("method") != "dialog":
                self.found.append((given.get("method", "get"), parts.path, fields))
            self.fields = fields if tag == "form" else self.fields
        elif (
            tag in ("input", "textarea", "button")
            and given.get("name", "csrf_token") != "csrf_token"
        ):
            self.fields.setdefault(
                given["name"], given.get("value") or "12" * ("required" in given)
            )
        elif tag == "select":
            self.select = given["name"]
        elif tag == "option":
            self.fields.setdefault(self.select, given.get("value", ""))


def crawl(app, visitor, pages):
    """One request for each route and set of fields that `visitor` can reach from `pages`."""
    routes, found = app.url_map.bind(""), {}
    while pages:
        page = pages.pop()
        for method, path, fields in Requests(page.request.path, page.text).found:
            key = routes.match(path, method.upper())[0], method, tuple(fields), fields.get("task")
            if key not in found and "chart" not in key[0].rpartition(".")[2].split("_"):
                found[key] = method, path, fields
                reply = method == "get" and visitor.get(path, query_string=fields)
                pages += [reply] if reply and reply.mimetype == "text/html" else []
    return sorted(found.values(), key=lambda request: bool(FINAL.search(request[1])))


def send_junk(visitor, requests, rng):
    for method, path, fields in requests:
        for name in fields:
            for junk in rng.sample(JUNK, EXAMPLES):
                sent = fields | {name: junk}
                if method == "post":
                    reply = visitor.form(path, **sent)
                else:
                    reply = visitor.get(path, query_string=sent)
                assert reply.status_code < 500, (path, name, junk)
                assert "<script>'" not in reply.text or reply.mimetype != "text/html", (path, name)


def test_no_field_of_any_form_or_link_breaks_a_page(make_app, settings):
    app = make_app(replace(settings, rate_limits=False))
    room, stranger = Class(app), Pupil(app)
    pupil = room.join("Sam Lee")
    drill = pupil.work(room.assign("check"), 2)
    room.assign("drill")
    pupil.play(pupil.start_game(), ["deal"])
    for visitor, pages in [
        (stranger, [stranger.get("/join"), stranger.form(f"/join/{room.code}", name="Sam Lee")]),
        (pupil, [pupil.get(f"/drills/{drill}"), pupil.get("/")]),
        (room.teacher, [room.get(), room.form("/list", names="Name,ID\nAl Ek,1")]),
    ]:
        requests = crawl(app, visitor, pages)
        assert len(requests) > 15
        send_junk(visitor, requests, Random(1))
        # Nor has anything been stored that breaks a page later.
        for method, path, fields in requests:
            assert method == "post" or visitor.get(path, query_string=fields).status_code < 500
