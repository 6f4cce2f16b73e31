"""A live game's results, for its teacher: a class's, in the order of the ranking."""

from typing import Any

from sqlalchemy import Connection

from wordkiln.server.groups import Group
from wordkiln.server.live.players import namer, seats_of
from wordkiln.server.live.plays import WORD, plays_of
from wordkiln.server.live.scoring import scores_of
from wordkiln.server.results import results_of

PAGE = 100  # players


def report_of(
    connection: Connection, group: Group, play_id: str, start: int, now: int
) -> dict[str, Any]:
    """For live/results.html. It leaves out an open word, since it may well be on the projector."""
    plays = plays_of(connection, group.id)
    play = max(reversed(plays), key=lambda each: (each.assignment.id == play_id, each.number > 0))
    columns = range(play.number - (play.stage == WORD))
    results = results_of(connection, group.id, play.assignment, now, columns)
    results.by_word = {at: tally for at, tally in results.by_word.items() if at in columns}
    scores, seats = scores_of(connection, play), seats_of(connection, group.id)
    results.lines.sort(
        key=lambda line: -scores[line.member.id].points if line.member.id in scores else 1
    )
    lines, named = results.lines[start : start + PAGE], namer(connection, plays[-1])
    nicknames = {
        line.member.id: named("", 1, seats[line.member.id]) for line in lines if plays[-1].nicknames
    }
    values = {"plays": plays, "play": play, "columns": columns, "results": results, "lines": lines}
    return values | {"scores": scores, "nicknames": nicknames, "start": start, "page": PAGE}
