"""A live game and its players, through the API, and its projector."""

import re

from tests.server.school import ANSWERS, MISSES, Class, bearer, store_game
from wordkiln.server.live.steps import COUNTDOWN_TIME

SECOND = 1000


class Room(Class):
    def __init__(self, school, *source, **terms):
        self.api, self.game = school.api, store_game(school.database, *source)
        self.school = school
        self.cookie = {"Cookie": f"wordkiln-game={self.game['token']}"}
        body = {"name": "Friday", "kind": "live"} | terms
        self.code = self.post(f"/api/games/{self.game['id']}/groups", body)["code"]
        self.path = f"/games/{self.game['id']}/live/{self.code}"

    def post(self, path, body=None):
        reply = self.api.post(path, json=body, headers=bearer(self.game["token"]))
        assert reply.is_success, reply.text
        return reply.json()

    def next(self, **body):
        return self.post(f"/api/groups/{self.code}/next", body or None)

    def points(self):
        """By player, in all."""
        totals = {}
        for line in self.results():
            totals[line["pupil"]] = totals.get(line["pupil"], 0) + int(line["points"])
        return totals

    @property
    def assignment(self):
        return re.search(r'id="show-(\w+)"', self.manage().text)[1]

    @property
    def stage(self):
        """As the projector is told it."""
        return self.manage("/stage").json()

    @property
    def names(self):
        """On the projector, in its order."""
        return re.findall(r'class="name"[^>]*>(.*?)<', self.stage["html"])

    def order(self, what, **details):
        """Presses one of the projector's buttons, and returns the stage that follows."""
        body = {"do": what, "step": self.stage["step"]} | details
        reply = self.api.post(f"{self.path}/stage", json=body, headers=self.cookie)
        assert reply.status_code == 204, reply.text
        return self.stage["stage"]

    def begin_word(self, by="advance"):
        assert self.order(by) == "countdown"
        self.school.now += COUNTDOWN_TIME


def miss(player):
    """Its round, after every try."""
    played = player.open()
    for row, word in enumerate(MISSES):
        played = player.guess(played, row, word).json()
    return played


def answer_to(played):
    return ANSWERS[played["clue"]]
