"""Pieces that several panels are built from."""

from wordkiln.engine.page.elements import Element, button, element
from wordkiln.engine.page.painters import tile
from wordkiln.engine.round import Tiles
from wordkiln.engine.session import Session


def choices(label: str, options: list[tuple[str, str, bool]]) -> Element:
    """A row of (title, command, chosen) buttons."""
    buttons = [
        button(title, command, "choice", {"aria-pressed": "true" if chosen else "false"})
        for title, command, chosen in options
    ]
    return "div", {"class": "choices", "role": "group", "aria-label": label}, buttons


def section(title: str, note: str, inside: list[Element]) -> Element:
    explained = [element("p", "muted", note)] if note else []
    return element("div", "section", [element("h3", "", title)] + explained + inside)


def sample(session: Session, tiles: Tiles, marks: list[str]) -> Element:
    """A small row of tiles, which is no part of the board."""
    cells: list[Element] = []
    if len(tiles) > 1:
        tiles = tiles[:-1] + [session.alphabet.at_end(tiles[-1])]
    for letter, mark in zip(tiles, marks):
        tag, attributes, shown = tile(session, letter, mark)
        kept = {"class": "tile", "role": "img", "aria-label": attributes["aria-label"]}
        cells.append((tag, kept | {"data-sample": mark}, shown))
    return "div", {"class": "sample", "translate": "no"}, cells


def copyable(label: str, text: str, rows: int) -> Element:
    return "textarea", {"readonly": True, "aria-label": label, "rows": rows, "dir": "auto"}, text
