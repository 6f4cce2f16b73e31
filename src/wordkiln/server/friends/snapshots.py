"""Names the state of a group's results, so that its viewers can share what is made from them.

The name comes from the database, in the reader's own transaction. So no process need tell another
that its cache is out of date.
"""

from bisect import bisect_right
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from wordkiln.server.cache import Cache
from wordkiln.server.friends.days import Now
from wordkiln.server.keys import new_id
from wordkiln.server.storage.tables import friend_days, friend_groups, rounds


class Snapshot(NamedTuple):
    group_id: str
    stamp: str
    # Time changes results too, with no write.
    today: date
    deadlines_passed: int


_deadlines: Cache[list[int]] = Cache(256)


def mark_change(connection: Connection, group_id: str) -> None:
    """Belongs in every write that a table or a board would show.

    A count would not do, since it comes round again in a database that has been restored.
    """
    connection.execute(update(friend_groups).filter_by(group_id=group_id).values(stamp=new_id()))


def snapshot_of(connection: Connection, group_id: str, now: Now) -> Snapshot:
    stamp = connection.scalars(select(friend_groups.c.stamp).filter_by(group_id=group_id)).one()
    key = group_id, stamp, now.today
    deadlines = _deadlines.get(key, lambda: _running_clocks(connection, group_id, now.today))
    return Snapshot(*key, bisect_right(deadlines, now.at))


def _running_clocks(connection: Connection, group_id: str, today: date) -> list[int]:
    query = select(rounds.c.deadline).where(
        friend_days.c.group_id == group_id,
        friend_days.c.day >= today.toordinal() - 1,
        rounds.c.assignment_id == friend_days.c.assignment_id,
        rounds.c.outcome == "",
        rounds.c.deadline.is_not(None),
    )
    return sorted(connection.scalars(query))
