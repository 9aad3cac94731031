"""Join codes, and how guessing at them is slowed."""

import secrets
import time
import unicodedata

from flask import request, session
from flask_wtf.csrf import generate_csrf
from sqlalchemy import select

from trainer.classroom.tables.classes import Classroom
from trainer.core.errors import Refusal, TryLater
from trainer.core.guessing import count_guess, forget_guesses
from trainer.core.site import db, writing

#: No two look alike, and with no vowels a code spells nothing. Six make 34 million codes.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 6
FREE_PER_BROWSER = 10
FREE_PER_ADDRESS = 300
PAUSE_SECONDS = 1


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not db().scalar(select(Classroom.id).filter_by(code=code)):
            return code


def tidy(typed: str) -> str:
    """
    >>> tidy(" cdf-ｈ34 ")
    'CDFH34'
    """
    return "".join(c for c in unicodedata.normalize("NFKC", typed).upper() if c.isalnum())


def class_with(typed: str) -> Classroom:
    """Refuses a wrong code. A browser that has shown it knows the code is not guessing."""
    code = tidy(typed)
    if len(code) != LENGTH:
        message = f"A class code has {LENGTH} letters and digits. Check it against the board."
        raise Refusal(404, "wrong_code", message)
    guessing = session.get("class_code") != code
    if guessing:
        _slow_down()
    classroom = db().scalar(select(Classroom).filter_by(code=code, archived_at=None))
    if classroom is None:
        session.pop("class_code", None)
        message = f"No class has the code {code}. Check it against the board: it may have changed."
        raise Refusal(404, "wrong_code", message)
    if guessing:
        session["class_code"] = code
        with writing():
            forget_guesses(_browser())
    return classroom


def _slow_down() -> None:
    count_guess(_browser(), FREE_PER_BROWSER)
    try:
        count_guess(f"join:{request.remote_addr}", FREE_PER_ADDRESS)
    except TryLater:
        # A guesser can drop cookies, but shares the address with the class: delay, never refuse.
        time.sleep(PAUSE_SECONDS)


def _browser() -> str:
    generate_csrf()
    return f"join:{session['csrf_token']}"
