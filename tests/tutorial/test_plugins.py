"""Broken and clashing plug-ins, and the command that finds them."""

import re
import sys
from textwrap import dedent

import pytest
from click.testing import CliRunner
from sqlalchemy import delete, select

from tests.classroom.school import Class
from tests.support.visitor import Visitor
from trainer.accounts.tables import Player
from trainer.cli import main
from trainer.core.site import db, site, writing
from trainer.drills import catalogue
from trainer.plugins import Block, Kind
from trainer.plugins.loading import load
from trainer.plugins.owners import NameOwner
from trainer.plugins.sources import find_sources
from trainer.practice import kinds
from trainer.tutorial import find_section
from trainer.tutorial.ticks import record_try, ticks_of

KIND = """
from trainer.plugins import *
class Mine(Kind):
    name, title, parts = "mine", "Mine", ["1", "2"]
    def make(self, draw, bits): return draw.part()
    def ask(self, item, bits, aided): return Question("Copy.", item, int(item), Notation(10))
    def explain(self, item, bits, given): return Explanation("Copy it.")
@hookimpl
def drill_kinds(): return [Mine()]
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays out a module with an entry point, as an installer would."""

    def install_(source):
        info = tmp_path / "site" / "mine-1.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text("Name: mine\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[hexspoke]\nmine = mine\n")
        (info.parent / "mine.py").write_text(dedent(source).lstrip("\n"))
        monkeypatch.syspath_prepend(info.parent)

    yield install_
    sys.modules.pop("mine", None)


@pytest.fixture
def run(tmp_path):
    def run_(*args):
        return CliRunner().invoke(main, ["plugins", *map(str, args), "--data", str(tmp_path)])

    return run_


@pytest.mark.parametrize(
    ("source", "line", "says"),
    [
        ("x = 1\ndef (", 2, "SyntaxError"),
        ("import nothing_of_the_kind", 1, "ModuleNotFoundError"),
        ("import segno\nsegno.make('', version=99)", 2, "Unsupported version"),
        ("import sys\nsys.exit(3)", 2, "SystemExit"),
        ("def lessons(): return []", None, "no @hookimpl"),
        (KIND.replace("def drill_kinds", "def drills_kinds"), 7, "Did you mean “drill_kinds”?"),
        (KIND.replace("[Mine()]", "[Mine(), 1 / 0]"), 8, "ZeroDivisionError"),
        (KIND.replace("[Mine()]", "[Mine]"), 2, "instances of Kind"),
        (KIND.replace("drill_kinds", "figure_types"), None, "must return a dict"),
        (KIND.replace('"mine"', '"value"'), 2, "“hexspoke” already has a drill called “value”"),
        (KIND.replace('"mine"', '"My drill"'), 2, "lower-case"),
        (KIND.replace("int(item)", "{'1': 1}[item]"), 5, "KeyError"),
        (KIND.replace("int(item)", "-1"), 2, "no sign"),
        (KIND.replace("draw.part()", "draw.part() + '0'"), 2, "not in parts"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and "\n" not in value else "",
)
def test_a_broken_package_is_located_and_left_out(install, tmp_path, source, line, says):
    install(source)
    [mine] = [plugin for plugin in load(find_sources(tmp_path / "none")) if plugin.mistakes]
    [mistake] = mine.mistakes
    assert mine.kinds == [] and says in mistake.message and mistake.line == line
    assert "mine" in str(mistake.file)


@pytest.mark.parametrize(
    "answer",
    [
        "int(item), Quantity('kB')",
        "item, Choice('12')",
        "item, Text()",
        "(item, 1), Several({'A': Text(), 'B': Notation(2)})",
    ],
)
def test_a_plug_in_may_ask_for_any_type_of_answer(install, tmp_path, answer):
    install(KIND.replace("int(item), Notation(10)", answer))
    mine = load(find_sources(tmp_path / "none"))[-1]
    assert (mine.mistakes, [kind.name for kind in mine.kinds]) == ([], ["mine"])


def test_the_app_starts_and_says_what_it_left_out(install, settings, make_app):
    install("raise RuntimeError('no')")
    for name, text in {"a/rules.md": "# Mine", "a/ours.md": "# A", "b/Ours.md": "# B"}.items():
        (settings.plugins / name).parent.mkdir(parents=True, exist_ok=True)
        (settings.plugins / name).write_text(text)
    app = make_app(settings)
    with app.app_context():
        said = "\n".join(line for say in site().registry.announcements for line in say())
    assert "mine.py:1: RuntimeError: no" in said
    assert "rules.md:1: “hexspoke” already has" in said and "Ours.md:1: “a” already has" in said
    assert "<h1>The rules</h1>" in Visitor(app).get("/tutorial/rules").text
    assert "<h1>A</h1>" in Visitor(app).get("/tutorial/ours").text


def test_a_users_names_outlast_new_built_in_ones(install, settings, make_app, monkeypatch):
    class Newer(Kind):
        name, title, parts, lesson = "mine", "Ours", ["7"], "hex"
        make = ask = explain = None

    monkeypatch.setattr(kinds, "BUILT_IN", [*kinds.BUILT_IN, Newer()])
    install(
        KIND + "@hookimpl\ndef figure_types(): return {'steps': lambda block: Figure('Stairs')}"
    )
    settings.plugins.mkdir(parents=True)
    (settings.plugins / "hex.md").write_text("# Witchcraft\n::: steps\n:::")
    app = make_app(settings)
    visitor = Visitor(app)

    theirs, ours = (visitor.get(f"/tutorial/{slug}").text for slug in ("hex", "hexspoke-hex"))
    assert "<h1>Witchcraft</h1>" in theirs and "Stairs" in theirs
    assert "<h1>Hexadecimal</h1>" in ours and "Next step" in ours and "kind=hexspoke-mine" in ours
    assert '<a href="/tutorial/hexspoke-hex">hex</a>' in visitor.get("/tutorial/colour").text
    assert visitor.start_drill("mine")["questions"][0]["prompt"].startswith("Copy.")
    with app.app_context():
        assert catalogue.kinds()["hexspoke-mine"].skill != catalogue.kinds()["mine"].skill
        said = "\n".join(line for say in site().registry.announcements for line in say())
    checked = CliRunner().invoke(main, ["plugins", "check", "--data", str(settings.data)])
    assert checked.exit_code == 0
    for told in (said, checked.output):
        assert sorted(re.findall("is “hexspoke-(.*?)” here", told)) == ["hex", "mine", "steps"]


LESSON = "# Mine\n\n::: question\nask: One and one?\nanswer: 2\n:::\n"


def finish(app, slug):
    """As the one player."""
    with app.app_context(), writing() as session:
        player, section = session.scalars(select(Player)).one(), find_section(slug)
        for name in section.exercises:
            record_try(player, section, name, correct=True)


def finished(app):
    """The titles of that player's finished lessons."""
    with app.app_context():
        ticks = ticks_of(db().scalars(select(Player)).one())
        return {find_section(slug).title for slug in ticks.completed}


@pytest.mark.parametrize("owners_stored", [True, False])
@pytest.mark.parametrize("ours_first", [True, False])
def test_ticks_stay_with_their_lesson(settings, make_app, ours_first, owners_stored):
    def restart(*, with_mine):
        mine.write_text(LESSON) if with_mine else mine.unlink(missing_ok=True)
        return make_app(settings)

    (mine := settings.plugins / "adding.md").parent.mkdir(parents=True)
    app = restart(with_mine=not ours_first)
    Visitor(app).start_drill()
    finish(app, "adding")
    [first] = finished(app)
    if not owners_stored:
        with app.app_context(), writing() as session:
            session.execute(delete(NameOwner))

    app = restart(with_mine=ours_first)
    assert finished(app) == ({first} if ours_first else set())
    finish(app, "adding")
    both = finished(restart(with_mine=True))
    assert (len(both), "Mine" in both) == (2, True)
    assert finished(restart(with_mine=False)) == both - {"Mine"}


def test_set_work_stays_with_its_lesson(settings, make_app):
    room = Class(make_app(settings))
    sam, work = room.join("Sam Lee"), room.assign("sections", slug=["adding"])
    settings.plugins.mkdir()
    (settings.plugins / "adding.md").write_text(LESSON)
    room.app = make_app(settings)
    for visitor in (sam, room.teacher):
        visitor.client.application = room.app
    assert sam.start(work).location == "/tutorial/hexspoke-adding"
    room.assign("sections", slug=["adding"])
    room.finish_section("adding")
    assert room.marks()["Sam Lee"] == ["", "Not started", "100", "Done"]
    room.finish_section("hexspoke-adding", guessing=True)
    assert room.marks()["Sam Lee"] == ["0", "Done", "100", "Done"]


@pytest.mark.parametrize("ours_first", [True, False])
def test_a_drill_keeps_the_name_that_it_had_first(install, settings, make_app, ours_first):
    def names_by_whether_mine():
        with make_app(settings).app_context():
            found = catalogue.kinds().items()
            return {kind.title == "Mine": name for name, kind in found if name.endswith("overflow")}

    if ours_first:
        make_app(settings)
    install(KIND.replace('"mine"', '"overflow"'))
    ours = "overflow" if ours_first else "hexspoke-overflow"
    assert names_by_whether_mine() == {
        False: ours,
        True: "plug-in-overflow" if ours_first else "overflow",
    }
    sys.modules["mine"].drill_kinds = None
    assert names_by_whether_mine() == {False: ours}


def test_of_two_plug_ins_the_one_that_was_here_first_keeps_a_name(settings, make_app):
    for folder in "ba":
        (settings.plugins / folder).mkdir(parents=True)
        (settings.plugins / folder / "ours.md").write_text(f"# From {folder}")
        assert "<h1>From b</h1>" in Visitor(make_app(settings)).get("/tutorial/ours").text


def test_a_kind_that_fails_only_later_breaks_no_other_page(
    install, settings, make_app, monkeypatch
):
    install(KIND)
    visitor = Visitor(make_app(settings))
    done, waiting = visitor.start_drill("mine", length=4), visitor.start_drill("mine")
    visitor.do_drill(done, lambda question: "9")
    for method in ("make", "ask", "explain", "judge"):
        monkeypatch.setattr(sys.modules["mine"].Mine, method, lambda *_: 1 / 0)
    refused = visitor.answer(waiting, waiting["questions"][0], "1")
    assert refused.status_code == 409 and "plug-in" in refused.json["error"]["message"]
    for page in ("/", "/drills", "/progress", "/progress?kind=mine", f"/drills/{done['id']}"):
        assert visitor.get(page).status_code == 200, page


def test_the_starter_is_listed_checks_clean_and_is_never_overwritten(run, tmp_path):
    assert "/tutorial/my-topic" in run("new", "My topic").output
    assert "lesson   my-topic: My topic (1 exercise)" in run().output
    assert run("check").exit_code == 0
    assert "already" in run("new", "my-topic").stderr and "already" in run("new", "rules").stderr
    assert "a name of" in run("new", "../").stderr


def test_the_starter_package_works(run, install, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new", "twice", "--package").exit_code == 0
    monkeypatch.syspath_prepend(tmp_path / "hexspoke-twice")
    assert 'twice = "hexspoke_twice"' in (tmp_path / "hexspoke-twice/pyproject.toml").read_text()
    install("from hexspoke_twice import drill_kinds, lessons")
    checked = run("check", "mine")
    assert checked.exit_code == 0 and "drills   twice" in checked.output
    assert "Install it" in run("check", "hexspoke-twice").stderr


@pytest.mark.parametrize(
    "wanted", ["mine", "plugins/mine", "plugins/mine/a.md", "draft", "draft/b.md"]
)
def test_check_takes_a_name_a_folder_or_a_file(run, tmp_path, monkeypatch, wanted):
    monkeypatch.chdir(tmp_path)
    for file in (tmp_path / "plugins/mine/a.md", tmp_path / "draft/b.md"):
        file.parent.mkdir(parents=True)
        file.write_text("# A\n\nSee [this](/tutorial/rulez).\n\n::: glyph\nbyte: XY\n:::\n")
    checked = run("check", wanted)
    assert checked.exit_code == 1 and "2 mistakes" in checked.stderr
    assert sorted(re.findall(r"\.md:(\d+): ", checked.stdout)) == ["3", "6"]


def test_check_says_when_it_cannot_find_the_plug_in(run):
    checked = run("check", "hexspok")
    assert checked.exit_code == 1 and "Did you mean “hexspoke”?" in checked.stderr


def test_a_plug_ins_own_tests_can_make_a_block():
    block = Block("says: *<b>*", 1)
    assert block.get("says", block.inline) == "<em>&lt;b&gt;</em>"
