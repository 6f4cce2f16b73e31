"""The page of a member of a class: a server keeps the rounds, and its clock decides."""

from typing import Any

from wordkiln.engine.game import GameData
from wordkiln.engine.records.preferences import SETTINGS_KEY
from wordkiln.engine.records.store import Store
from wordkiln.engine.referee.remote import RemoteReferee
from wordkiln.engine.referee.requests import Notes, Reply, Request
from wordkiln.engine.rules.modes import LINK
from wordkiln.engine.rules.round import Round
from wordkiln.engine.rules.rulebook import Rulebook
from wordkiln.engine.session.messages import Event
from wordkiln.engine.session.visit import Visit
from wordkiln.engine.waiting import Parts, Waiting
from wordkiln.page.app import App

VISIT = "member"  # All of an assignment is one visit, on however many devices.


class _SettingsOnly:
    """Nothing that one pupil played is left on a device for the next."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, key: str) -> str | None:
        return self._store.read(key) if key.startswith(SETTINGS_KEY) else None

    def write(self, key: str, text: str) -> bool:
        return self._store.write(key, text) if key.startswith(SETTINGS_KEY) else True


class ServerReferee(RemoteReferee):
    """A reply has the server's time as `now`, and may have `finished`: rounds with their notes."""

    visit: Visit

    def __init__(self) -> None:
        super().__init__()
        self.ahead = 0  # milliseconds, of the device's clock
        self._notes: dict[str, list[Notes]] = {}  # of finished rounds

    def ask(self, request: Request, today: int, now: int) -> Waiting[Reply]:
        ask, played = request["ask"], request.get("round")
        if ask == "prepare":
            return {}
        if ask == "notes" and played and played.id in self._notes:
            return {"notes": self._notes[played.id]}
        reply: Any = yield from super().ask(request, today, now)
        self.ahead += reply["now"] - self.visit.clock.now
        self.visit.clock.now = reply["now"]
        if ask == "notes" and played and played.over:
            self._notes[played.id] = reply["notes"]
        for record, notes in reply.get("finished", []):
            self.visit.history.save(Round(record | {"visit": VISIT}))
            self._notes[record["id"]] = [notes]
        if "round" in reply:
            reply["round"] = reply["round"].changed(visit=VISIT)
        return reply  # type: ignore[no-any-return]


class MemberApp(App):
    """It plays one series, whatever the address says."""

    def __init__(self, data: GameData, store: Store, referee: ServerReferee | None = None) -> None:
        self._referee = referee or ServerReferee()
        parts = Parts(data["parts"], {})
        super().__init__(Rulebook(data), parts, _SettingsOnly(store), self._referee)
        self._referee.visit = self.visit

    def _tell(self, event: Event) -> None:
        if event["type"] == "tick":
            event["now"] += self._referee.ahead
        elif event["type"] == "start":
            event["address"], event["visit"], event["preview"] = LINK.name, VISIT, False
        super()._tell(event)

    def _on_address(self, address: str) -> None:
        self._open_dialog_at(address)
