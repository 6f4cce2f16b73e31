"""What the projector shows. It is given marks but no guesses, and answers only once closed."""

from collections import Counter
from typing import Any, NamedTuple
from unicodedata import bidirectional

from sqlalchemy import Connection, and_, select

from wordkiln.engine.rules.round import WON, Round
from wordkiln.engine.words.tiles import split_tiles
from wordkiln.server.groups import Group
from wordkiln.server.live.players import namer
from wordkiln.server.live.plays import ANSWER, COUNTDOWN, LOBBY, PODIUM, RANKING, WORD, Play
from wordkiln.server.live.scoring import Score, leaders
from wordkiln.server.live.sitting import word_on_show
from wordkiln.server.referees import referee_for
from wordkiln.server.storage.tables import live_scores, members, rounds

MOST_NAMES = 60  # in the lobby
MOST_BOARDS = 80  # beyond which everyone is a dot, and only a few have boards
FEW_BOARDS = 10
MOST_RANKED, MOST_ON_PODIUM = 7, 3


class Player(NamedTuple):
    id: str
    name: str
    seat: int
    marks: list[list[str]] = []  # noqa: RUF012
    outcome: str = ""
    score: Score = Score()


def view_of(connection: Connection, group: Group, play: Play) -> dict[str, Any]:
    """For live/stage.html."""
    view: dict[str, Any] = {"group": group, "play": play}
    if play.stage != COUNTDOWN:
        view |= _VIEWS[play.stage](connection, group, play)
    if play.stage in (WORD, ANSWER):
        blank, notes = word_on_show(connection, play)
        alphabet = referee_for(connection, play.assignment.build_id).book.alphabet
        tiles = split_tiles(blank.answers[0]) if blank.answers else [""] * blank.length
        tiles[-1] = alphabet.at_end(tiles[-1])
        shape = notes.get("shape") or []
        view |= {"notes": notes, "tries": blank.tries, "tiles": list(map(alphabet.show, tiles))}
        view["gaps"] = [sum(shape[:words]) for words in range(1, len(shape))]
        unspaced = notes.get("spelling", "").replace(" ", "")
        is_joined_up = "AL" in map(bidirectional, unspaced)  # Arabic script, which tiles break up
        view["is_spelt_out"] = is_joined_up or alphabet.lower(unspaced) != "".join(tiles)
    return view


_WHO = members.c.id, members.c.name, members.c.namesake, members.c.seat


def _lobby(connection: Connection, group: Group, play: Play) -> dict[str, Any]:
    newest = select(*_WHO).filter_by(group_id=group.id).order_by(members.c.seat.desc())
    rows, named = connection.execute(newest.limit(MOST_NAMES)).all(), namer(connection, play)
    return {"players": [Player(row.id, named(*row[1:]), row.seat) for row in reversed(rows)]}


def _word(connection: Connection, group: Group, play: Play) -> dict[str, Any]:
    own = play.assignment.id
    latest = and_(rounds.c.assignment_id == own, rounds.c.place == play.place)
    everyone = members.outerjoin(rounds, and_(rounds.c.member_id == members.c.id, latest))

    def each_players(*columns: Any) -> Any:
        return select(*columns).select_from(everyone).where(members.c.group_id == group.id)

    brief = each_players(rounds.c.outcome, rounds.c.guesses).order_by(members.c.seat)
    states = "".join(_dot(*row) for row in connection.execute(brief))
    shown, is_crowd = each_players(*_WHO, rounds.c.record), len(states) > MOST_BOARDS
    if is_crowd:
        top = select(live_scores.c.member_id).filter_by(assignment_id=own)
        ids = connection.scalars(top.order_by(live_scores.c.rank).limit(FEW_BOARDS)).all()
        shown = (shown.where(members.c.id.in_(ids)) if ids else shown).limit(FEW_BOARDS)
    named, players = namer(connection, play), []
    for row in connection.execute(shown.order_by(members.c.seat)):
        played = Round(row.record) if row.record else None
        marks = [marks for _, marks in played.boards[0].rows] if played else []
        outcome = played.outcome if played else ""
        players.append(Player(row.id, named(*row[1:4]), row.seat, marks, outcome))
    solved, missed = states.count("w"), states.count("x")
    is_done = 0 < solved + missed == len(states)
    return {"players": players, "crowd": states * is_crowd, "solved": solved, "is_done": is_done}


def _dot(outcome: str | None, guesses: int | None) -> str:
    """As projector.js draws it: solved, missed, or how many guesses so far."""
    return "w" if outcome == WON else "x" if outcome else str(min(guesses or 0, 5))


def _answer(connection: Connection, group: Group, play: Play) -> dict[str, Any]:
    won = select(rounds.c.guesses).filter_by(
        assignment_id=play.assignment.id, place=play.place, outcome=WON
    )
    first = won.with_only_columns(*_WHO[1:]).join_from(rounds, members).order_by(rounds.c.moved_at)
    row, wins = connection.execute(first.limit(1)).first(), Counter(connection.scalars(won))
    return {"wins": wins, "solved": wins.total(), "first": row and namer(connection, play)(*row)}


def _ranking(connection: Connection, group: Group, play: Play) -> dict[str, Any]:
    named = namer(connection, play)
    players = [
        Player(each.member_id, named(*each[1:4]), each.seat, score=each.score)
        for each in leaders(connection, play, MOST_RANKED)
        if play.stage == RANKING or each.score.points
    ]
    return {"players": players, "on_podium": MOST_ON_PODIUM}


_VIEWS = {LOBBY: _lobby, WORD: _word, ANSWER: _answer, RANKING: _ranking, PODIUM: _ranking}
