"""Crawls the pages, and sends hostile text and junk in each field of every form and link.

Each field gets one kind of junk, or as many as EXAMPLES says.
"""

import os
import re
from dataclasses import replace
from html.parser import HTMLParser
from io import BytesIO
from random import Random
from urllib.parse import parse_qsl, urljoin, urlsplit

import pytest

from tests.classroom.school import Class, Pupil
from tests.support.visitor import PASSWORD

#: Short and printable, so that it is accepted as a name, stored, and shown on other pages.
HOSTILE = "<hx>\" hx=x{{731*137}}x'%s💥"
AS_MARKUP, AS_TEMPLATE, AS_TEXT = re.compile(r'<hx>|(?<!\\)" hx='), "x100147x", "&lt;hx&gt;"
JUNK = ["", "\0", "-1", "²", "1e999", "9" * 30, "9" * 5000, "9999-12-31", "0001-01-01", "a/b:c"]
JUNK += ["a\r\nb", "{% x"]
EXAMPLES = min(len(JUNK), int(os.environ.get("EXAMPLES", 1)))
#: These end the state that the other forms need, so they go last.
FINAL = re.compile("delete|remove|archive|/move|/merge|/leave|sign-out|sign-in")


class Upload(str):
    """The value of a file field, which is sent as both the file's name and its contents."""


class Requests(HTMLParser):
    """What a page offers to send, as (method, path, fields)."""

    def __init__(self, url, page):
        super().__init__()
        self.url, self.found, self.fields, self.select = url, [], {}, None
        self.method = None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if "formaction" in given and "form" not in given:
            path = urlsplit(urljoin(self.url, given["formaction"])).path
            self.found.append((given.get("formmethod", self.method), path, self.fields))
        if tag in ("a", "form"):
            parts = urlsplit(urljoin(self.url, given.get("href") or given.get("action") or ""))
            fields = dict(parse_qsl(parts.query))
            if not (parts.scheme or parts.netloc) and given.get("method") != "dialog":
                self.found.append((given.get("method", "get"), parts.path, fields))
            if tag == "form":
                self.method, self.fields = given.get("method", "get"), fields
        elif tag in ("input", "textarea", "button") and given.get("name") not in (
            None,
            "csrf_token",
            "page_for",
        ):
            blank = {"password": PASSWORD, "file": Upload()}.get(given.get("type"))
            value = given.get("value") or "12" * ("required" in given)
            self.fields.setdefault(given["name"], value if blank is None else blank)
        elif tag == "select":
            self.select = given.get("name")
        elif tag == "option" and self.select:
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
    return list(found.values())


def send(visitor, method, path, fields, /, **changed):
    """Returns the page that results, which must show any hostile text as text."""
    sent = fields | changed
    for name in changed:
        if isinstance(fields[name], Upload):
            sent[name] = BytesIO(sent[name].encode()), sent[name]
    if method == "post":
        data = {"csrf_token": visitor.token(), **sent}
        reply = visitor.client.post(path, data=data, follow_redirects=HOSTILE in changed.values())
    else:
        reply = visitor.get(path, query_string=sent, follow_redirects=True)
    page, where = reply.data.decode(errors="replace"), (path, changed)
    assert reply.status_code < 500, where
    assert AS_TEMPLATE not in page, where
    assert not (reply.mimetype in ("text/html", "image/svg+xml") and AS_MARKUP.search(page)), where
    return reply


def try_each_field(visitor, requests, rng):
    for method, path, fields in requests:
        for name in fields:
            for junk in rng.sample(JUNK, EXAMPLES):
                send(visitor, method, path, fields, **{name: junk})
        for name in fields:
            accepted = send(visitor, method, path, fields, **{name: HOSTILE}).history
            if accepted and method == "post" and not isinstance(fields[name], Upload):
                # Or the next field's turn would store the harmless value again.
                fields = fields | {name: HOSTILE}


@pytest.mark.slow
def test_no_field_of_any_form_or_link_breaks_a_page(make_app, settings):
    app = make_app(replace(settings, rate_limits=False))
    room, stranger = Class(app), Pupil(app)
    pupil = room.join("Sam Lee")
    drill = pupil.work(room.assign("check"), 2)
    room.assign("drill")
    pupil.play(pupil.start_game(), ["deal"])
    rng, endings = Random(1), []
    for visitor, pages in [
        (stranger, [stranger.get("/join"), stranger.form(f"/join/{room.code}", name="Sam Lee")]),
        (pupil, [pupil.get(f"/drills/{drill}"), pupil.get("/")]),
        (room.teacher, [room.get(), room.form("/list", names="Name,ID\nAl Ek,1")]),
    ]:
        requests = crawl(app, visitor, pages)
        assert len(requests) > 15
        final = [request for request in requests if FINAL.search(request[1])]
        try_each_field(visitor, [r for r in requests if r not in final], rng)
        # What has been stored, by them or by those before them, now appears on other pages.
        later = [send(visitor, *request).data for request in requests if request[0] == "get"]
        assert sum(AS_TEXT.encode() in page for page in later) > 3 or visitor is not room.teacher
        endings.append((visitor, final))
    for visitor, final in endings:
        try_each_field(visitor, final, rng)
