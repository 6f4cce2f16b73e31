"""The game's blocks that a first guess needs: Board, Keyboard and Status."""

from typing import TYPE_CHECKING, Any

from wordkiln.engine.page.blocks import message
from wordkiln.engine.page.elements import Element, element, face
from wordkiln.engine.round import Round, Row, Tiles
from wordkiln.engine.session import BOARD, MESSAGE, Session
from wordkiln.engine.telling import key_marks, verdict

if TYPE_CHECKING:
    from wordkiln.engine.page.tree import Instance

_EMPTY_TILE: Element = ("div", {"data-tile": True}, "")


def tile(session: Session, letter: str, mark: str | None, fresh: bool = False) -> Element:
    shown = session.alphabet.show(letter)
    attributes: dict[str, Any] = {"data-tile": "wide" if len(shown) > 1 else "filled"}
    if mark:
        label = session.say("tile_" + mark, letter=shown)
        attributes |= {"data-mark": mark, "role": "img", "aria-label": label, "data-flip": fresh}
    return "div", attributes, shown


class _Boards:
    """Keeps marks and rows between drawings, since a key press changes one row at most."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._round: Round | None = None
        self._marked: list[list[Row]] = []
        self._rows: dict[tuple[int, int], tuple[Any, Element]] = {}

    def draw(self) -> Element:
        session = self._session
        played = session.round
        if played is not self._round:
            self._round = played
            boards = range(len(played.answers))
            self._marked = [played.rows(board, session.referee.score) for board in boards]
        count = len(self._marked)
        height = played.tries
        if count > 2 or not height:
            # Rows appear as they are needed, so that tiles stay as large as they can.
            height = max(6 if count == 1 else 4, len(played.guesses) + (not played.over))
        attributes = {
            "class": "boards",
            "data-boards": count,
            "data-long": played.length > 5,
            "style": f"--tiles:{played.length};--rows:{height};",
            "translate": "no",
        }
        if count > 2 or height > 8 or not played.tries:
            # It may scroll, which must be possible by keyboard.
            attributes |= {"tabindex": "0", "role": "group", "aria-label": session.say("board")}
        return "div", attributes, [self._board(board, height) for board in range(count)]

    def _board(self, board: int, height: int) -> Element:
        session = self._session
        played, marked = session.round, self._marked[board]
        settled = len(session.shown.guesses)
        solved = played.answers[board] in session.shown.guesses
        closed = played.over or played.answers[board] in played.guesses
        if solved and len(self._marked) > 2:
            height = len(marked)  # which leaves its room to the boards below
        rows = []
        for number in range(height):
            tiles: Tiles = []
            marks: list[str] = []
            state = ""
            if number < len(marked):
                tiles, marks = marked[number]
                if number >= settled:
                    marks = marks[: session.flipped]
                if session.just_played and number == len(played.guesses) - 1:
                    state = "won" if solved else "fresh"
            elif number == len(marked) and not closed:
                tiles = session.entry.tiles
                state = "refused-" + str(session.refusals % 2) if session.refusals else "current"
            rows.append(self._row(board, number, (tiles, marks, state, played.length)))
        several = len(self._marked) > 1
        label = session.say("board_number", n=board + 1) if several else session.say("board")
        attributes = {"data-board": "solved" if solved else True, "role": "group"}
        return "div", attributes | {"aria-label": label}, rows

    def _row(self, board: int, number: int, look: tuple[Tiles, list[str], str, int]) -> Element:
        known = self._rows.get((board, number))
        if known and known[0] == look:
            return known[1]
        tiles, marks, state, length = look
        cells = []
        for place, letter in enumerate(tiles):
            mark = marks[place] if place < len(marks) else None
            same = known and known[0][0][place : place + 1] == [letter] and not known[0][1]
            if known and same and not mark:
                cells.append(known[1][2][place])
            else:
                form = self._session.alphabet.at_end(letter) if place == length - 1 else letter
                cells.append(tile(self._session, form, mark, state == "fresh"))
        attributes: dict[str, Any] = {"data-row": state or True}
        if tiles:
            attributes |= {"role": "group", "aria-label": self._session.say("row", n=number + 1)}
        drawn: Any = ("div", attributes, cells + [_EMPTY_TILE] * (length - len(tiles)))
        self._rows[board, number] = look, drawn
        return drawn  # type: ignore[no-any-return]


def _board(block: "Instance") -> Element:
    session = block.page.session
    block.page.watch(BOARD, [], block)
    lexicon = session.lexicon
    if not session.started and len(lexicon.pool(session.round.length)) < len(lexicon.answers):
        return element("div", "board-area")  # its width depends on the day
    boards: _Boards = block.memory or _Boards(session)
    block.memory = boards
    return element("div", "board-area", [boards.draw()])


def _keyboard(block: "Instance") -> Element:
    session = block.page.session
    marks = key_marks(session)
    drawn = block.memory = block.memory or {}
    rows = []
    for keys in session.layout["rows"]:
        for key in keys:
            look = [board.get(key) for board in marks]
            if key not in drawn or drawn[key][0] != look:
                drawn[key] = look, _key(session, key, look)
        rows.append(element("div", "keys", [drawn[key][1] for key in keys]))
    attributes = {
        "class": "keyboard",
        "role": "group",
        "aria-label": session.say("keyboard"),
        "dir": "ltr",
        "translate": "no",
        "style": f"--key-rows:{len(rows)};--keys:{max([len(r) for r in session.layout['rows']])};",
    }
    return "div", attributes, rows


def _key(session: Session, key: str, marks: list[str | None]) -> Element:
    attributes: dict[str, Any] = {"data-key": key}
    if key in ("Enter", "Backspace"):
        name = key.lower()
        attributes |= {"aria-label": session.say(name), "data-icon": name}
        return "button", attributes, face("", name)
    shown = session.alphabet.show(key)
    if len(key) > 1:
        attributes["data-wide"] = True
    labels = [session.say("tile_" + mark, letter=shown) if mark else "" for mark in marks]
    if len(marks) == 1 or not any(marks):
        return (
            "button",
            attributes | {"data-mark": marks[0], "aria-label": labels[0] or None},
            shown,
        )
    told = [session.say("board_number", n=n + 1) + ": " + s for n, s in enumerate(labels) if s]
    cells: list[Element] = [("i", {"data-mark": mark}, "") for mark in marks]
    content = [element("span", "", shown), element("span", "key-marks", cells)]
    return "button", attributes | {"aria-label": "; ".join(told)}, content


def _status(block: "Instance") -> Element:
    session = block.page.session
    block.page.watch(MESSAGE, [], block)
    line = message(session)
    if block.page.dialog or not session.message:
        line = element("strong", "", verdict(session))
    wanted = session.clue_shown and not session.shown.over
    clues = [clue for clue in session.clues() if clue] if wanted else []
    clue = session.say("clue_is", clue=" · ".join(clues)) if clues else ""
    content: list[Element] = [
        ("p", {"data-status": True, "role": "status"}, [line]),
        # A long clue scrolls, which must be possible by keyboard.
        ("p", {"class": "clue", "role": "status", "tabindex": "0" if clue else None}, clue),
        ("p", {"class": "warning", "role": "alert"}, session.say("unsaved") * session.unsaved),
    ]
    return element("div", "status", content)


PAINTERS = {"Board": _board, "Keyboard": _keyboard, "Status": _status}
