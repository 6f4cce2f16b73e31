"""The page plays every mode through a referee that is slow, and sometimes fails."""

import json
import random
import re

import pytest

from tests.games import builtin_game
from tests.headless import Headless
from wordkiln.api.hosting import Host
from wordkiln.engine.calendar import parse_day
from wordkiln.engine.referee.links import make_link
from wordkiln.engine.referee.remote import RemoteReferee
from wordkiln.engine.referee.word_series import Terms
from wordkiln.engine.rules.modes import offered
from wordkiln.engine.rules.play import puzzle_of
from wordkiln.engine.rules.rulebook import Rulebook
from wordkiln.engine.waiting import Parts
from wordkiln.page.app import App

TODAY = "2026-03-01"
HOST = Host(builtin_game())
LINK = make_link([("zorbl", "made up", "")], Terms(), HOST.book.alphabet).address


def reply_text(reply):
    """Everything but the ticket."""
    if "round" in reply:
        record = reply["round"].record
        reply = reply | {"round": {name: record[name] for name in record if name != "ticket"}}
    return json.dumps(reply)


class FarSide:
    """Keeps the rounds, as a server would."""

    def __init__(self):
        self.referee = HOST.referee(7)
        self.rounds = {}

    def reply(self, text, now):
        request = json.loads(text)
        if seen := request.get("round"):
            played = request["round"] = self.rounds[seen["id"]]
            moved_on = (len(played.guesses), played.hints) != (seen["row"], seen["hints"])
            if moved_on and request["ask"] in ("guess", "hint"):
                return reply_text({"round": played})
        reply = HOST.finish(self.referee.ask(request, parse_day(TODAY), now))
        if "round" in reply:
            self.rounds[reply["round"].id] = reply["round"]
        return reply_text(reply)


class Distant(Headless):
    """It has only the public half. A third of its requests are lost, and a third of the replies."""

    def __init__(self, address):
        self.far, self.heard, self.said = FarSide(), [], set()
        self._luck = random.Random(address)
        public = {"data": builtin_game()["data"] | {"parts": []}, "parts": {}}
        super().__init__(public, today=TODAY, address=address)
        self.exchange()

    def make_app(self, game, seed):
        return App(Rulebook(game["data"]), Parts([], {}), self.store, RemoteReferee())

    def exchange(self):
        while self.wanted("referee") or self.wanted("pause"):
            self.wait(1)
            if self.wanted("referee"):
                need, fate = self.take("referee"), self._luck.randrange(3)
                reply = self.far.reply(need["text"], self._now) if fate else None
                self.heard.append(reply or "")
                self.meet(need, reply if fate == 2 else None)
                self.said.add(self.status)
        return self

    @property
    def secrets(self):
        return puzzle_of(self.far.rounds[self.round.id]).answers

    def knows(self, word):
        everything = " ".join([*self.heard, str(self.app.view), *self.store.items.values()])
        return bool(re.search(rf"\b{word}\b|{word.encode().hex()}", everything.lower()))


@pytest.mark.parametrize(
    "address",
    [mode.name for mode in offered(builtin_game()["data"])] + ["archive-2026-02-01", LINK],
)
def test_every_mode_is_played_and_no_answer_comes_early(address):
    page = Distant(address)
    miss = {4: "fuzz", 5: "fuzzy", 6: "fuzzed", 7: "fuzzier", 8: "fuzziest"}[page.round.length]
    page.guess("q" * len(miss)).exchange()
    assert (page.status, page.round.guesses) == ("Not in word list", [])
    page.press(*["Backspace"] * 8)
    page.guess(miss).exchange()
    for turn in range(1, 20):
        assert len(page.round.guesses) == turn  # each was spent once, however often it was sent
        if page.round.over:
            break
        words = [word for word in page.secrets if word not in page.round.guesses]
        assert not any(map(page.knows, words))
        page.guess(words[0]).exchange()
        if address == "timed" and turn == 3:
            page.wait(180).exchange()
    assert page.round.won
    assert page.knows(page.round.answers[-1])
    assert "No connection. Trying again…" in page.said
    assert not page.errors


def test_typing_ahead_hints_review_and_giving_up_all_wait_their_turn():
    page = Distant("practice").guess("fuzzy", "moist").exchange()
    assert page.rows() == ["FUZZY", "MOIST"]
    page.click("open-hints").exchange().command("hint").exchange()
    assert (page.round.hints, page.texts("hint")[0][-5:]) == (1, " left")
    page.press("Escape", "Escape")
    [word] = page.secrets
    assert page.choose("New game").exchange().status == "The word was " + word.upper()
    page.guess(*page.secrets).exchange().click("open-review").exchange()
    assert len(page.texts("turn")) == 1
