"""The page of a player in a live game: a member's page, which follows the room from word to word.

An event brings the room's moment (see server/live/moments.py). That is enough to show a word, its
time and its answer, so thousands of pages need not ask at once. Only a rank must be asked for.
"""

from typing import Any

from wordkiln.engine.game import GameData
from wordkiln.engine.json_text import from_json
from wordkiln.engine.records.store import Store
from wordkiln.engine.referee.requests import Reply, Request, Series
from wordkiln.engine.rules.modes import LINK
from wordkiln.engine.rules.round import FORMAT, TIMED_OUT, Round
from wordkiln.engine.session.messages import Event
from wordkiln.engine.session.moves.opening import lay
from wordkiln.engine.session.session import Session
from wordkiln.engine.session.table import blank_round
from wordkiln.engine.waiting import REFEREE, Waiting, pause
from wordkiln.engine.words.tiles import join_tiles
from wordkiln.page.elements import Element
from wordkiln.page.live_screens import screen
from wordkiln.page.member_app import VISIT, MemberApp, ServerReferee

EVENT = "event"  # what web/referee.js answers itself, with the server's next event
TURN = 3  # milliseconds for each player, over which a room spreads its requests
GRACE = 2000  # milliseconds after a countdown, in which the word's event should have come
_PLAYING = ("type", "delete", "enter")


class _LiveReferee(ServerReferee):
    def __init__(self) -> None:
        super().__init__()
        self.latest: Any = "", {}  # the latest word's round, and its notes as the room has them

    def ask(self, request: Request, today: int, now: int) -> Waiting[Reply]:
        played = request.get("round")
        if request["ask"] == "time":  # The page asks for the whole moment instead.
            return {}
        round_id, notes = self.latest
        is_known = played and played.id == round_id and (not played.won or "spelling" in notes)
        if request["ask"] == "notes" and is_known:
            return {"notes": [notes]}
        if played and "difficulty" not in request:  # Its first guess is what deals it.
            request["difficulty"] = played.difficulty
        return (yield from super().ask(request, today, now))


class _Following(Session):
    """It opens no round by itself."""

    def _arrive(self) -> None:
        pass


class LiveApp(MemberApp):
    def __init__(self, data: GameData, store: Store) -> None:
        self._live = _LiveReferee()
        super().__init__(data, store, self._live)
        self.session = _Following(self.visit)
        self._own: Any = {}  # the last reply about this player
        self._moment: Any = None
        self._heard = 0  # the latest step that an event has told of
        self._is_lost = True  # as it begins, and when its line has been cut
        self._is_asking = False

    def draw(self) -> Element:
        view: Any = super().draw()
        (page, prompt), cover = view[2], self._cover()
        if cover:
            page = page[0], page[1], page[2] + [cover]
        return view[0], view[1], [page, prompt]

    def _cover(self) -> Element | None:
        return screen(self.visit, self._moment, self._own)

    def _play(self, command: str) -> None:
        if not (command.split(" ")[0] in _PLAYING and self._cover()):
            super()._play(command)

    def _tell(self, event: Event) -> None:
        super()._tell(event)
        if event["type"] == "start":
            self.visit.tasks.begin(self._listen())
        self._catch_up()

    def _is_overdue(self) -> bool:
        """With no projector, nothing opens or closes a word until somebody asks."""
        moment = self._moment
        if moment and moment["next_at"]:
            return bool(self.visit.clock.now >= moment["next_at"] + GRACE)
        is_open = moment and moment["stage"] == "word"
        return bool(is_open and self.visit.clock.now >= moment["word"]["closes_at"])

    def _listen(self) -> Waiting[None]:
        while True:
            self._hear(from_json((yield REFEREE, EVENT)))

    def _hear(self, moment: Any) -> None:
        """It is empty if the connection has been lost."""
        known, self._heard = self._moment, moment.get("step", self._heard)
        self._is_lost = self._is_lost or not moment
        is_news = moment and known and moment["step"] > known["step"]
        is_alike = is_news and all([moment[name] == known[name] for name in ("play", "nicknames")])
        if is_alike and moment["stage"] in ("word", "answer"):
            self.visit.tasks.in_turn(lambda: self._show(moment, self._round_at(moment)))
        elif is_alike and moment["stage"] == "countdown":
            self.visit.tasks.in_turn(lambda: self._show(moment, None))
        self._catch_up()

    def _must_ask(self) -> bool:
        return self._is_lost or self._moment["step"] < self._heard or self._is_overdue()

    def _catch_up(self) -> None:
        """In the background, so that the player can type on through an outage."""
        if self.visit.arrival and not self._is_asking and self._must_ask():
            self._is_asking = True
            self.visit.tasks.begin(self._ask())

    def _ask(self) -> Waiting[None]:
        visit = self.visit
        if self._moment:
            yield from pause(visit.chance.below(1 + TURN * self._moment["players"]))
        self._is_asking = self._must_ask()
        if self._is_asking:
            place = visit.table.round.record.get("place", 0)
            request: Request = {"ask": "series", "place": place, "difficulty": self._difficulty()}
            own: Any = yield from visit.ask(request)
            visit.tasks.in_turn(lambda: self._take_reply(own))

    def _take_reply(self, own: Any) -> None:
        self._own, self._is_asking, self._is_lost = own, False, False
        self._show(own["moment"], own.get("round"))
        self._catch_up()

    def _difficulty(self) -> str:
        return self.visit.preferences.values["difficulty"]

    def _round_at(self, moment: Any) -> Round:
        """What the server has, or would deal, going by the moment alone."""
        word, place, played = moment["word"], moment["number"] - 1, self.visit.table.round
        if played.record.get("place") != place:
            played = blank_round(LINK, self.visit.book.game).changed(
                v=FORMAT,
                id=self._own["prefix"] + ":" + str(place),
                place=place,
                length=word["length"],
                tries=word["tries"],
                difficulty=self._difficulty(),
                hintless=True,
                times=[],
                visit=VISIT,
                began=word["opens_at"],
            )
        if played.won:
            return played
        if not word["answer"]:
            return played.changed(seconds=(word["closes_at"] - word["opens_at"]) // 1000)
        board = played.boards[0].record | {"won": False, "answer": join_tiles(word["answer"])}
        return played.changed(boards=[board], outcome=played.outcome or TIMED_OUT)

    def _show(self, moment: Any, played: Round | None) -> None:
        visit, before = self.visit, self.visit.table
        if self._moment and moment["step"] < self._moment["step"]:
            return
        if played and played.id == before.round.id and played.at < before.round.at:
            played = before.round  # A guess has overtaken the reply.
        self._moment = moment
        title = self._own["name"]
        if played:
            title += " · " + visit.say("word_of", n=moment["number"], count=moment["count"])
        if played and moment["word"]:
            self._live.latest = played.id, moment["word"]["notes"]
        played = played or blank_round(LINK, visit.book.game)
        series: Series = {"name": "", "mode": LINK.name, "address": "", "title": title, "count": 1}
        if played.record != before.round.record or series != before.series:
            lay(visit, LINK, played, "", series)
            visit.table.clue_shown = True
            if played.id == before.round.id and not played.over:
                visit.table.typed = before.typed
        if moment["next_at"]:
            visit.tasks.begin(self._count_down(moment["next_at"] + GRACE))

    def _count_down(self, until: int) -> Waiting[None]:
        """The page is drawn after each pause, and so on the second."""
        while self.visit.clock.now < until:
            yield from pause((until - self.visit.clock.now - 1) % 1000 + 1)
