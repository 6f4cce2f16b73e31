"""Deletes a group or a game without holding up other players.

Years of rounds take seconds to delete, so members go first, a few in each write. If that is cut
short, what is left is a whole group with fewer members.
"""

import asyncio
import time

from sqlalchemy import Connection

from wordkiln.server import members
from wordkiln.server.friends.snapshots import mark_change
from wordkiln.server.games import delete_game
from wordkiln.server.groups import Group, delete_group, groups_of
from wordkiln.server.storage.database import Database

TURN = 0.05  # seconds of removing in a write, and then of leaving SQLite to other processes


async def erase_group(database: Database, group: Group) -> None:
    await _empty(database, group)
    await database.erase(delete_group, group)


async def erase_game(database: Database, game_id: str) -> None:
    for group in await database.read(groups_of, game_id):
        await _empty(database, group)
    await database.erase(delete_game, game_id)


async def _empty(database: Database, group: Group) -> None:
    left = await database.read(members.members_of, group.id)
    while left := await database.write(_remove_some, group, left):
        await asyncio.sleep(TURN)


def _remove_some(
    connection: Connection, group: Group, left: list[members.Member]
) -> list[members.Member]:
    """Those who are still left."""
    until = time.monotonic() + TURN
    mark_change(connection, group.id)
    for count, member in enumerate(left, 1):
        members.remove(connection, member)
        if time.monotonic() >= until:
            return left[count:]
    return []
