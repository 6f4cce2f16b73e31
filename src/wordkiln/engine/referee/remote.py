"""A referee that is somewhere else, and may be slow or out of reach for a while."""

from typing import Any

from wordkiln.engine.json_text import from_json, to_json
from wordkiln.engine.referee.requests import Reply, Request
from wordkiln.engine.rules.round import Round
from wordkiln.engine.waiting import REFEREE, Unavailable, Waiting, pause

FIRST_PAUSE, LONGEST_PAUSE = 500, 8000  # milliseconds


class RemoteReferee:
    """The far side keeps the rounds. A request names its round and how far this side has seen it,
    so that one which is sent twice spends nothing twice."""

    def __init__(self) -> None:
        self.struggling = False

    def ask(self, request: Request, today: int, now: int) -> Waiting[Reply]:
        message: dict[str, Any] = dict(request)
        if "round" in request:
            played = request["round"]
            message["round"] = {"id": played.id, "row": len(played.guesses), "hints": played.hints}
        wait = FIRST_PAUSE
        while True:
            try:
                reply = from_json((yield REFEREE, to_json(message)))
            except Unavailable:
                reply = None
            self.struggling = type(reply) is not dict
            if not self.struggling:
                break
            yield from pause(wait)
            wait = min(2 * wait, LONGEST_PAUSE)
        if "round" in reply:
            reply["round"] = Round(reply["round"])
        return reply  # type: ignore[no-any-return]
