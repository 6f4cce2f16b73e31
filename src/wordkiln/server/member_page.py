"""The game's ordinary page, for a member: it is given nothing that was made from the list."""

from datetime import UTC, datetime
from functools import cache

from sqlalchemy import Connection

from wordkiln.compiler.compile import compile_game, locate
from wordkiln.compiler.source import BUILTIN
from wordkiln.engine.game import Block, Game, GameData, Look
from wordkiln.server.builds import Face, game_of
from wordkiln.server.cache import Cache
from wordkiln.server.files import own_files
from wordkiln.server.groups import CLASS, FRIENDS, LIVE
from wordkiln.server.pupil_text import PupilText
from wordkiln.server.referees import NO_SECRET
from wordkiln.site.publish import publish_for_members

# The blocks that are about a device's own history, or need the coach's lists.
_LEFT_OUT = ("open-statistics", "statistics", "open-review", "review")
_ALSO_LEFT_OUT = {
    FRIENDS: ("points",),  # They count guesses.
    LIVE: ("new-game", "ending-actions", "open-hints"),  # The teacher moves them on.
}
_REWORDED = ("hint_note", "help_points")
_WAYS_BACK = {(FRIENDS, "new-game"): "friends_back", (FRIENDS, "share"): "friends_see_others"}
SHARED = "/engine/"  # where the files are that every class has in common
_sites: Cache[dict[str, bytes]] = Cache(1024)  # of about 50 kB


@cache
def builtin_game() -> Game:
    game = compile_game(locate(BUILTIN), now=datetime.now(UTC)).game
    assert game is not None
    return game


def member_site(
    connection: Connection, build_id: str, kind: str = CLASS, title: str = ""
) -> dict[str, bytes]:
    """The page, and the files beside it. A `title` takes the place of the game's."""

    def make() -> dict[str, bytes]:
        game = game_of(connection, build_id)
        game["data"]["title"] = title or game["data"]["title"]
        has_media = any(name.startswith("media-") for name in game["parts"])
        return publish_for_members(_public_half(game, kind), SHARED, has_media=has_media)[0]

    return _sites.get((build_id, kind, title), make)


@cache
def shared_files() -> dict[str, bytes]:
    return publish_for_members(_public_half(builtin_game(), CLASS), SHARED, has_media=False)[1]


def _public_half(game: Game, kind: str) -> Game:
    parts = {"credits": game["parts"].get("credits", "")}
    look: Look = {**game["look"], "description": "", "url": ""}
    if kind == LIVE:
        look["css"] = own_files()["player.css"].decode() + look["css"]
    data = _data(game, kind)
    return {"data": data, "secret": NO_SECRET, "parts": parts, "look": look, "media": {}}


def _data(face: Face, kind: str) -> GameData:
    """Named field by field, so that nothing new in a game reaches pupils unconsidered."""
    own, neutral, text = face["data"], builtin_game()["data"], PupilText(face)
    language = text.language.copy()
    language["text"] = language["text"] | {key: text.say(f"class_{key}") for key in _REWORDED}
    if kind == LIVE:
        language["text"]["help_points"] = text.say("live_help_points")
    if kind == FRIENDS:
        scoring = {"help_points": text.say("friends_how_average"), "points_won": ""}
        language["text"] = text.language["text"] | scoring
    language["alphabet"] = {**language["alphabet"], "coded": ""}  # It has the answers' tiles.
    root = _for_members(neutral["page"]["root"], text, kind)
    return {
        **neutral,
        "id": kind,  # which says what page/member_apps.py starts
        "title": own["title"],
        "theme": own["theme"],
        "tries": own["tries"],
        "as_clue": own["as_clue"],
        "language": language,
        "page": {**neutral["page"], "root": root},
        "modes": [],
        "other_lengths": [],
    }


def _for_members(block: Block, text: PupilText, kind: str) -> Block:
    name = block.get("id")
    if name == "points":  # There is no best total, since there is one attempt.
        total = {"_game": "total", "@": block["at"]}
        content = {"_string.concat": [text.say("points") + " ", total], "@": block["at"]}
        return {**block, "properties": {"content": content}}
    if name in ("new-game", "share"):
        look = "button primary" if name == "share" else "button"
        back = text.say(_WAYS_BACK.get((kind, name), "class_back"))
        link = ["a", {"href": "../", "class": look, "style": "text-decoration:none"}, back]
        shown = block.get("visible", True) if name == "share" else True
        return {
            "type": "Markdown",
            "id": f"back-{name}",
            "at": block["at"],
            "properties": {"nodes": [link]},
            "visible": shown,
        }
    if "blocks" not in block:
        return block
    left_out = _LEFT_OUT + _ALSO_LEFT_OUT.get(kind, ())
    kept = [each for each in block["blocks"] if each.get("id") not in left_out]
    return {**block, "blocks": [_for_members(each, text, kind) for each in kept]}
