"""The engine's referee, set up to rule on a class's rounds without giving its list away."""

import threading

from sqlalchemy import Connection

from wordkiln.api.hosting import Host
from wordkiln.engine.game import Game, Secret
from wordkiln.engine.referee.dealer import shared_puzzle
from wordkiln.engine.referee.requests import Reply, Request
from wordkiln.engine.rules.modes import LINK
from wordkiln.engine.rules.round import TIMED_OUT, Round
from wordkiln.engine.words.tiles import join_tiles
from wordkiln.engine.words.typed_row import readings
from wordkiln.server.builds import game_of
from wordkiln.server.cache import Cache

NO_SECRET: Secret = {"answers": "", "days": "", "boards": {}, "held": {}}
_ANY_DAY = 0  # An assignment's words are not dealt by date.


class ClassReferee:
    def __init__(self, game: Game) -> None:
        # Each assignment decides about hints for itself.
        self._host = Host({**game, "data": {**game["data"], "hints": True}})
        self.book = self._host.book
        self._referee = self._host.referee(0)
        # A coach's counts and suggestions come from the list. One with no list shows only letters.
        listless: Game = {**self._host.game, "secret": NO_SECRET, "parts": {}}
        listless["data"] = {**listless["data"], "parts": []}
        self._coach = Host(listless).referee(0)
        self._in_turn = threading.Lock()  # The engine keeps notes, and knows nothing of threads.

    def deal(self, written: str, round_id: str, place: int, difficulty: str) -> Round:
        word = join_tiles(self.book.alphabet.read(written)[0])
        fields = {"id": round_id, "place": place}
        with self._in_turn:
            return self._referee.deal(shared_puzzle([word], round_id), LINK, difficulty, fields)

    def ask(self, request: Request, now: int) -> Reply:
        referee = self._coach if request["ask"] in ("hint", "hints") else self._referee
        with self._in_turn:
            reply = self._host.finish(referee.ask(request, _ANY_DAY, now))
        reply.pop("open_field", None)
        return reply

    def time_out(self, played: Round, now: int) -> Round:
        """By another clock than the round's own."""
        ended = self.ask({"ask": "give_up", "round": played}, now)["round"]
        return ended.changed(outcome=TIMED_OUT)

    def is_guess(self, played: Round, row: int, word: str) -> bool:
        """Whether that row holds this word, however it is typed."""
        if not 0 <= row < len(played.guesses):
            return False
        alphabet = self.book.alphabet
        found = readings(alphabet, alphabet.fold(word), played.length)
        return played.guesses[row] in map(join_tiles, found)


_referees: Cache[ClassReferee] = Cache(1024)  # of about 100 kB; a district plays as many at once


def referee_for(connection: Connection, build_id: str) -> ClassReferee:
    return _referees.get(build_id, lambda: ClassReferee(game_of(connection, build_id)))
