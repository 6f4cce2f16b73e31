"""What the compiler made of a draft, and how it is kept."""

import json
import zlib
from dataclasses import dataclass
from functools import partial
from typing import TypedDict

from sqlalchemy import Connection, bindparam, insert, select

from wordkiln.engine.game import Game, GameData, Look
from wordkiln.server.cache import Cache
from wordkiln.server.keys import new_id
from wordkiln.server.storage.tables import builds, media


class Word(TypedDict):
    written: str
    clue: str
    meaning: str
    sets: dict[str, int]  # each with the word's place in the list


class Face(TypedDict):
    data: GameData
    look: Look


_FACE = select(builds.c.face).where(builds.c.id == bindparam("id"))
_faces: Cache[Face] = Cache(256)
_COMMON = ("dictionary-", "everyday-", "credits")  # parts that games in one language have alike
_common_parts: Cache[str] = Cache(256)


@dataclass(frozen=True)
class Build:
    game: Game
    words: list[Word]  # the answers, in list order
    schedule: str = ""  # schedule.txt as it stands after this build


class PackedBuild:
    """Packing takes a while, so it is done before the writer is asked."""

    def __init__(self, build: Build) -> None:
        game = build.game
        self.build = build
        self.face: Face = {"data": game["data"], "look": game["look"]}
        secrets = json.dumps({"secret": game["secret"], "parts": game["parts"]})
        self.secrets = zlib.compress(secrets.encode(), 1)


def add_build(connection: Connection, game_id: str, packed: PackedBuild) -> str:
    build_id, files = new_id(), packed.build.game["media"]
    connection.execute(
        insert(builds).values(
            id=build_id,
            game_id=game_id,
            face=packed.face,
            secrets=packed.secrets,
            words=packed.build.words,
            media=sorted(files),
        )
    )
    kept = set(connection.scalars(select(media.c.name).where(media.c.game_id == game_id)))
    for name in files.keys() - kept:
        connection.execute(insert(media).values(game_id=game_id, name=name, content=files[name]))
    return build_id


def face_of(connection: Connection, build_id: str) -> Face:
    """It is shared, so change only a copy."""
    return _faces.get(build_id, lambda: connection.execute(_FACE, {"id": build_id}).scalar_one())


def game_of(connection: Connection, build_id: str) -> Game:
    """Without its media, which `media_file` gives one at a time."""
    query = select(builds.c.face, builds.c.secrets).where(builds.c.id == build_id)
    face, secrets = connection.execute(query).one()
    game: Game = face | json.loads(zlib.decompress(secrets)) | {"media": {}}
    for name, text in game["parts"].items():
        if name.startswith(_COMMON):  # so that a thousand games do not hold a thousand copies
            game["parts"][name] = _common_parts.get(text, partial(str, text))
    return game


def words_of(connection: Connection, build_id: str) -> list[Word]:
    query = select(builds.c.words).where(builds.c.id == build_id)
    words: list[Word] = connection.execute(query).scalar_one()
    return words


def media_file(connection: Connection, game_id: str, name: str) -> bytes | None:
    query = select(media.c.content).where(media.c.game_id == game_id, media.c.name == name)
    content: bytes | None = connection.scalar(query)
    return content
