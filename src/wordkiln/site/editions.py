"""One site in several languages: the main one at its top, and each other in a folder of its own.

An edition is a whole game, with its own words, days and history. The menu is plain links.
"""

from dataclasses import dataclass

from wordkiln.engine.game import Block, Game
from wordkiln.page.elements import Element

_AT = "wordkiln:languages"  # where a mistake in these blocks would be reported
_TITLE = {"_game": "text.language_menu", "@": _AT}
_BUTTON: Block = {
    "type": "Button",
    "id": "open-languages",
    "at": _AT,
    "properties": {"icon": "language", "label": _TITLE, "look": "quiet"},
    "events": {
        "onClick": {"actions": [{"type": "OpenDialog", "at": _AT, "params": {"id": "languages"}}]}
    },
}


@dataclass(frozen=True)
class Edition:
    code: str
    main: str
    names: dict[str, str]  # of every edition, by its code, in the menu's order

    @property
    def up(self) -> str:
        """From its page to the top of the site."""
        return "" if self.code == self.main else "../"

    def address_of(self, code: str) -> str:
        return self.up + ("" if code == self.main else code + "/") or "./"


def with_menu(game: Game, edition: Edition) -> Game:
    """`game` has the built-in page."""
    page = game["data"]["page"]
    header, *rest = page["root"]["blocks"]
    title, *buttons = header["blocks"]
    header = {**header, "blocks": [title, _BUTTON, *buttons]}
    root: Block = {**page["root"], "blocks": [header, *rest, _dialog(edition)]}
    return {**game, "data": {**game["data"], "page": {**page, "root": root}}}


def _dialog(edition: Edition) -> Block:
    links: list[Element] = [
        (
            "a",
            {"lang": code, "href": edition.address_of(code)}
            | ({"aria-current": "page", "autofocus": ""} if code == edition.code else {}),
            name,
        )
        for code, name in edition.names.items()
    ]
    nodes = [("nav", {"class": "languages", "translate": "no"}, links)]
    return {
        "type": "Dialog",
        "id": "languages",
        "at": _AT,
        "properties": {"title": _TITLE},
        "blocks": [{"type": "Markdown", "at": _AT, "properties": {"nodes": nodes}}],
    }
