"""The players and projector of a live game, which send what real ones would."""

import asyncio
import random
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tools.harness.raw_http import Line
from tools.harness.schools import MISSES
from wordkiln.page.live_app import GRACE, TURN

PAUSE, GUESSES = 15, 3  # seconds between a player's guesses, and how many it makes at each word
ANSWERS = {"a striped cat": "tiger", "a striped horse": "zebra"}
_LOOK_EVERY = 5  # seconds, as in projector.js


@dataclass
class Figures:
    """Times are in seconds."""

    guesses: list[float] = field(default_factory=list)
    heard: list[float] = field(default_factory=list)  # from when a word is due to each event
    dealt: list[float] = field(default_factory=list)  # and to each round
    ranks: list[float] = field(default_factory=list)  # each request for one
    drawn: list[float] = field(default_factory=list)  # each of the projector's requests
    due_at: float = 0  # since 1970
    faults: int = 0
    joining: float = 0
    processor: float = 0
    megabytes: float = 0


class Player:
    """A client of the API."""

    def __init__(self, port: int, code: str, play: str, number: int, figures: Figures) -> None:
        self.name, self.figures, self.chance = f"Player {number}", figures, random.Random(number)
        self.line, self.code, self.play = Line(port), code, play
        self.home = f"/api/groups/{code}"
        self.tried: dict[str, str] = {}  # by answer
        self.is_waiting = asyncio.Event()  # It has done all that the latest stage asks.

    async def join(self) -> None:
        joined = await self.line.ok("POST", f"{self.home}/members", {"name": self.name})
        self.line.token = joined["token"]

    async def follow(self) -> None:
        step = -1
        async for moment in Line(self.line.port, self.line.token).events(f"{self.home}/events"):
            if moment["step"] > step:
                step = moment["step"]
                await self.hear(moment)
            if moment["stage"] == "podium":
                break
        self.line.close()

    async def hear(self, moment: Any) -> None:
        if moment["stage"] == "word":
            self.figures.heard.append(time.time() - self.figures.due_at)
            await self._play_word(moment)
        self.is_waiting.set()

    async def open_round(self, moment: Any) -> str:
        played = await self.line.ok("POST", f"{self.home}/rounds")
        self.figures.dealt.append(time.time() - self.figures.due_at)
        return str(played["id"])

    async def guess(self, round_id: str, row: int, word: str) -> bool:
        """Whether it was accepted."""
        path = f"/api/rounds/{round_id}/guesses/{row}"
        return (await self.line.request("PUT", path, {"word": word}))[0] == 200

    async def after_winning(self, round_id: str) -> None:
        """The API's reply has the word's spelling already."""

    async def _play_word(self, moment: Any) -> None:
        figures, round_id = self.figures, await self.open_round(moment)
        answer = ANSWERS[moment["word"]["notes"]["clue"]]
        words = self.chance.sample(MISSES, GUESSES)
        if self.chance.random() < 0.5:
            words[-1] = answer
        self.tried[answer] = " ".join(words)
        for row, word in enumerate(words):
            await asyncio.sleep(figures.due_at + (row + self.chance.random()) * PAUSE - time.time())
            start = time.monotonic()
            figures.faults += not await self.guess(round_id, row, word)
            figures.guesses.append(time.monotonic() - start)
        if words[-1] == answer:
            await self.after_winning(round_id)


class Page(Player):
    """As page/live_app.py."""

    _overdue: asyncio.Task[None] | None = None

    async def join(self) -> None:
        await super().join()
        self.home = f"/join/{self.code}"
        self.referee, self.place = f"{self.home}/{self.play}/referee", 0
        self.prefix = (await self._ask_all(self.line))["prefix"]

    async def hear(self, moment: Any) -> None:
        if self._overdue:
            self._overdue.cancel()
        if moment["stage"] == "countdown":
            self._overdue = asyncio.create_task(self._ask_for_word(moment))
        elif moment["stage"] in ("ranking", "podium"):
            await asyncio.sleep(self._turn(moment))
            start = time.monotonic()
            self.figures.faults += not (await self._ask_all(self.line))["standing"]
            self.figures.ranks.append(time.monotonic() - start)
        if moment["stage"] != "countdown":
            await super().hear(moment)

    async def open_round(self, moment: Any) -> str:
        self.place = moment["number"] - 1
        return f"{self.prefix}:{self.place}"

    async def guess(self, round_id: str, row: int, word: str) -> bool:
        asked = {"ask": "guess", "round": {"id": round_id, "row": row}, "word": word}
        status, reply = await self.line.request("POST", self.referee, asked)
        return status == 200 and "refusal" not in reply

    async def after_winning(self, round_id: str) -> None:
        await self.line.ok("POST", self.referee, {"ask": "notes", "round": {"id": round_id}})

    async def _ask_for_word(self, moment: Any) -> None:
        """If its event is late."""
        await asyncio.sleep((moment["next_at"] + GRACE) / 1000 - time.time() + self._turn(moment))
        await self._ask_all(Line(self.line.port, self.line.token))

    def _turn(self, moment: Any) -> float:
        return self.chance.uniform(0, TURN * moment["players"] / 1000)

    async def _ask_all(self, line: Line) -> Any:
        return await line.ok("POST", self.referee, {"ask": "series", "place": self.place})


class Projector:
    """As projector.js: it fetches the stage at each event, when a clock runs out, and in a lull."""

    def __init__(self, port: int, token: str, path: str, figures: Figures) -> None:
        self._port, self._token, self._path, self._figures = port, token, path, figures
        self._is_stale = asyncio.Event()

    async def follow(self) -> None:
        async for _ in Line(self._port, self._token).events(f"{self._path}/events"):
            self._is_stale.set()

    async def draw(self) -> None:
        line = Line(self._port, self._token)
        while True:
            self._is_stale.clear()
            start = time.monotonic()
            shown = await line.ok("GET", f"{self._path}/stage")
            self._figures.drawn.append(time.monotonic() - start)
            wait = _LOOK_EVERY
            if shown["stage"] in ("countdown", "word"):
                wait = min(wait, (shown["closesAt"] - shown["now"]) / 1000)
            if shown["stage"] == "countdown":
                self._figures.due_at = shown["closesAt"] / 1000
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_stale.wait(), wait)

    async def advance(self) -> None:
        """The teacher presses Space."""
        line, stage = Line(self._port, self._token), f"{self._path}/stage"
        step = (await line.ok("GET", stage))["step"]
        await line.ok("POST", stage, {"do": "advance", "step": step})
        line.close()
