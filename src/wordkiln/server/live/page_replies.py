"""Answers what a player's page asks. See page/live_app.py."""

from typing import Any

from sqlalchemy import Connection

from wordkiln.server.live.moments import moment_of
from wordkiln.server.live.players import namer, shown_name
from wordkiln.server.live.plays import PODIUM, RANKING, Play
from wordkiln.server.live.scoring import just_ahead, score_of
from wordkiln.server.live.sitting import sitting_at
from wordkiln.server.live.steps import current_play
from wordkiln.server.members import Member
from wordkiln.server.page_requests import PageRequest, about_round
from wordkiln.server.refusal import not_yours
from wordkiln.server.rounds import round_name, series_name


def answer(
    connection: Connection, member: Member, assignment_id: str, asked: PageRequest, now: int
) -> tuple[dict[str, Any], bool]:
    play = current_play(connection, member.group_id, now)
    if play.assignment.id != assignment_id:  # The group's page leads on to the new play.
        raise not_yours()
    if asked.ask in ("series", "open"):
        return _whole_state(connection, member, play, asked, now), False
    places = {round_name(member, play.assignment, at): at for at in range(play.number)}
    if asked.round.id not in places:
        raise not_yours()
    sitting = sitting_at(connection, member, play, places[asked.round.id], now, asked.difficulty)
    return about_round(sitting, asked), sitting.moved


def _whole_state(
    connection: Connection, member: Member, play: Play, asked: PageRequest, now: int
) -> dict[str, Any]:
    moment = moment_of(connection, play)
    reply: dict[str, Any] = {
        "moment": moment.model_dump(),
        "prefix": series_name(member, play.assignment),
        "name": shown_name(connection, play, member),
        "standing": _standing(connection, member, play, moment.players),
    }
    if not play.number:
        return reply
    sittings = [
        sitting_at(connection, member, play, place, now, asked.difficulty)
        for place in range(min(asked.place, play.place), play.number)
    ]
    finished = [[each.told.record, each.notes()] for each in sittings if each.played.over]
    return reply | {"finished": finished, "round": sittings[-1].told.record}


def _standing(connection: Connection, member: Member, play: Play, of: int) -> dict[str, Any] | None:
    score = score_of(connection, play, member.id) if play.stage in (RANKING, PODIUM) else None
    if not score:
        return None
    standing = score._asdict() | {"of": of}
    if ahead := just_ahead(connection, play, score.rank):
        standing["ahead"] = namer(connection, play)(ahead.name, ahead.namesake, ahead.seat)
        standing["behind"] = ahead.score.points - score.points
    return standing
