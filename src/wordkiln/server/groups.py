"""A game's groups. What each kind of them does is in kinds.py."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from wordkiln.server.games import StoredGame, drop_unused_builds
from wordkiln.server.keys import new_code, new_id
from wordkiln.server.limits import MOST_GROUPS
from wordkiln.server.names import tidy_name
from wordkiln.server.refusal import Refusal, not_yours
from wordkiln.server.storage.tables import games, groups

CLASS, LIVE, FRIENDS = "class", "live", "friends"
CODE_LENGTH = 6


@dataclass(frozen=True)
class Group:
    id: str
    game_id: str
    code: str
    name: str
    kind: str
    joining: bool
    size: int  # how many members it has
    build_id: str  # its game's latest

    @property
    def path(self) -> str:
        """Of its page for whoever holds the game."""
        return f"/games/{self.game_id}/{'classes' if self.kind == CLASS else self.kind}/{self.code}"


_OWN = ("id", "game_id", "code", "name", "kind", "joining", "size")
_GROUPS = select(*[*groups.c[_OWN], games.c.build_id]).join_from(groups, games)
_WITH_CODE = _GROUPS.where(groups.c.code == bindparam("code"))


def create_group(connection: Connection, game: StoredGame, name: str, kind: str, now: int) -> Group:
    """It has no words yet."""
    made = select(func.count()).where(groups.c.game_id == game.id)
    if connection.execute(made).scalar_one() >= MOST_GROUPS:
        message = f"A game has up to {MOST_GROUPS} classes and other groups. Delete one."
        raise Refusal(409, "too_many_groups", message)
    code = new_code(CODE_LENGTH)
    while group_with_code(connection, code):
        code = new_code(CODE_LENGTH)
    fields = {"id": new_id(), "game_id": game.id, "code": code, "name": tidy_name(name)}
    connection.execute(insert(groups).values(**fields, kind=kind, joining=True, created_at=now))
    return own_group(connection, game, code)


def group_with_code(connection: Connection, code: str) -> Group | None:
    row = connection.execute(_WITH_CODE, {"code": code}).first()
    return Group(*row) if row else None


def own_group(connection: Connection, game: StoredGame, code: str, kind: str = "") -> Group:
    """With a `kind`, it must be of that kind."""
    group = group_with_code(connection, code)
    if not group or group.game_id != game.id or kind not in ("", group.kind):
        raise not_yours()
    return group


def groups_of(connection: Connection, game_id: str) -> list[Group]:
    """Oldest first."""
    query = _GROUPS.where(groups.c.game_id == game_id).order_by(groups.c.created_at, groups.c.id)
    return [Group(*row) for row in connection.execute(query)]


def change_group(connection: Connection, group: Group, /, **fields: object) -> None:
    connection.execute(update(groups).where(groups.c.id == group.id).values(**fields))


def delete_group(connection: Connection, group: Group) -> None:
    connection.execute(delete(groups).where(groups.c.id == group.id))
    drop_unused_builds(connection, group.game_id)
