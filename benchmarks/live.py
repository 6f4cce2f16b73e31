"""One live game of 5,000 connected players, beside one of 500.

    uv run python benchmarks/live.py [PLAYERS ...] [--pages] [--workers N] [--postgres]

Each player holds a stream of events and a connection for requests, asks for its round as soon as it
hears of a word, and guesses about every 15 seconds. A projector follows the game. At the end, every
guess must have been accepted and be in the CSV. The server, with its helpers, must stay under
600 MB, and the largest game may take 1.5 times the smallest's processor time for a guess. That
time is all that the server spends from the first word to the podium. All load goes to this
computer, and a game takes about two minutes.

With `--pages`, it is a room. The teacher goes through each countdown, word, answer and ranking.
Players send what the game's page does: no request for a round, but one for each rank, and for the
meaning of a word that they have solved.
"""

import argparse
import asyncio
import csv
import gc
import io
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tools.harness.live_room import ANSWERS, Figures, Page, Player, Projector
from tools.harness.postgres import running_cluster
from tools.harness.raw_http import Line
from tools.harness.server import serving
from wordkiln.server.limits import MOST_PLAYERS
from wordkiln.server.running import allow_many_files

MOST_MEGABYTES, MOST_GROWTH = 600, 1.5
KEY = "benchmark"
ARRIVING = 100  # players at once
LONGEST = 300  # seconds for a game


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
    players = [kind(port, code, lobby["play"], number, figures) for number in range(size)]
    projector = Projector(port, host.token, f"{home}/live/{code}", figures)
    async with asyncio.TaskGroup() as tasks:
        endless = watch_memory(server, figures), projector.follow(), projector.draw()
        beside = [tasks.create_task(each) for each in endless]
        start = time.monotonic()
        for at in range(0, size, ARRIVING):
            await asyncio.gather(*(each.join() for each in players[at : at + ARRIVING]))
            for each in players[at : at + ARRIVING]:
                tasks.create_task(each.follow())
        await all_waiting(players)
        figures.joining, before = time.monotonic() - start, processor_time(server)
        gc.freeze()  # or this process's own pauses would count as the server's
        # A room has three stages to a word: itself, its answer, and the ranking or podium.
        for _ in range(3 * len(ANSWERS) if kind is Page else len(ANSWERS) + 1):
            figures.due_at = time.time()
            await (projector.advance() if kind is Page else host.ok("POST", f"{group}/next"))
            await all_waiting(players)
        figures.processor = processor_time(server) - before
        text = (await host.ok("GET", f"{group}/results.csv")).decode("utf-8-sig")
        for task in beside:
            task.cancel()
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
        for name, times in {
            "A guess": found.guesses,
            "A new word's event": found.heard,
            "Its round, through the API": found.dealt,
            "A rank": found.ranks,
            "The projector's stage": found.drawn,
        }.items():
            if times:
                print(f"  {name}: {spread(times)}", flush=True)
    print(f"Processor time for a guess, largest to smallest: {costs[-1] / costs[0]:.2f}")
    return int(fails or costs[-1] / costs[0] > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
