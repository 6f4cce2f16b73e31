"""The ranking is worked out once, as a word closes, and then only read."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from wordkiln.engine.rules.race import ranks
from wordkiln.engine.rules.round import Round
from wordkiln.server.live.plays import Play
from wordkiln.server.referees import referee_for
from wordkiln.server.rounds import save_rounds
from wordkiln.server.storage.tables import live_scores, members, rounds


class Score(NamedTuple):
    points: int = 0
    gained: int = 0  # with the latest word
    solved: int = 0
    rank: int = 0
    rank_before: int = 0  # 0 for a newcomer


class Ranked(NamedTuple):
    member_id: str
    name: str
    namesake: int
    seat: int
    score: Score


_SCORE = [live_scores.c[name] for name in Score._fields]
_RANKED = (
    select(members.c.id, members.c.name, members.c.namesake, members.c.seat, *_SCORE)
    .join_from(live_scores, members)
    .where(live_scores.c.assignment_id == bindparam("play"))
)
_OWN = _RANKED.where(live_scores.c.member_id == bindparam("member"))
_AHEAD = (
    _RANKED.where(live_scores.c.rank < bindparam("rank"))
    .order_by(live_scores.c.rank.desc())
    .limit(1)
)


def score_word(connection: Connection, play: Play) -> None:
    """Ends the latest word's unfinished rounds, and adds up."""
    query = select(rounds.c.member_id, rounds.c.record)
    rows = connection.execute(query.filter_by(assignment_id=play.assignment.id, place=play.place))
    played = {member_id: Round(record) for member_id, record in rows}
    referee = referee_for(connection, play.assignment.build_id)
    unfinished = [each for each in played.values() if not each.over]
    save_rounds(connection, [referee.time_out(each, play.closes_at) for each in unfinished])

    before, scores = scores_of(connection, play), {}
    everyone = select(members.c.id).filter_by(group_id=play.assignment.group_id)
    for member_id in connection.scalars(everyone).all():
        old, own = before.get(member_id, Score()), played.get(member_id)
        gained, won = (own.points, own.won) if own else (0, False)
        scores[member_id] = Score(old.points + gained, gained, old.solved + won, 0, old.rank)
    store_ranked(connection, play, scores)


def store_ranked(connection: Connection, play: Play, scores: dict[str, Score]) -> None:
    rank_of, own = ranks([each.points for each in scores.values()]), play.assignment.id
    connection.execute(delete(live_scores).filter_by(assignment_id=own))
    rows = [
        score._asdict() | {"assignment_id": own, "member_id": who, "rank": rank_of[score.points]}
        for who, score in scores.items()
    ]
    if rows:
        connection.execute(insert(live_scores), rows)


def scores_of(connection: Connection, play: Play) -> dict[str, Score]:
    """By member."""
    query = select(live_scores.c.member_id, *_SCORE).filter_by(assignment_id=play.assignment.id)
    return {row[0]: Score(*row[1:]) for row in connection.execute(query)}


def leaders(connection: Connection, play: Play, most: int) -> list[Ranked]:
    query = _RANKED.order_by(live_scores.c.rank, members.c.seat).limit(most)
    return [_ranked(row) for row in connection.execute(query, {"play": play.assignment.id})]


def score_of(connection: Connection, play: Play, member_id: str) -> Score | None:
    """None for whoever has joined since the latest word closed."""
    row = connection.execute(_OWN, {"play": play.assignment.id, "member": member_id}).first()
    return _ranked(row).score if row else None


def just_ahead(connection: Connection, play: Play, rank: int) -> Ranked | None:
    row = connection.execute(_AHEAD, {"play": play.assignment.id, "rank": rank}).first()
    return _ranked(row) if row else None


def _ranked(row: Any) -> Ranked:
    return Ranked(row[0], row[1], row[2], row[3], Score(*row[4:]))
