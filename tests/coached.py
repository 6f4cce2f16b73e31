"""A headless page whose coach has a ranker, as the browser's has its worker."""

import json

from tests.headless import Headless
from wordkiln.engine.links import Link
from wordkiln.solver.ranking import rank


class Coached(Headless):
    """While `holding`, jobs wait for `answer()`."""

    holding = False
    _then = None

    def send(self, kind, beside=None, **fields):
        seen = len(self.effects)
        handled = super().send(kind, beside, **fields)
        for effect in self.effects[seen:]:
            if effect["type"] == "rank" and not effect.get("taken"):
                effect["taken"], self._then = True, effect["then"]
                if not self.holding:
                    self.answer()
        return handled

    def answer(self, fail=False):
        lines = self.app.parcel().split("\n")
        rankings = [rank(lines[at : at + 3]) for at in range(0, len(lines), 3)]
        self.command(self._then, "" if fail else json.dumps(rankings))

    def texts(self, name):
        return [node.text for node in self.all("class", name)]

    def play_link(self, word):
        self.send("address", address=Link([(word, "")], self.session.alphabet).address)
        return self

    def hints(self, count=0):
        """Opens the hints and takes so many more. Returns those on show."""
        self.click("open-hints")
        for _ in range(count):
            self.command("Hints.take")
        shown = self.texts("hint")
        self.press("Escape")
        return shown
