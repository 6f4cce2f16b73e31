"""Moving a group to another time zone."""

from sqlalchemy import Connection, update

from wordkiln.server.friends.days import ONE_DAY, Now, day_before, days_between
from wordkiln.server.storage.tables import assignments, friend_groups


def change_zone(connection: Connection, group_id: str, zone: str, at: int) -> None:
    """The group's date never goes back, or a word that has been shown could be played again."""
    before, now = Now.of(connection, group_id, at), Now.in_zone(zone, at)
    own = update(friend_groups).filter_by(group_id=group_id).values(timezone=zone)
    if not day_before(connection, group_id, before.today + ONE_DAY):  # It has had no word yet.
        first = now.today.toordinal()
        connection.execute(own.values(day_reached=first, unsettled_from=first))
        return
    connection.execute(own.values(day_reached=before.today.toordinal()))
    for day in days_between(connection, group_id, before.today - ONE_DAY, before.today):
        terms = {"timezone": zone, "closes_at": now.closing_of(day.date)}
        connection.execute(update(assignments).filter_by(id=day.assignment_id).values(terms))
