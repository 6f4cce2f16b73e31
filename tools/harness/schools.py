"""Classes for benchmarks to play in, each with a game of its own."""

import asyncio
from contextlib import closing
from dataclasses import dataclass

import psutil
from sqlalchemy import URL, Connection

from tools.harness.raw_http import Line
from wordkiln.server.builds import Build, PackedBuild, game_of, words_of
from wordkiln.server.games import create_game, game_with_token
from wordkiln.server.storage.database import Database

KEY = "benchmark"
CLASS_SIZE = 30
WORDS = (  # noqa: SIM905
    "tiger zebra otter horse sheep mouse whale shark eagle goose "
    "camel llama panda koala snake moose raven robin trout bison"
).split()
MISSES = ["crane", "moist", "fuzzy", "block", "dwarf", "nymph"]


@dataclass
class Class:
    game_id: str
    token: str  # its teacher's
    code: str
    pupils: dict[str, str]  # tokens, by name

    @property
    def api(self) -> str:
        return f"/api/groups/{self.code}"

    @property
    def page(self) -> str:
        return f"/games/{self.game_id}/classes/{self.code}"


async def make_classes(port: int, url: URL, count: int) -> list[Class]:
    """A clue spells its word backwards."""
    listed = "\n".join(f"{word} - spelt backwards, {word[::-1]}" for word in WORDS)
    with closing(Line(port, KEY)) as maker, closing(Database(url)) as database:
        model = await maker.ok("POST", "/api/games", {"title": "Benchmark", "words": listed})
        packed = await database.read(_build_of, model["token"])
        games = [await database.write(create_game, {}, packed, 0) for _ in range(count)]
    return await asyncio.gather(*(_fill(port, *game) for game in games))


def processor_time(pid: int) -> float:
    """With that of its children, living or dead."""
    process = psutil.Process(pid)
    return sum(sum(each.cpu_times()[:4]) for each in [process, *process.children(recursive=True)])


def _build_of(connection: Connection, token: str) -> PackedBuild:
    game = game_with_token(connection, token)
    assert game
    build_id = game.build_id
    return PackedBuild(Build(game_of(connection, build_id), words_of(connection, build_id)))


async def _fill(port: int, game_id: str, token: str) -> Class:
    with closing(Line(port, token)) as line:
        code = (await line.ok("POST", f"/api/games/{game_id}/groups", {"name": "Class"}))["code"]
        made = Class(game_id, token, code, {})
        for name in (f"Pupil {n}" for n in range(CLASS_SIZE)):
            joined = await line.ok("POST", f"{made.api}/members", {"name": name})
            made.pupils[name] = joined["token"]
    return made
