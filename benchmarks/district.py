"""What each thing that a class does costs a server and its PostgreSQL, to size a district by.

    uv run python benchmarks/district.py

A hundred classes, each with a game of its own, take turns on one worker. Pupils send what the
game's page sends. Costs are processor time, so they hardly depend on what else is running. All load
goes to this computer, for about two minutes. It needs PostgreSQL.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

import psutil
import psycopg
from sqlalchemy import make_url

from tools.harness.postgres import running_cluster
from tools.harness.raw_http import Line
from tools.harness.schools import KEY, MISSES, WORDS, Class, make_classes, processor_time
from tools.harness.server import serving
from wordkiln.server.running import allow_many_files

CLASSES = 100
GUESSES = 4  # for a word
AT_ONCE = 16  # requests
LONGEST = 600  # seconds in all

Job = Callable[[], Awaitable[object]]


class Pupil:
    def __init__(self, port: int, group: Class, token: str) -> None:
        self.line, self.home, self.page = Line(port, token), f"/join/{group.code}", ""
        self.place = 0

    async def arrive(self) -> None:
        """The class's page and the game's. A browser keeps the engine's files from before."""
        listed = (await self.line.ok("GET", self.home)).decode()
        self.page = re.findall(rf'href="({self.home}/\w+/)"', listed)[0]
        html = (await self.line.ok("GET", self.page)).decode()
        for name in set(re.findall(r"\b(?:game|text|icon)-\w+\.\w+", html)):
            await self.line.ok("GET", self.page + name)
        await self._ask(ask="series")

    async def play_word(self) -> None:
        seen = {"id": (await self._ask(ask="open", place=self.place))["round"]["id"]}
        answer = (await self._ask(ask="notes", round=seen))["notes"][0]["clue"].split()[-1][::-1]
        for row, word in enumerate([*MISSES[: GUESSES - 1], answer]):
            assert "refusal" not in await self._ask(
                ask="guess", round=seen | {"row": row}, word=word
            )
        await self._ask(ask="notes", round=seen)
        self.place += 1

    async def _ask(self, **request: object) -> Any:
        return await self.line.ok("POST", f"{self.page}referee", request)


async def do_all(jobs: Sequence[Job]) -> None:
    waiting = iter(jobs)

    async def take_turns() -> None:
        for job in waiting:
            await job()

    await asyncio.gather(*(take_turns() for _ in range(AT_ONCE)))


def one_number(url: str, query: str) -> int:
    with psycopg.connect(url) as connection:
        return int(connection.execute(query).fetchall()[0][0])


async def run(port: int, url: str, server: int, postgres: int) -> None:
    async def measure(name: str, jobs: Sequence[Job], each: int = 1) -> None:
        before = [processor_time(pid) for pid in (server, postgres)]
        await do_all(jobs)
        after = [processor_time(pid) for pid in (server, postgres)]
        own, theirs = (
            1000 * (b - a) / len(jobs) / each for a, b in zip(before, after, strict=True)
        )
        print(f"{name}: {own:.2f} ms of the server, {theirs:.2f} ms of PostgreSQL", flush=True)

    def megabytes() -> float:
        return psutil.Process(server).memory_info().rss / 1e6

    classes = await make_classes(port, make_url(url), CLASSES)
    by_class = [[Pupil(port, each, token) for token in each.pupils.values()] for each in classes]
    pupils = [pupil for turn in zip(*by_class, strict=True) for pupil in turn]
    await measure("A pupil's arrival", [each.arrive for each in pupils[:1000]])
    for first, *others in by_class:
        for each in others:
            each.page = first.page
    await measure("A guess, with its share of the word", [p.play_word for p in pupils], GUESSES)
    size = one_number(url, "SELECT pg_total_relation_size('rounds') / count(*) FROM rounds")
    print(f"A finished round, with its indexes: {size:,} bytes")

    for _ in range(len(WORDS) // 2 - 1):
        await do_all([each.play_word for each in by_class[0]])

    async def follow() -> None:
        with closing(Line(port, classes[0].token)) as teacher:
            await teacher.ok("GET", classes[0].page)

    await measure("A teacher's page of results, half full", [follow] * 300)

    before = megabytes()
    streams = [Line(port, p.line.token).events(f"{p.home}/events") for p in pupils]
    await do_all([partial(anext, each) for each in streams])
    print(f"An open stream: {1000 * (megabytes() - before) / len(pupils):.0f} kB")
    print(f"The worker, with {len(pupils):,} pupils and their streams: {megabytes():.0f} MB")
    counts = "SELECT 1000 * sum(xact_rollback) / sum(xact_commit) FROM pg_stat_database"
    print(f"Transactions that were run again: {one_number(url, counts) / 10}%")


def main() -> None:
    allow_many_files()
    with running_cluster(is_durable=True) as cluster:
        url = cluster.database("words")
        with serving(url, KEY) as server:
            playing = run(server.port, url, server.process.pid, cluster.pid)
            asyncio.run(asyncio.wait_for(playing, LONGEST))


if __name__ == "__main__":
    main()
