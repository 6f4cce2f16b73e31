"""The game's blocks that a first guess needs: Board, Keyboard and Status.

A painter is given a dict of its block's own, to keep what it drew between drawings.
"""

from typing import Any

from wordkiln.engine.session.views import board as views
from wordkiln.engine.session.views import status
from wordkiln.engine.session.visit import Visit
from wordkiln.engine.words.typed_row import BLANK, allows_blanks
from wordkiln.page.elements import Element, element, face

_EMPTY_TILE: Element = ("div", {"data-tile": True}, "")
_SWAPPED = {"Enter": "Backspace", "Backspace": "Enter"}
_GAP_IN_TILES = 0.4  # the room between a phrase's words


def paint_board(visit: Visit, drawn: dict[Any, Any]) -> Element:
    if not visit.started and visit.book.game["mixed_lengths"]:
        return element("div", "board-area")  # its width depends on the day
    played, boards, height = visit.table.round, views.boards(visit), views.height(visit)
    width = played.length + _GAP_IN_TILES * max([len(board.gaps) for board in boards])
    attributes = {
        "class": "boards",
        "data-boards": len(boards),
        "data-long": played.length > 5,
        "style": f"--tiles:{width:g};--rows:{height};",
        "translate": "no",
    }
    if len(boards) > 2 or height > 9 or not played.tries:
        # It may scroll, which must be possible by keyboard.
        attributes |= {"tabindex": "0", "role": "group", "aria-label": visit.say("board")}
    inside = [_board(visit, board, len(boards) > 1, drawn) for board in boards]
    return element("div", "board-area", [("div", attributes, inside)])


def _board(visit: Visit, board: views.BoardView, several: bool, drawn: dict[Any, Any]) -> Element:
    table = visit.table
    setting = (table.round.length, board.gaps, visit.rules.lies and table.in_play)
    known = drawn.get(board.number)
    if not known or known[0] != setting:
        known = drawn[board.number] = setting, {}
    rows = []
    before: dict[int, Any] = known[1]
    for number in range(len(board.rows)):
        row, old = board.rows[number], before.get(number)
        if not old or old[0] != row:
            old = before[number] = row, _row(visit, number, row, board.gaps, old)
        rows.append(old[1])
    label = visit.say("board_number", n=board.number + 1) if several else visit.say("board")
    attributes = {"data-board": "solved" if board.solved else True, "role": "group"}
    return "div", attributes | {"aria-label": label}, rows


def _row(visit: Visit, number: int, row: views.RowView, gaps: list[int], old: Any) -> Element:
    """A key press or a turning tile changes one tile, so the `old` row's others are kept."""
    tiles, marks, state, signs = row
    alphabet, length = visit.book.alphabet, visit.table.round.length
    blanks = [""] * length
    letters, colours = tiles + blanks, marks + blanks
    cells, places = [_EMPTY_TILE] * length, list(range(length))
    if old and old[0][3] == signs:
        cells, had, was = list(old[1][2]), old[0][0] + blanks, old[0][1] + blanks
        places = [at for at in places if had[at] != letters[at] or was[at] != colours[at]]
    labels: list[str] = []
    for place in places:
        letter, mark = letters[place], colours[place]
        if not letter and place not in gaps and place not in signs:
            cells[place] = _EMPTY_TILE
            continue
        shown = alphabet.show(alphabet.at_end(letter) if place == length - 1 else letter)
        attributes: dict[str, Any] = {"data-tile": "wide" if len(shown) > 1 else "filled"}
        if mark:
            labels = labels or status.tile_labels(visit, (tiles, marks))
            attributes |= {"data-mark": mark, "role": "img", "aria-label": labels[place]}
            if visit.rules.lies:
                attributes |= _suspicion(visit, number, place, signs.get(place), labels[place])
        elif not letter:
            attributes["data-tile"] = True
            if place in signs:
                hinted = alphabet.show(signs[place])
                label = visit.say("hint_letter_is", n=place + 1, letter=hinted)
                attributes |= {"data-hinted": hinted, "role": "img", "aria-label": label}
        if place in gaps:
            attributes["data-gap"] = True
        cells[place] = "div", attributes, shown
    attributes = {"data-row": state or True}
    if tiles:
        attributes |= {"role": "group", "aria-label": visit.say("row", n=number + 1)}
    return "div", attributes, cells


def _suspicion(visit: Visit, row: int, place: int, sign: str | None, label: str) -> dict[str, Any]:
    if not visit.table.in_play:
        lied = sign in (views.LIED, views.CAUGHT)
        return {
            "data-sign": sign,
            "aria-label": visit.say("tile_lied", tile=label) if lied else label,
        }
    return {
        "data-sign": sign,
        "data-on": f"flag {row} {place}",
        "role": "button",
        "tabindex": "0",
        "aria-label": visit.say("tile_suspect", tile=label),
        "aria-pressed": "true" if sign else "false",
    }


def paint_keyboard(visit: Visit, drawn: dict[Any, Any]) -> Element:
    marks, layout = views.key_marks(visit), _key_rows(visit)
    rows = []
    for keys in layout:
        for key in keys:
            look = [board.get(key) for board in marks]
            if key not in drawn or drawn[key][0] != look:
                drawn[key] = look, _key(visit, key, look)
        rows.append(element("div", "keys", [drawn[key][1] for key in keys]))
    attributes = {
        "class": "keyboard",
        "role": "group",
        "aria-label": visit.say("keyboard"),
        "dir": "ltr",
        "translate": "no",
        "style": f"--key-rows:{len(rows)};--keys:{max([len(keys) for keys in layout])};",
    }
    return "div", attributes, rows


def _key_rows(visit: Visit) -> list[list[str]]:
    """The layout, as the player's settings change it."""
    rows, chosen = visit.layout["rows"], visit.preferences.values
    if chosen["enter_side"] == "right" and not any([keys[-1] == "Enter" for keys in rows]):
        rows = [[_SWAPPED.get(key, key) for key in keys] for keys in rows]
    if chosen["blank_key"] == "shown" and allows_blanks(visit.book.alphabet):
        roomy = min(rows, key=lambda keys: len(keys) + ("Enter" in keys))
        at = len(roomy) - (roomy[-1] in _SWAPPED)
        rows = [keys[:at] + [BLANK] + keys[at:] if keys is roomy else keys for keys in rows]
    return rows


def _key(visit: Visit, key: str, marks: list[str | None]) -> Element:
    say = visit.say
    attributes: dict[str, Any] = {"data-key": key}
    if key in ("Enter", "Backspace"):
        name = key.lower()
        attributes |= {"aria-label": say(name), "data-icon": name}
        return "button", attributes, face("", name)
    if key == BLANK and allows_blanks(visit.book.alphabet):
        return "button", attributes | {"aria-label": say("blank")}, key
    shown = visit.book.alphabet.show(key)
    if len(key) > 1:
        attributes["data-wide"] = True
    labels = [say("tile_" + mark, letter=shown) if mark else "" for mark in marks]
    if len(marks) == 1 or not any(marks):
        attributes |= {"data-mark": marks[0], "aria-label": labels[0] or None}
        return "button", attributes, shown
    told = [say("board_number", n=n + 1) + ": " + s for n, s in enumerate(labels) if s]
    cells: list[Element] = [("i", {"data-mark": mark}, "") for mark in marks]
    content = [element("span", "", shown), element("span", "key-marks", cells)]
    return "button", attributes | {"aria-label": "; ".join(told)}, content


def message(visit: Visit) -> Element:
    # Another tag makes another element, so a screen reader hears a repeated message again.
    return ("span", "em")[visit.messages_told % 2], {}, status.message(visit)


def paint_status(visit: Visit, behind_dialog: bool) -> Element:
    line = message(visit)
    if behind_dialog or not line[2]:
        verdict = status.verdict(visit)
        line = element("strong" if verdict else "small", "", verdict or status.reminder(visit))
    clues = " · ".join(status.open_clues(visit)) if visit.table.clue_shown else ""
    # The clue may be in another language than the words around it, and run the other way.
    around = (visit.say("clue_is", clue="\n").split("\n", 1) + [""])[:2]
    parts = [element("span", "", around[0]), element("bdi", "", clues)]
    clue = parts + [element("span", "", around[1])] if clues else []
    content: list[Element] = [
        _timer(visit),
        ("p", {"data-status": True, "role": "status"}, [line]),
        # A long clue scrolls, which must be possible by keyboard.
        ("p", {"class": "clue", "role": "status", "tabindex": "0" if clue else None}, clue),
        ("p", {"class": "warning", "role": "alert"}, visit.say("unsaved") * visit.unsaved),
    ]
    return element("div", "status", content)


def _timer(visit: Visit) -> Element:
    left = status.seconds_left(visit)
    if left is None:
        return "p", {"hidden": True}, ""
    share = 100 * left // visit.table.round.record["seconds"]
    attributes = {"class": "timer", "role": "timer", "style": f"--share:{share}%"}
    return "p", attributes | {"data-low": left <= 10}, status.timer(visit)
