"""One live game of 5,000 connected players, beside one of 500.

    uv run python benchmarks/live.py [PLAYERS ...] [--pages] [--workers N] [--postgres]

Each player holds a stream of events and a connection for requests, asks for its round as soon as it
hears of a word, and guesses about every 15 seconds. A projector follows the game. At the end, every
guess must have been accepted and be in the CSV. The server, with its helpers, must stay under
600 MB, and the largest game may take 1.5 times the smallest's processor time for a guess. That
time is all that the server spends from the first word to the podium. All load goes to this
computer, and a game takes about two minutes.

With `--pages`, players send the requests of the game's page, which asks for no round.
"""

import argparse
import asyncio
import csv
import gc
import io
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from tools.harness.postgres import running_cluster
from tools.harness.raw_http import Line
from tools.harness.server import serving
from wordkiln.server.limits import MOST_PLAYERS
from wordkiln.server.running import allow_many_files

MOST_MEGABYTES, MOST_GROWTH = 600, 1.5
PAUSE, GUESSES = 15, 3  # seconds between a player's guesses, and how many it makes at each word
ANSWERS = {"a striped cat": "tiger", "a striped horse": "zebra"}
MISSES = ["crane", "moist", "fuzzy", "block", "dwarf", "nymph"]
KEY = "benchmark"
ARRIVING = 100  # players at once
LONGEST = 300  # seconds for a game


@dataclass
class Figures:
    """Times are in seconds."""

    guesses: list[float] = field(default_factory=list)
    heard: list[float] = field(default_factory=list)  # from `next` to each player's event
    dealt: list[float] = field(default_factory=list)  # and to its round
    opened_at: float = 0
    faults: int = 0
    joining: float = 0
    processor: float = 0
    megabytes: float = 0


class Player:
    def __init__(self, port: int, group: str, play: str, number: int, figures: Figures) -> None:
        self.name, self.group, self.figures = f"Player {number}", group, figures
        self.play, self.line, self.chance = play, Line(port), random.Random(number)
        self.tried: dict[str, str] = {}  # by answer
        self.is_waiting = asyncio.Event()

    async def join(self) -> None:
        joined = await self.line.ok("POST", f"{self.group}/members", {"name": self.name})
        self.line.token = joined["token"]

    async def follow(self) -> None:
        async for moment in Line(self.line.port, self.line.token).events(f"{self.group}/events"):
            if moment["stage"] == "podium":
                break
            if moment["stage"] == "word":
                self.figures.heard.append(time.monotonic() - self.figures.opened_at)
                await self._play_word(moment)
            self.is_waiting.set()
        self.line.close()

    async def open_round(self, moment: Any) -> str:
        played = await self.line.ok("POST", f"{self.group}/rounds")
        self.figures.dealt.append(time.monotonic() - self.figures.opened_at)
        return str(played["id"])

    async def guess(self, round_id: str, row: int, word: str) -> bool:
        """Whether it was accepted."""
        path = f"/api/rounds/{round_id}/guesses/{row}"
        return (await self.line.request("PUT", path, {"word": word}))[0] == 200

    async def _play_word(self, moment: Any) -> None:
        figures, opened_at = self.figures, self.figures.opened_at
        round_id = await self.open_round(moment)
        answer, words = (
            ANSWERS[moment["word"]["notes"]["clue"]],
            self.chance.sample(MISSES, GUESSES),
        )
        if self.chance.random() < 0.5:
            words[-1] = answer
        self.tried[answer] = " ".join(words)
        for row, word in enumerate(words):
            due = opened_at + (row + self.chance.random()) * PAUSE
            await asyncio.sleep(due - time.monotonic())
            start = time.monotonic()
            is_accepted = await self.guess(round_id, row, word)
            figures.guesses.append(time.monotonic() - start)
            figures.faults += not is_accepted


class Page(Player):
    async def join(self) -> None:
        await super().join()
        self.referee = f"{self.group.replace('/api/groups', '/join')}/{self.play}/referee"
        self.prefix = (await self.line.ok("POST", self.referee, {"ask": "series"}))["prefix"]

    async def open_round(self, moment: Any) -> str:
        return f"{self.prefix}:{moment['number'] - 1}"

    async def guess(self, round_id: str, row: int, word: str) -> bool:
        asked = {"ask": "guess", "round": {"id": round_id, "row": row}, "word": word}
        status, reply = await self.line.request("POST", self.referee, asked)
        return status == 200 and "refusal" not in reply


async def project(port: int, token: str, path: str) -> None:
    line = Line(port, token)
    async for _ in Line(port, token).events(f"{path}/events"):
        await line.ok("GET", f"{path}/stage")


def family_of(server: psutil.Process) -> list[psutil.Process]:
    return [server, *server.children(recursive=True)]


def processor_time(server: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in family_of(server))


async def watch_memory(server: psutil.Process, figures: Figures) -> None:
    while True:
        held = sum(each.memory_info().rss for each in family_of(server)) / 1e6
        figures.megabytes = max(figures.megabytes, held)
        await asyncio.sleep(0.5)


async def play(port: int, server: psutil.Process, size: int, kind: type[Player]) -> Figures:
    figures, host = Figures(), Line(port, KEY)
    words = "\n".join(f"{word} - {clue}" for clue, word in ANSWERS.items())
    game = await host.ok("POST", "/api/games", {"title": "Benchmark", "words": words})
    host.token, home = game["token"], f"/games/{game['id']}"
    code = (await host.ok("POST", f"/api{home}/groups", {"name": "Hall", "kind": "live"}))["code"]
    group = f"/api/groups/{code}"
    lobby = await host.ok("POST", f"{group}/next", {"after": -1})  # which moves nothing on
    players = [kind(port, group, lobby["play"], number, figures) for number in range(size)]
    async with asyncio.TaskGroup() as tasks:
        watching = tasks.create_task(watch_memory(server, figures))
        projecting = tasks.create_task(project(port, host.token, f"{home}/live/{code}"))
        start = time.monotonic()
        for at in range(0, size, ARRIVING):
            await asyncio.gather(*(each.join() for each in players[at : at + ARRIVING]))
            for each in players[at : at + ARRIVING]:
                tasks.create_task(each.follow())
        await all_waiting(players)
        figures.joining, before = time.monotonic() - start, processor_time(server)
        gc.freeze()  # or this process's own pauses would count as the server's
        for _ in ANSWERS:
            figures.opened_at = time.monotonic()
            await host.ok("POST", f"{group}/next")
            await all_waiting(players)
        await host.ok("POST", f"{group}/next")
        figures.processor = processor_time(server) - before
        text = (await host.ok("GET", f"{group}/results.csv")).decode("utf-8-sig")
        watching.cancel()
        projecting.cancel()
    kept = {(row["pupil"], row["word"], row["tried"]) for row in csv.DictReader(io.StringIO(text))}
    sent = {(each.name, *tried) for each in players for tried in each.tried.items()}
    figures.faults += len(kept ^ sent)
    return figures


async def all_waiting(players: list[Player]) -> None:
    for each in players:
        await each.is_waiting.wait()
        each.is_waiting.clear()


def spread(times: list[float]) -> str:
    ordered = sorted(times)
    half, most, all_ = (1000 * ordered[int(share * (len(times) - 1))] for share in (0.5, 0.99, 1))
    return f"median {half:,.0f} ms, 99% {most:,.0f} ms, slowest {all_:,.0f} ms"


@contextmanager
def storage(is_postgres: bool) -> Iterator[Path | str]:
    if is_postgres:
        with running_cluster(is_durable=True) as cluster:
            yield cluster.database("words")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("players", nargs="*", type=int, default=[500, 5000])
    parser.add_argument("--pages", action="store_true")
    parser.add_argument("--workers", type=int, choices=range(1, 9), default=1)
    parser.add_argument("--postgres", action="store_true", help="one that it starts itself")
    options = parser.parse_args()
    sizes = sorted(min(size, MOST_PLAYERS) for size in options.players)
    kind = Page if options.pages else Player
    allow_many_files()
    costs, fails = [], False
    for size in sizes:
        with storage(options.postgres) as data, serving(data, KEY, 0, options.workers) as server:
            game = play(server.port, psutil.Process(server.process.pid), size, kind)
            found = asyncio.run(asyncio.wait_for(game, LONGEST))
        costs.append(found.processor / len(found.guesses))
        fails |= found.faults > 0 or found.megabytes >= MOST_MEGABYTES
        print(
            f"{size:,} players joined in {found.joining:.1f} s, and held {found.megabytes:.0f} MB"
        )
        print(f"  {len(found.guesses):,} guesses, {found.faults} lost or refused")
        print(f"  Processor time for a guess: {costs[-1] * 1000:.2f} ms")
        print(f"  A guess: {spread(found.guesses)}")
        print(f"  A new word's event: {spread(found.heard)}", flush=True)
        if found.dealt:
            print(f"  Its round, through the API: {spread(found.dealt)}", flush=True)
    print(f"Processor time for a guess, largest to smallest: {costs[-1] / costs[0]:.2f}")
    return int(fails or costs[-1] / costs[0] > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
