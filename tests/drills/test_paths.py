import re
from collections import Counter, defaultdict
from datetime import date

import pytest

from tests.drills.practice import Practice
from tests.practice.test_kinds import KINDS
from trainer.practice.model import Skill
from trainer.practice.paths import PATHS, Standing, choose


@pytest.mark.parametrize("path", PATHS.values(), ids=PATHS)
def test_someone_slow_but_accurate_reaches_the_end_of_a_path(path):
    skills, answered, today = defaultdict(Skill), Counter(), date(2026, 9, 1)
    steps = [
        Standing(KINDS[name], bits, skills[KINDS[name].skill], 2000) for name, bits in path.topics
    ]
    assert all(step.bits in step.kind.widths for step in steps)
    for seed in range(6 * len(steps)):
        step = choose(steps, today, answered)
        practice = Practice(seed, step.kind.name, step.bits, skill=step.skill)
        practice.run(20, lambda item: (True, 120_000))
        answered[step.kind.name, step.bits] += 20
        if all(step.accurate for step in steps):
            break
    assert all(step.accurate and not step.fluent for step in steps)


def test_todays_practice_takes_a_newcomer_on_to_real_bytes(visitor):
    for _ in range(12):
        kind, bits = re.search(
            r"kind=([a-z-]+)&amp;bits=(\d+)", visitor.get("/drills").text
        ).groups()
        drill = visitor.start_drill(kind, bits=int(bits))
        if (kind, bits) == ("bin-hex", "8"):
            break
        visitor.do_drill(drill)
    assert re.search("in hex. [01]{4} [01]{4}$", drill["questions"][0]["prompt"])
