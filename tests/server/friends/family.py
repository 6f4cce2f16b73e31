"""A group of friends on the test server."""

import re
from contextlib import contextmanager
from datetime import datetime

from sqlalchemy import Engine, event, select

from tests.server.school import MISSES, Class, bearer, store_game
from wordkiln.server.storage.tables import friend_days, groups

DAY = 86_400_000


def moment(text):
    return int(datetime.fromisoformat(text).timestamp()) * 1000


def words_in(html):
    """What a page says, with each row of tiles as a word."""
    html = re.sub(r"</?span[^>]*>|(?<=</span>)\s+(?=<span)", "", html)
    return " ".join(re.sub(r"<[^>]*>", " ", html[html.index("<body") :]).split())


@contextmanager
def rows_read(counts):
    """Adds to the list how many the database gives meanwhile."""

    def count(connection, cursor, statement, parameters, *_):
        if statement.startswith("SELECT"):
            again = connection.connection.cursor()
            again.execute(statement, parameters)
            counts[-1] += len(again.fetchall())

    counts.append(0)
    event.listen(Engine, "after_cursor_execute", count)
    try:
        yield
    finally:
        event.remove(Engine, "after_cursor_execute", count)


class Family(Class):
    def __init__(self, school, *source, game=None, **options):
        self.school, self.api = school, school.api
        self.game = game or store_game(school.database, *source)
        body = {"name": "The Okafors", "kind": "friends"} | options
        path, headers = f"/api/games/{self.game['id']}/groups", bearer(self.game["token"])
        made = self.api.post(path, json=body, headers=headers)
        assert made.status_code == 201, made.text
        self.code = made.json()["code"]
        self.path = f"/games/{self.game['id']}/friends/{self.code}"

    @property
    def pupils(self):
        found = re.findall(r'/members/(\w+)"><bdi>(.*?)</bdi>', self.manage().text)
        return {label: member_id for member_id, label in found}

    @property
    def assignment(self):
        return self._drawn(friend_days.c.assignment_id)[-1]

    @property
    def words(self):
        """Of each day so far, from the database."""
        return self._drawn(friend_days.c.word)

    def _drawn(self, column):
        query = select(column).join(groups).where(groups.c.code == self.code)
        query = query.order_by(friend_days.c.day)
        return self.school.database.write_now(lambda connection: list(connection.scalars(query)))

    def play(self, member, guesses):
        """Today's word, in so many guesses. Seven lose it."""
        played = member.open()
        for row, word in enumerate([*MISSES[: guesses - 1], self.words[-1]][:6]):
            played = member.guess(played, row, word).json()
        return played

    def visit(self, member, path="", method="GET", **options):
        headers = {"Cookie": f"wordkiln-member={member.token}", "Accept": "text/html"}
        return self.api.request(method, f"/join/{self.code}{path}", headers=headers, **options)

    def reads(self, member, path=""):
        return words_in(self.visit(member, path).text)
