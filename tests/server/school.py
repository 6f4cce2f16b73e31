"""A server in this process, with a clock that the test moves, and its visitors."""

import csv
import functools
import io
import re
import tempfile
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import make_url
from starlette.testclient import TestClient

from tests.games import NOW
from tests.media import write
from wordkiln.compiler.compile import compile_game, locate
from wordkiln.server.app import create_app
from wordkiln.server.builds import Build, PackedBuild
from wordkiln.server.context import Context
from wordkiln.server.games import create_game
from wordkiln.server.keys import hashed
from wordkiln.server.storage.database import FILE, Database, file_url

MAKER_KEY = "the-maker-key"
WORDS = "tiger - a striped cat\nzebra - a striped horse\notter - a river swimmer"
ANSWERS = {"a striped cat": "tiger", "a striped horse": "zebra", "a river swimmer": "otter"}
MISSES = ["crane", "moist", "fuzzy", "block", "dwarf", "nymph"]
HOUR = 3_600_000


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@functools.cache
def build_of(words=WORDS, settings="", files=()):
    """By the real compiler, with any of game.yaml's settings. `files` has names and contents."""
    with tempfile.TemporaryDirectory() as folder:
        settings = "title: Animals\nwords: {answers: words.txt}\n" + settings
        write(folder, {"game.yaml": settings, "words.txt": words} | dict(files))
        compiled = compile_game(locate(Path(folder)), now=NOW)
    assert compiled.game, compiled.problems.errors
    listed = [
        {"written": each.written, "clue": each.clue, "meaning": each.meaning, "sets": each.sets}
        for each in compiled.answers
    ]
    return PackedBuild(Build(compiled.game, listed))


def store_game(database, *source):
    """Its id and token."""
    game_id, token = database.write_now(create_game, {"title": "Animals"}, build_of(*source), 0)
    return {"id": game_id, "token": token}


class Class:
    """Through the API, with any client."""

    def __init__(self, api, game):
        self.api, self.game = api, game
        body = {"name": "Year 8", "kind": "class"}
        made = api.post(f"/api/games/{game['id']}/groups", json=body, headers=bearer(game["token"]))
        assert made.status_code == 201, made.text
        self.code = made.json()["code"]
        self.path = f"/games/{game['id']}/classes/{self.code}"

    def join(self, name="Ana"):
        joined = self.api.post(f"/api/groups/{self.code}/members", json={"name": name})
        assert joined.status_code == 201, joined.text
        return Pupil(self, joined.json()["token"])

    def results(self):
        path = f"/api/groups/{self.code}/results.csv"
        text = self.api.get(path, headers=bearer(self.game["token"])).content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    def manage(self, path="", **form):
        """Opens one of the teacher's pages or, with a form, sends that."""
        cookie = {"Cookie": f"wordkiln-game={self.game['token']}"}
        if form:
            return self.api.post(self.path + path, data=form, headers=cookie)
        return self.api.get(self.path + path, headers=cookie)

    def change(self, path, **form):
        cookie = {"Cookie": f"wordkiln-game={self.game['token']}"}
        reply = self.api.post(self.path + path, data=form, headers=cookie, follow_redirects=False)
        assert reply.status_code == 303, reply.text

    @property
    def assignment(self):
        """The latest one's id."""
        return re.search(r'id="terms-(\w+)"', self.manage().text)[1]

    @property
    def pupils(self):
        """Their ids, by label."""
        found = re.findall(r'/pupils/(\w+)"><bdi>(.*?)</bdi>', self.manage().text)
        return {label: member_id for member_id, label in found}

    def set_terms(self, **form):
        self.change(f"/assignments/{self.assignment}", **form)


class Pupil:
    def __init__(self, group, token):
        self.group, self.token = group, token

    def open(self):
        """The round that is due, or None."""
        path = f"/api/groups/{self.group.code}/rounds"
        reply = self.group.api.post(path, headers=bearer(self.token))
        assert reply.status_code in (200, 204), reply.text
        return reply.json() if reply.content else None

    def guess(self, played, row, word):
        path = f"/api/rounds/{played['id']}/guesses/{row}"
        return self.group.api.put(path, json={"word": word}, headers=bearer(self.token))

    def play(self, misses=0):
        """The next word of WORDS, which six misses lose. Returns the finished round."""
        played = self.open()
        for row, word in enumerate([*MISSES[:misses], ANSWERS[played["clue"]]][:6]):
            played = self.guess(played, row, word).json()
        return played


def data_in(folder):
    """What `serving` takes: the folder or, with --postgres, the database that stands for it."""
    return School.cluster.schema(f"s{hashed(str(folder))[:20]}") if School.cluster else folder


def database_in(folder):
    data = data_in(folder)
    return Database(make_url(data) if School.cluster else file_url(data / FILE))


class School(ExitStack):
    cluster = None  # set by conftest.py

    def __init__(self, folder):
        super().__init__()
        self.now = int(datetime(2026, 3, 2, 9, tzinfo=UTC).timestamp() * 1000)
        self.file = folder / FILE
        self.database = self.enter_context(closing(database_in(folder)))
        self.database.migrate()
        self.context = Context(self.database, MAKER_KEY, clock=lambda: self.now)
        self.app = create_app(self.context)
        self.api = self.enter_context(TestClient(self.app))

    def browser(self, key=None, address="10.0.0.1"):
        """With cookies of its own, once it has followed the secret link of `key`."""
        client = TestClient(self.app, headers={"Accept": "text/html"}, client=(address, 1))
        client.portal = self.api.portal  # one event loop, as in a real server
        if key:
            assert client.post("/key", data={"key": key}, follow_redirects=False).status_code == 303
        return client

    def make_game(self, words=WORDS, **settings):
        """Its id and token."""
        body = {"title": "Animals", "words": words} | settings
        reply = self.api.post("/api/games", json=body, headers=bearer(MAKER_KEY))
        assert reply.status_code == 201, reply.text
        return reply.json()

    def make_class(self, *source):
        """Of a new game; `source` is as for `build_of`."""
        return Class(self.api, store_game(self.database, *source))
