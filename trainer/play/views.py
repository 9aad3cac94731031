"""The table, the list of past games, their replays, and the links that lead to them."""

from collections.abc import Collection, Iterator

from flask import render_template, request, url_for
from sqlalchemy import func, select

from game import LAST_DEAL, Card, Grade, grade_of
from trainer.accounts.visitor import current_player
from trainer.core.body import invalid, typed_number
from trainer.core.forms import Form, NumberField
from trainer.core.pages import feature, plural
from trainer.core.registry import NextStep
from trainer.core.site import db
from trainer.play import games, readings
from trainer.play.coach import coach
from trainer.play.faces import EVERY_FACE, faces_of
from trainer.play.positions import Json, faces_json, game_json, steps_json
from trainer.play.tables import CLASSIC, COACHED, COUNTED, FACES, GLYPH, MODES, WON, Game

PER_PAGE = 50
blueprint = feature("play")
blueprint.context_processor(lambda: {"grades": Grade, "table_url": table_url})


class DealForm(Form):
    deal = NumberField("Deal number", 1, LAST_DEAL, "A deal number")


@blueprint.get("/play")
def table() -> str:
    """Only shows. If there is no game to resume, the page asks for one."""
    typed = request.args.get("deal", "").strip()
    deal = typed_number(typed, 1, LAST_DEAL, "A deal number") if typed else None
    grade = chosen("grade", list(Grade))
    short = chosen("short", ("0", "1")) == "1"
    mode = chosen("mode", MODES) or (COACHED if grade or short else CLASSIC)
    wanted: Json = {"mode": mode, "deal": deal}
    if faces := chosen("faces", FACES):
        wanted["faces"] = faces
    if mode == COACHED:
        wanted |= {"grade": grade, "short": short}
        coach().warm_up()
    player = current_player()
    waiting = games.waiting_games(player.id, mode) if player else ()
    game = next((game for game in waiting if _answers(game, wanted)), None)
    faces = faces or (game.faces if game and game.faces != GLYPH else None)
    start = {"game": game and game_json(game), "wanted": wanted}
    return render_template("play/table.html", start=start, coached=mode == COACHED, faces=faces)


def chosen(name: str, choices: Collection[str]) -> str | None:
    """From the address."""
    typed = request.args.get(name, "").strip().lower()
    if typed and typed not in choices:
        raise invalid(name, f"one of: {', '.join(choices)}")
    return typed or None


def _answers(game: Game, wanted: Json) -> bool:
    """Whether a waiting game is what the address asks for. With no particulars, any is."""
    deal, grade, short = wanted["deal"], wanted.get("grade"), wanted.get("short", False)
    if game.faces != wanted.get("faces", GLYPH if deal else game.faces):
        return False
    if deal:
        return (game.deal, game.short) == (deal, short)
    if grade or short:
        return game.short == short and grade in (None, grade_of(game.deal))
    return True


@blueprint.get("/games")
def past_games() -> str:
    page = typed_number(request.args.get("page", "1"), 1, 1_000_000, "A page")
    player = current_player()
    own = Game.player_id == (player.id if player else None)
    latest = select(Game.faces).where(own).order_by(Game.started_at.desc()).limit(1)
    wins = func.count().filter(Game.status == WON)
    tally = select(Game.mode, Game.faces, wins, func.count()).where(own, COUNTED)
    past = select(Game).where(own, COUNTED)
    past = past.order_by(Game.ended_at.desc()).offset((page - 1) * PER_PAGE).limit(PER_PAGE + 1)
    found = db().scalars(past).all()
    return render_template(
        "play/games.html",
        games=found[:PER_PAGE],
        page=page,
        more=len(found) > PER_PAGE,
        waiting=_games_in_progress(),
        faces=chosen("faces", FACES) or db().scalar(latest) or GLYPH,
        tally=sorted(db().execute(tally.group_by(Game.mode, Game.faces))),
        form=DealForm(),
    )


@blueprint.get("/games/<id:game_id>")
def replay(game_id: str) -> str:
    game = games.own_game(game_id, current_player())
    wrong = readings.misreadings(game)
    return render_template(
        "play/replay.html",
        game=game,
        steps=steps_json(games.position_of(game, ()), games.moves_of(game)),
        # The same slip twice at one turn is listed once.
        misreadings={(slip.number, slip.item, slip.given): slip for slip in wrong}.values(),
        misread_values={
            face: sorted(
                {value for slip in wrong if slip.skill == face.skill for value, _ in slip.parts}
            )
            for face in EVERY_FACE
        },
        face_of=faces_of(game.faces, game.deal),
        face_names=faces_json(game),
        card=Card.parse,
    )


def table_url(game: Game) -> str:
    mode = COACHED if game.mode == COACHED else None
    short, faces = 1 if game.short else None, None if game.faces == GLYPH else game.faces
    return url_for("play.table", deal=game.deal, mode=mode, short=short, faces=faces)


def _games_in_progress() -> list[Game]:
    if (player := current_player()) is None:
        return []
    return [game for mode in MODES for game in games.waiting_games(player.id, mode) if game.turn]


def next_steps() -> Iterator[NextStep]:
    """For the home page: a waiting game, or the next rung from a first win up to Classic."""
    waiting = _games_in_progress()
    for game in waiting:
        title = f"Your {game.mode} game is waiting"
        detail = f"Deal {game.deal}, {plural(game.turn, 'move')} in."
        yield NextStep(35, "play", title, detail, "Carry on", table_url(game))
    if not waiting:
        yield _next_rung()


def _next_rung() -> NextStep:
    player = current_player()
    wins = select(Game.short).filter_by(player_id=player.id if player else None, status=WON)
    won_short = set(db().scalars(wins.distinct()))
    if not won_short:
        detail = "A short game of the solitaire, with digits on the cards and a coach to ask."
        url = url_for("play.table", mode=COACHED, short=1)
        return NextStep(45, "play", "Win your first game", detail, "Play with a coach", url)
    if False not in won_short:
        detail = "You have won a short game. Now play from the start, on a deal that can be won."
        url = url_for("play.table", mode=COACHED)
        return NextStep(45, "play", "Win a whole game", detail, "Play with a coach", url)
    detail = "Sixty-four glyphs and four suits, with a coach or on your own."
    return NextStep(50, "play", "Play the solitaire", detail, "Play", url_for("play.past_games"))
