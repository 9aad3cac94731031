"""Made-up histories for the progress tests."""

import html
import re
from datetime import timedelta

import numpy as np

from trainer.core import clock
from trainer.progress.answers import Answers


def answers_of(right, seconds=1.0, day=738_000, check=0):
    """Each argument is one value for every answer, or a value for each."""
    count = len(right)
    columns = (day, np.array(right, bool), np.array(seconds, float), check)
    return Answers(np.arange(count) + 1, *(np.broadcast_to(column, count) for column in columns))


def days_ago(days):
    return (clock.now() - timedelta(days)).isoformat()


def wrong(question):
    return f"{int(question['expected'], 16) ^ 1:X}"


def words(response):
    """A page's text, as it reads."""
    assert response.status_code == 200, response.text
    main = response.text.partition("<main")[2]
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", main)).split())
