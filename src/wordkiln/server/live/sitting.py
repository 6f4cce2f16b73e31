"""A player's round of a live word. Its clock is the play's, and so the same for everyone."""

from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection, bindparam, select

from wordkiln.engine.referee.requests import Notes, Reply, Request
from wordkiln.engine.rules.race import race_points
from wordkiln.engine.rules.round import TIMED_OUT, Round
from wordkiln.server.assignments import assigned_words
from wordkiln.server.groups import LIVE
from wordkiln.server.live.plays import Play, play_of
from wordkiln.server.live.steps import close_word
from wordkiln.server.members import Member
from wordkiln.server.referees import referee_for
from wordkiln.server.rounds import ROW_TAKEN, TIME_UP, Sitting, add_round, round_name
from wordkiln.server.storage.tables import rounds

_RECORD = select(rounds.c.record).where(rounds.c.id == bindparam("id"))


@dataclass
class LiveSitting(Sitting):
    kind = LIVE

    is_stored: bool = True  # A page is shown a word before its round is stored.

    @cached_property
    def play(self) -> Play:
        return play_of(self.connection, self.assignment)

    @property
    def is_open(self) -> bool:
        return self.play.is_open(self.played.record["place"])

    @property
    def tells_answer(self) -> bool:
        return self.played.won or not self.is_open

    def guess(self, row: int, word: str) -> Reply:
        self.watch_clock()
        reply = super().guess(row, word)
        is_late = reply.get("refusal") == ROW_TAKEN and self.played.outcome == TIMED_OUT
        return {"refusal": TIME_UP} if is_late else reply

    def move(self, request: Request) -> Reply:
        self.watch_clock()
        # Another machine, whose clock is a little ahead, may have opened the word.
        self.now = max(self.now, self.play.opens_at)
        return self.ask(request)

    def watch_clock(self) -> None:
        if self.play.is_overdue(self.now):
            self.play = close_word(self.connection, self.play, self.now)
            self.played = Round(self.connection.scalar(_RECORD, {"id": self.played.id}))
            self.moved = True

    def save(self, played: Round) -> None:
        record = {name: value for name, value in played.record.items() if name != "seconds"}
        self.played = Round(record | ({"points": race_points(played)} if played.won else {}))
        if self.is_stored:
            super().save(self.played)
        else:
            add_round(self, self.play.place)
            self.is_stored = True

    def on_todays_terms(self) -> Round:
        """The teacher may add time, so the stored round has no limit of its own."""
        if not self.is_open:
            return self.played
        return self.played.changed(seconds=(self.play.closes_at - self.play.opens_at) // 1000)


def sitting_at(
    connection: Connection,
    member: Member,
    play: Play,
    place: int,
    now: int,
    difficulty: str = "normal",
) -> LiveSitting:
    """Of a word that has been opened."""
    round_id = round_name(member, play.assignment, place)
    record = connection.scalar(_RECORD, {"id": round_id})
    played = Round(record) if record else _dealt(connection, play, place, round_id, difficulty)
    sitting = LiveSitting(connection, member.id, play.assignment, played, now)
    sitting.play, sitting.is_stored = play, bool(record)
    return sitting


def word_on_show(connection: Connection, play: Play) -> tuple[Round, Notes]:
    """The latest word as an onlooker may see it: a round with no guess, and its notes."""
    blank = _dealt(connection, play, play.place, "", "normal")
    sitting = LiveSitting(connection, "", play.assignment, blank, 0)
    sitting.play = play
    return sitting.told, sitting.notes()


def _dealt(connection: Connection, play: Play, place: int, round_id: str, difficulty: str) -> Round:
    referee = referee_for(connection, play.assignment.build_id)
    written = assigned_words(connection, play.assignment)[place]["written"]
    record = referee.deal(written, round_id, place, difficulty).record
    record.pop("seconds", None)
    played = Round(record | {"began": play.opens_at, "at": play.opens_at, "hintless": True})
    return played if play.is_open(place) else referee.time_out(played, play.closes_at)
