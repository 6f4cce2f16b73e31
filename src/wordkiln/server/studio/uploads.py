"""A game's pictures and sounds. Only what the compiler has made anew of each is kept."""

from contextlib import closing
from pathlib import Path
from typing import Literal

from sqlalchemy import Connection, delete, func, insert, select, update

from wordkiln.compiler.media.making import Job, make_all
from wordkiln.server.refusal import Refusal, not_yours
from wordkiln.server.storage.tables import builds, games, media
from wordkiln.server.studio.limits import MOST_MEDIA_BYTES, MOST_MEDIA_FILES

Kind = Literal["picture", "audio"]
_GRACE = 3_600_000  # milliseconds for which a removal can be undone


def prepare(folder: Path, kind: Kind, content: bytes) -> tuple[str, bytes]:
    """Its handle and its new content."""
    (folder / "upload").write_bytes(content)
    with closing(make_all([Job(kind, folder / "upload")], None)) as results:
        made = next(results)
    if made.fault:
        raise Refusal(422, "bad_file", f"The file {made.fault}")
    return made.handle, made.content


def keep_upload(connection: Connection, game_id: str, handle: str, content: bytes) -> None:
    if not connection.scalar(select(games.c.id).where(games.c.id == game_id)):
        raise not_yours()
    own = media.c.game_id == game_id
    revived = update(media).where(own, media.c.name == handle).values(unused_since=None)
    if connection.execute(revived).rowcount:
        return

    def has_room() -> bool:
        sizes = select(func.count(), func.sum(func.length(media.c.content))).where(own)
        count, size = connection.execute(sizes).one()
        return bool(count < MOST_MEDIA_FILES and (size or 0) + len(content) <= MOST_MEDIA_BYTES)

    if not has_room():
        connection.execute(delete(media).where(own, media.c.unused_since.is_not(None)))
    if not has_room():
        limit = (
            f"{MOST_MEDIA_FILES:,} pictures and sounds, of {MOST_MEDIA_BYTES // 10**6} MB in all"
        )
        raise Refusal(409, "too_much_media", f"A game holds up to {limit}. Remove some.")
    connection.execute(insert(media).values(game_id=game_id, name=handle, content=content))


def uploads_of(connection: Connection, game_id: str) -> frozenset[str]:
    return frozenset(connection.scalars(select(media.c.name).where(media.c.game_id == game_id)))


def contents_of(connection: Connection, game_id: str, handles: set[str]) -> dict[str, bytes]:
    rows = connection.execute(
        select(media.c.name, media.c.content).where(media.c.game_id == game_id)
    )
    return {name: content for name, content in rows if name in handles}


def drop_unused(connection: Connection, game_id: str, in_draft: set[str], now: int) -> None:
    """A class or the published game may still use what has left the draft."""
    own = media.c.game_id == game_id
    used = in_draft.union(
        *connection.scalars(select(builds.c.media).where(builds.c.game_id == game_id))
    )
    for name, since in connection.execute(
        select(media.c.name, media.c.unused_since).where(own)
    ).all():
        if (name in used) != (since is None):
            since = None if name in used else now
            connection.execute(
                update(media).where(own, media.c.name == name).values(unused_since=since)
            )
    connection.execute(delete(media).where(own, media.c.unused_since < now - _GRACE))
