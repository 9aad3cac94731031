"""Practice without a database: the app's own dealing, hand and learner model."""

from datetime import date
from random import Random

from trainer.drills.running import IN_HAND, usual_length
from trainer.practice.chooser import Chooser
from trainer.practice.dealing import next_item
from trainer.practice.kinds import BUILT_IN
from trainer.practice.model import DEFAULT_TARGET_MS, Skill, kind_key

KINDS = {kind.name: kind for kind in BUILT_IN}


class Practice:
    """One drill after another. Like the app, it chooses a whole hand ahead of the answers."""

    def __init__(self, seed, kind="value", bits=4, focus=()):
        self.kind, self.bits, self.focus = KINDS[kind], bits, focus
        self.rng, self.skill, self.day = Random(seed), Skill(), date(2026, 9, 1)
        self.hand, self.asked = [], []

    def ask(self):
        length = usual_length(self.kind, self.bits, "practice")
        left = length - len(self.asked) % length
        chooser = Chooser(self.skill, self.kind.parts, DEFAULT_TARGET_MS, self.day, self.focus)
        while len(self.hand) < min(IN_HAND, left):
            self.hand.append(
                next_item(self.kind, self.bits, chooser, self.hand, self.rng, self.asked[-2:])
            )
        return self.hand[0][0]

    def hear(self, right, ms):
        item, _ = self.hand.pop(0)
        answer = self.kind.ask(item, self.bits, False).answer
        marks = self.kind.judge(item, self.bits, answer if right else answer ^ 1)
        pace = round(ms / self.kind.effort(self.bits))
        self.skill.read(kind_key(self.kind.name, self.bits), marks, right, pace, self.day)
        self.asked.append(item)

    def run(self, count, respond):
        """The items asked. `respond` gives (right, ms) for an item."""
        for _ in range(count):
            self.hear(*respond(self.ask()))
        return self.asked[-count:]
