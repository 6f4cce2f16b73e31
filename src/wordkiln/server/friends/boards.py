"""Whole rounds, with their day's word and the coach's figures. Callers decide who may see them."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, select

from wordkiln.engine.records.standings import overall
from wordkiln.engine.rules.round import Round
from wordkiln.server.friends.days import Now
from wordkiln.server.friends.reviews import Figures
from wordkiln.server.storage.tables import assignments, friend_days, friend_reviews, rounds

_PLAYED = (
    select(
        rounds.c.member_id,
        friend_days.c.day,
        friend_days.c.word,
        assignments.c.build_id,
        rounds.c.record,
        friend_reviews.c.figures,
    )
    .join_from(rounds, assignments)
    .join(friend_days)
    .outerjoin(friend_reviews)
    .order_by(friend_days.c.day)
)


@dataclass(frozen=True)
class Played:
    member_id: str
    day: date
    word: str  # as it is written
    build_id: str
    round: Round
    state: str  # see Now.state
    figures: Figures | None  # None until the coach has seen it

    def overall(self, figure: str) -> int | None:
        return overall([row[figure] for row in self.figures or []])


def played_in(connection: Connection, now: Now, *which: ColumnElement[bool]) -> list[Played]:
    """Oldest first, without those that were only looked at."""
    found = []
    for member_id, number, word, build_id, record, figures in connection.execute(
        _PLAYED.where(*which)
    ):
        day, played = date.fromordinal(number), Round(record)
        if state := now.state(day, played.outcome, len(played.guesses), played.deadline):
            found.append(Played(member_id, day, word, build_id, played, state, figures))
    return found
