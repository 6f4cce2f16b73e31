"""The coach's figures for finished rounds. Each is worked out once, in another process."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, delete, insert, or_, select, update

from wordkiln.api.hosting import Host
from wordkiln.engine.game import Game
from wordkiln.engine.rules.modes import PRACTICE
from wordkiln.engine.rules.round import Round
from wordkiln.server.assignments import assignment_of
from wordkiln.server.builds import game_of
from wordkiln.server.context import Context
from wordkiln.server.friends.days import PLAYING, Now, date_of
from wordkiln.server.friends.snapshots import mark_change
from wordkiln.server.friends.topics import finishes_topic
from wordkiln.server.refusal import Refusal
from wordkiln.server.storage.tables import friend_reviews, rounds
from wordkiln.server.studio.workers import workers

Figures = list[dict[str, int | None]]  # for each guess: skill, luck and left_after

_KEPT = ("skill", "luck", "left_after")
_AT_ONCE = 20  # rounds in one job
_CLAIM_LASTS = 90_000  # milliseconds, after which whoever claimed a round is taken to have died
_EVERY_WORD_IS_DUE = date.max.toordinal() - 1  # A group ignores the dates in a list.


async def review_day(server: Context, group_id: str, assignment_id: str) -> None:
    """Of its rounds, those that have ended and that no other process has in hand."""
    database = server.database
    with suppress(Refusal):  # The group has gone, or the job failed and a later look will retry.
        while await database.read(_waiting, group_id, assignment_id, server.clock()):
            async with server.reviewing:  # so that the studio always has a process left
                records = await database.write(_claim, group_id, assignment_id, server.clock())
                if not records:
                    return
                game = await database.read(_game, group_id, assignment_id)
                found = await workers.run(review_rounds, game, records)
            await database.write(_keep, group_id, found)
            server.events.publish(finishes_topic(group_id))


def review_rounds(_: Path, game: Game, records: list[dict[str, Any]]) -> dict[str, Figures]:
    host = Host(game)
    referee, found = host.referee(0), {}
    for record in records:
        # As practice, the field is the game's answers. Under one id, they share their rankings.
        played = Round(record | {"mode": PRACTICE.name, "id": "any"})
        ending = referee.ask({"ask": "give_up", "round": played}, _EVERY_WORD_IS_DUE, played.at)
        played = host.finish(ending)["round"]
        review = referee.ask({"ask": "review", "round": played}, _EVERY_WORD_IS_DUE, played.at)
        rows = host.finish(review)["review"]
        found[record["id"]] = [{name: row[name] for name in _KEPT} for row in rows]
    return found


def _waiting(
    connection: Connection, group_id: str, assignment_id: str, at: int
) -> list[dict[str, Any]]:
    assignment = assignment_of(connection, group_id, assignment_id)
    day, now = date_of(assignment), Now.of(connection, group_id, at)
    claimed_at = friend_reviews.c.claimed_at
    query = (
        select(rounds.c.record, rounds.c.outcome, rounds.c.guesses, rounds.c.deadline)
        .outerjoin(friend_reviews)
        .where(rounds.c.assignment_id == assignment_id, rounds.c.guesses > 0)
        .where(friend_reviews.c.figures.is_(None))
        .where(or_(claimed_at.is_(None), claimed_at < at - _CLAIM_LASTS))
    )
    rows = connection.execute(query)
    return [record for record, *facts in rows if now.state(day, *facts) != PLAYING][:_AT_ONCE]


def _claim(
    connection: Connection, group_id: str, assignment_id: str, at: int
) -> list[dict[str, Any]]:
    records = _waiting(connection, group_id, assignment_id, at)
    for record in records:
        connection.execute(delete(friend_reviews).filter_by(round_id=record["id"]))
        connection.execute(insert(friend_reviews).values(round_id=record["id"], claimed_at=at))
    return records


def _game(connection: Connection, group_id: str, assignment_id: str) -> Game:
    return game_of(connection, assignment_of(connection, group_id, assignment_id).build_id)


def _keep(connection: Connection, group_id: str, found: dict[str, Figures]) -> None:
    for round_id, figures in found.items():
        own = update(friend_reviews).filter_by(round_id=round_id)
        connection.execute(own.values(figures=figures))
    mark_change(connection, group_id)
