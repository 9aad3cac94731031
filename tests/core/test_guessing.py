from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select

from trainer.core.guessing import Guesses, count_guess, forget_guesses
from trainer.core.site import writing


def test_a_guess_is_counted_while_another_request_is_forgetting_them(app, stored):
    def guess_rightly(_):
        with app.app_context():
            count_guess("Sam Lee", free=1000)
            with writing():
                forget_guesses("Sam Lee")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(guess_rightly, range(100)))
    assert stored(select(Guesses.count)) == []
