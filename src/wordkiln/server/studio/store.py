"""A game's draft, its days and what is published of it, in the database."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select, update

from wordkiln.server.builds import PackedBuild
from wordkiln.server.games import drop_unused_builds, use_build
from wordkiln.server.refusal import Refusal, not_yours
from wordkiln.server.storage.tables import games
from wordkiln.server.studio.draft import Draft, Project
from wordkiln.server.studio.uploads import drop_unused, uploads_of

_UNPUBLISHED = {"published": False, "public_build_id": None, "public_revision": None}


@dataclass(frozen=True)
class Kept:
    project: Project
    revision: int
    public_revision: int | None  # None while it is not published


def kept_of(connection: Connection, game_id: str) -> Kept:
    row = _row_of(connection, game_id)
    return _kept(connection, row, Draft.model_validate(row.draft))


def save_draft(connection: Connection, game_id: str, revision: int, draft: Draft, now: int) -> Kept:
    """`revision` is the one that was edited. To send the same draft again changes nothing."""
    row, written = _row_of(connection, game_id), draft.model_dump(mode="json")
    if row.draft != written:
        if row.revision != revision:
            raise edited_elsewhere()
        _change(connection, game_id, draft=written, revision=revision + 1)
        row = _row_of(connection, game_id)
    drop_unused(connection, game_id, draft.handles(), now)
    return _kept(connection, row, draft)


def save_build(connection: Connection, kept: Kept, packed: PackedBuild) -> None:
    """Unless a later one has overtaken it."""
    game_id = str(kept.project.id)
    if _is_current(_row_of(connection, game_id), kept):
        use_build(connection, game_id, packed)
        drop_unused_builds(connection, game_id)


def save_release(connection: Connection, kept: Kept, packed: PackedBuild, publish: bool) -> None:
    """A published game follows, so that every copy has the days that the schedule records."""
    game_id = str(kept.project.id)
    row = _row_of(connection, game_id)
    if not _is_current(row, kept):
        raise edited_elsewhere()
    build_id = use_build(connection, game_id, packed)
    _change(connection, game_id, schedule=packed.build.schedule)
    if publish or row.published:
        public = {"public_build_id": build_id, "public_revision": kept.revision}
        _change(connection, game_id, published=True, **public)
    drop_unused_builds(connection, game_id)


def unpublish(connection: Connection, game_id: str) -> None:
    _change(connection, game_id, **_UNPUBLISHED)
    drop_unused_builds(connection, game_id)


def forget_days(connection: Connection, game_id: str) -> None:
    """Nothing may stay published whose days are no longer recorded."""
    _change(connection, game_id, schedule="")
    unpublish(connection, game_id)


def public_build_of(connection: Connection, game_id: str) -> str | None:
    build_id: str | None = connection.scalar(
        select(games.c.public_build_id).where(games.c.id == game_id)
    )
    return build_id


def edited_elsewhere() -> Refusal:
    return Refusal(409, "edited_elsewhere", "This game has been changed in another tab.")


def _kept(connection: Connection, row: Row[Any], draft: Draft) -> Kept:
    project = Project(row.id, draft, row.schedule, uploads_of(connection, row.id))
    return Kept(project, row.revision, row.public_revision)


def _is_current(row: Row[Any], kept: Kept) -> bool:
    return (row.revision, row.schedule) == (kept.revision, kept.project.schedule)


def _row_of(connection: Connection, game_id: str) -> Row[Any]:
    row = connection.execute(select(games).where(games.c.id == game_id)).first()
    if row is None:
        raise not_yours()
    return row


def _change(connection: Connection, game_id: str, **fields: object) -> None:
    connection.execute(update(games).where(games.c.id == game_id).values(**fields))
