"""The boards and the keys' colours, as far as the round has been revealed."""

from typing import TypeAlias

from wordkiln.engine.rules.marks import ABSENT, CORRECT, MARKS
from wordkiln.engine.rules.round import Board
from wordkiln.engine.session.visit import Visit
from wordkiln.engine.words.tiles import Tiles

OPEN_ROWS = 6  # of a round with no limit on tries
FLAGGED, LIED, CAUGHT = "flagged", "lied", "caught"

# Tiles; their marks, so far as they have turned; a state, of "", "fresh", "won", "current" and
# "refused-0" or "refused-1" in turn; and by place, a sign on a marked tile or a hinted letter.
RowView: TypeAlias = tuple[Tiles, list[str], str, dict[int, str]]

_NO_SIGNS: dict[int, str] = {}
EMPTY_ROW: RowView = ([], [], "", _NO_SIGNS)


class BoardView:
    """`gaps` are the places at which a phrase's later words begin."""

    def __init__(self, number: int, rows: list[RowView], solved: bool, gaps: list[int]) -> None:
        self.number = number
        self.rows = rows
        self.solved = solved
        self.gaps = gaps


def numbers_in_view(visit: Visit) -> list[int]:
    """Of words that come in turn, only the latest is on the table."""
    count = len(visit.table.shown.boards)
    return [count - 1] if visit.rules.in_turn else list(range(count))


def height(visit: Visit) -> int:
    """With many boards or no limit, rows appear as they are needed, to keep the tiles large."""
    played, count = visit.table.round, len(numbers_in_view(visit))
    if count <= 2 and played.tries:
        return played.tries
    return max(OPEN_ROWS if count == 1 else 4, len(played.guesses) + (not played.over))


def boards(visit: Visit) -> list[BoardView]:
    numbers, most, notes = numbers_in_view(visit), height(visit), visit.notes()
    views = []
    for number in numbers:
        solved, rows = visit.table.shown.boards[number].won, _rows(visit, number)
        if not (solved and len(numbers) > 2):  # which leaves its room to the boards below
            rows += [EMPTY_ROW] * (most - len(rows))
        shape = notes[number].get("shape", [])
        gaps = [sum(shape[:words]) for words in range(1, len(shape))]
        views.append(BoardView(number, rows, solved, gaps))
    return views


def _rows(visit: Visit, number: int) -> list[RowView]:
    table = visit.table
    board, shown = table.round.boards[number], table.shown.boards[number]
    rows: list[RowView] = [(tiles, marks, "", _NO_SIGNS) for tiles, marks in board.rows]
    if visit.rules.lies:
        rows = [(row[0], row[1], "", _signs(visit, shown, at)) for at, row in enumerate(rows)]
    if table.just_played and rows and board.start + len(rows) == len(table.round.guesses):
        tiles, marks, _, signs = rows[-1]
        if table.revealing:
            rows[-1] = tiles, marks[: table.flipped], "fresh", signs
        elif shown.won:
            rows[-1] = tiles, marks, "won", signs
    if (not board.over and table.is_dealt) or not visit.started:
        state = "refused-" + str(table.refusals % 2) if table.refusals else "current"
        hinted = {hint[2]: hint[3] for hint in table.round.hinted if len(hint) == 4}
        rows.append((table.typed.tiles, [], state, hinted))
    return rows


def _signs(visit: Visit, shown: Board, row: int) -> dict[int, str]:
    """The player's flag and, at the end, where the lies were."""
    flag = visit.table.flags.get(row)
    signs = {} if flag is None else {flag: FLAGGED}
    for truth in shown.record.get("truth", [])[row : row + 1]:
        for place, mark in enumerate(shown.record["marks"][row]):
            if mark != truth[place]:
                signs[place] = CAUGHT if place == flag else LIED
    return signs


def key_marks(visit: Visit) -> list[dict[str, str]]:
    """For each board, the best mark that each key has earned. Of several, a solved one has none."""
    shown, alphabet = visit.table.shown, visit.book.alphabet
    numbers = numbers_in_view(visit)
    found = []
    for board in [shown.boards[number] for number in numbers]:
        best: dict[str, str] = {}
        if visit.rules.key_colours and not ((board.won and len(numbers) > 1) or visit.table.cover):
            hinted = [([hint[3]], [CORRECT]) for hint in shown.hinted if len(hint) == 4]
            for tiles, marks in board.rows + hinted:
                for tile, mark in zip(tiles, marks):
                    for key in alphabet.keys_of(tile):
                        best[key] = max(best.get(key, mark), mark, key=MARKS.index)
            absent = [key for key in best if best[key] == ABSENT]
            for key in absent:
                if alphabet.may_need(key, absent, bool(visit.table.series)):
                    del best[key]
        found.append(best)
    return found
