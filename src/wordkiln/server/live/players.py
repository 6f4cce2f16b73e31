"""Who is playing, and what the room knows them as."""

from collections.abc import Callable

from sqlalchemy import Connection, bindparam, func, select

from wordkiln.server import members
from wordkiln.server.builds import face_of
from wordkiln.server.groups import Group
from wordkiln.server.limits import MOST_PLAYERS
from wordkiln.server.live.nicknames import nickname
from wordkiln.server.live.plays import PODIUM, RANKING, Play, change_play, latest_play, plays_of
from wordkiln.server.live.scoring import scores_of, store_ranked
from wordkiln.server.members import Member, label_of
from wordkiln.server.storage import tables

Namer = Callable[[str, int, int], str]  # of a name, its namesake and a seat

_SEAT = tables.members.c.seat
_LAST_SEAT = select(func.max(_SEAT)).where(tables.members.c.group_id == bindparam("group"))
_OWN_SEAT = select(_SEAT).where(tables.members.c.id == bindparam("id"))


def join(connection: Connection, group: Group, name: str, now: int) -> str:
    """Where the room sees nicknames, a player need give no name."""
    last = connection.scalar(_LAST_SEAT, {"group": group.id})
    seat = 0 if last is None else last + 1
    if not name.strip():
        name = namer(connection, latest_play(connection, group.id))("", 1, seat)
    return members.join(connection, group, name, now, MOST_PLAYERS, seat)


def remove(connection: Connection, member: Member) -> None:
    """Those behind move up."""
    members.remove(connection, member)
    for play in (plays := plays_of(connection, member.group_id)):
        store_ranked(connection, play, scores_of(connection, play))
    if plays[-1].stage in (RANKING, PODIUM):
        change_play(connection, plays[-1])


def namer(connection: Connection, play: Play) -> Namer:
    """No typed name may reach the projector or another player but through this."""
    if not play.nicknames:
        return lambda name, namesake, _: label_of(name, namesake)
    language = face_of(connection, play.assignment.build_id)["data"]["language"]["code"]
    return lambda _, __, seat: nickname(play.assignment.group_id, language, seat)


def shown_name(connection: Connection, play: Play, member: Member) -> str:
    seat = connection.scalar(_OWN_SEAT, {"id": member.id}) if play.nicknames else 0
    return namer(connection, play)(member.name, member.namesake, seat or 0)


def seats_of(connection: Connection, group_id: str) -> dict[str, int]:
    """By member."""
    query = select(tables.members.c.id, _SEAT).filter_by(group_id=group_id)
    return {row.id: row.seat for row in connection.execute(query)}
