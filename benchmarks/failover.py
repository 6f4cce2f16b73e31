"""Classes play on while a worker, PostgreSQL and a whole server are killed in turn.

    uv run python benchmarks/failover.py

It starts a PostgreSQL, two servers of two workers each, and nginx with the settings in the docs.
Each pupil holds a stream of events, and sends a guess again as the page does until it is answered.
At the end, the results must hold every acknowledged guess, once and in its place, and no other.
Every pupil must have played after each fault, and must hear of a last change by the teacher.
All load goes to this computer, for about two minutes. It needs nginx and PostgreSQL.
"""

import asyncio
import csv
import io
import random
import shutil
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import psutil
from sqlalchemy import make_url

from tools.harness.nginx import proxying
from tools.harness.postgres import Cluster, running_cluster
from tools.harness.raw_http import Line
from tools.harness.schools import KEY, MISSES, Class, make_classes
from tools.harness.server import Running, serving
from wordkiln.engine.referee.remote import FIRST_PAUSE, LONGEST_PAUSE
from wordkiln.server.running import allow_many_files

CLASSES = 30
PAUSE = 10  # seconds between a pupil's guesses, on average
PHASE = 20  # seconds from one fault to the next
OUTAGE = 3  # seconds for which PostgreSQL is down
LONGEST = 300  # seconds in all
_BROKEN = (OSError, asyncio.IncompleteReadError)


class Pupil:
    def __init__(self, port: int, group: Class, name: str, replies: Counter[str]) -> None:
        self.group, self.name, self.replies = group, name, replies
        self.line, self.chance = Line(port, group.pupils[name]), random.Random(group.pupils[name])
        self.tried: dict[str, list[str]] = {}  # what was acknowledged, by answer
        self.waits: list[tuple[float, float]] = []  # when each guess was first sent, and answered
        self.has_heard = asyncio.Event()

    async def play(self, is_over: asyncio.Event) -> None:
        with closing(self.line):
            while played := await self._insist("POST", f"{self.group.api}/rounds"):
                answer = played["clue"].split()[-1][::-1]
                words = [*self.chance.sample(MISSES, self.chance.randrange(4)), answer]
                for row, word in enumerate(words):
                    await asyncio.sleep(PAUSE * (0.5 + self.chance.random()))
                    sent, path = time.monotonic(), f"/api/rounds/{played['id']}/guesses/{row}"
                    await self._insist("PUT", path, {"word": word})
                    self.waits.append((sent, time.monotonic()))
                    self.tried.setdefault(answer, []).append(word)
                    if is_over.is_set():
                        return

    async def listen(self) -> None:
        while True:
            with suppress(AssertionError, *_BROKEN):
                async for _ in Line(self.line.port, self.line.token).events(
                    f"{self.group.api}/events"
                ):
                    self.has_heard.set()
            await asyncio.sleep(0.5 + self.chance.random())

    async def _insist(self, method: str, path: str, body: object = None) -> Any:
        pause = FIRST_PAUSE
        while True:
            status, reply = 0, None
            with suppress(*_BROKEN):
                status, reply = await self.line.request(method, path, body)
            self.replies[str(status or "none")] += 1
            if status not in (0, 502, 503):
                assert status < 300, (path, status, reply)
                return reply
            await asyncio.sleep(pause / 1000)
            pause = min(2 * pause, LONGEST_PAUSE)


def faults(cluster: Cluster, server: Running) -> dict[str, Callable[[], None]]:
    def restart_postgres() -> None:
        cluster.stop()
        time.sleep(OUTAGE)
        cluster.start()

    def kill_server() -> None:
        for each in [psutil.Process(server.process.pid), *server.workers()]:
            each.kill()

    return {
        "Nothing wrong": lambda: None,
        "A worker killed": lambda: server.workers()[0].kill(),
        f"PostgreSQL killed, and started after {OUTAGE} s": restart_postgres,
        "One of the two servers killed": kill_server,
    }


async def stored(port: int, group: Class) -> set[tuple[str, ...]]:
    with closing(Line(port, group.token)) as teacher:
        text = (await teacher.ok("GET", f"{group.api}/results.csv")).decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(text))
    return {(group.code, row["pupil"], row["word"], row["tried"]) for row in rows if row["tried"]}


async def all_hear(port: int, classes: list[Class], pupils: list[Pupil]) -> None:
    """Of a change that every teacher makes."""
    for each in pupils:
        each.has_heard.clear()
    for group in classes:
        with closing(Line(port, group.token)) as teacher:
            listed = (await teacher.ok("GET", group.page)).decode()
            assignment = listed.split('id="terms-')[1].split('"')[0]
            status, _ = await teacher.request(
                "POST", f"{group.page}/assignments/{assignment}/close"
            )
            assert status == 303
    await asyncio.wait_for(asyncio.gather(*(each.has_heard.wait() for each in pupils)), 20)


async def run(port: int, url: str, to_cause: dict[str, Callable[[], None]]) -> bool:
    classes, replies = await make_classes(port, make_url(url), CLASSES), Counter[str]()
    pupils = [Pupil(port, group, name, replies) for group in classes for name in group.pupils]
    is_over, times = asyncio.Event(), {}
    listening = []
    async with asyncio.TaskGroup() as playing:
        for each in pupils:
            listening.append(asyncio.create_task(each.listen()))
            playing.create_task(each.play(is_over))
            await asyncio.sleep(PAUSE / len(pupils))
        for name, cause in to_cause.items():
            times[name] = time.monotonic()
            await asyncio.gather(asyncio.to_thread(cause), asyncio.sleep(PHASE))
        is_over.set()
    await all_hear(port, classes, pupils)
    for task in listening:
        task.cancel()

    kept = set[tuple[str, ...]]().union(*[await stored(port, group) for group in classes])
    acknowledged = {
        (each.group.code, each.name, answer, " ".join(words))
        for each in pupils
        for answer, words in each.tried.items()
    }
    stuck = sum(all(end < max(times.values()) for _, end in each.waits) for each in pupils)
    print(f"{len(pupils):,} pupils, {sum(len(each.waits) for each in pupils):,} guesses")
    for name, start in times.items():
        waits = sorted(b - a for each in pupils for a, b in each.waits if 0 <= a - start < PHASE)
        half, most = (1000 * waits[int(share * (len(waits) - 1))] for share in (0.5, 0.99))
        figures = f"median {half:,.0f} ms, 99% {most:,.0f} ms, slowest {1000 * waits[-1]:,.0f} ms"
        print(f"  {name}: {len(waits):,} guesses, {figures}")
    print("Replies:", ", ".join(f"{n:,} of {status}" for status, n in sorted(replies.items())))
    print(f"Rounds that differ from what was acknowledged: {len(kept ^ acknowledged)}")
    print(f"Pupils who did not play on: {stuck}. All heard the teacher's last change.")
    return kept == acknowledged and not stuck


def main() -> int:
    allow_many_files()
    with running_cluster(is_durable=True) as cluster:
        url = cluster.database("words")
        with (
            serving(url, KEY, workers=2) as first,
            serving(url, KEY, workers=2) as second,
            proxying(shutil.which("nginx") or "/usr/sbin/nginx", [first.port, second.port]) as port,
        ):
            playing = run(port, url, faults(cluster, first))
            has_passed = asyncio.run(asyncio.wait_for(playing, LONGEST))
            second.process.terminate()
            logs = "".join(each.process.communicate()[0] for each in (first, second))
    print(f"The servers' logs:\n{logs}")
    return int(not has_passed or "Traceback" in logs)


if __name__ == "__main__":
    sys.exit(main())
