"""One play of a puzzle. Its record holds what happened; all else is derived."""

from typing import Any, Callable, Sequence, TypeAlias

from wordkiln.engine.calendar import parse_day

FORMAT = 1
DIFFICULTIES = ("normal", "hard", "strict")
ADVERSARY = "adversary"

Tiles: TypeAlias = list[str]
Row: TypeAlias = tuple[Tiles, list[str]]
Scorer: TypeAlias = Callable[[Tiles, Tiles], list[str]]


def join_tiles(tiles: Sequence[str]) -> str:
    """A word as it is stored: `crane`, or `ll|a|e|th` where a tile has several characters."""
    word = "".join(tiles)
    return word if len(word) == len(tiles) else "|".join(tiles)


def split_tiles(word: str) -> Tiles:
    return word.split("|") if "|" in word else list(word)


class Round:
    """Never changed once made. Several boards are simply several answers."""

    def __init__(self, record: dict[str, Any]) -> None:
        self.record = record
        self.id: str = record["id"]
        self.answers: list[str] = record["answers"]
        self.guesses: list[str] = record["guesses"]
        self.tries: int = record["tries"]  # 0: no limit
        # The day whose puzzle this is, if it is any day's.
        self.day = parse_day(record["day"]) if "day" in record else None
        self.length = len(split_tiles(self.answers[0]))
        self.won = all([answer in self.guesses for answer in self.answers])
        self.over = self.won or 0 < self.tries <= len(self.guesses) or "abandoned" in record

    @property
    def mode(self) -> str:
        return str(self.record["mode"])

    @property
    def at(self) -> int:
        """When it was last played, in milliseconds since 1970."""
        return int(self.record["at"])

    @property
    def difficulty(self) -> str:
        return str(self.record["difficulty"])

    @property
    def hints(self) -> int:
        return int(self.record.get("hints", 0))

    @property
    def begun(self) -> bool:
        return bool(self.guesses or self.hints)

    @property
    def points(self) -> int:
        if not self.won:
            return 0
        return max(1, (self.tries or 6) + 1 - len(self.guesses)) * 100

    def changed(self, **fields: object) -> "Round":
        return Round(self.record | fields)

    def rows(self, board: int, score: Scorer) -> list[Row]:
        """A board's guesses with their marks. It takes no more once it is solved."""
        answer = self.answers[board]
        rows = []
        for guess in self.guesses:
            tiles = split_tiles(guess)
            rows.append((tiles, score(tiles, split_tiles(answer))))
            if guess == answer:
                break
        return rows

    def covers(self, other: "Round") -> bool:
        """Whether this record continues another record of the round, or says the same."""
        return (
            self.guesses[: len(other.guesses)] == other.guesses
            and (self.answers == other.answers or self.mode == ADVERSARY)
            and self._progress() >= other._progress()
        )

    def _progress(self) -> tuple[int, bool, int, int, int]:
        # Difficulty can only be lowered mid-round. Of two alike, the earlier one counts.
        ease = -DIFFICULTIES.index(self.difficulty)
        return len(self.guesses), self.over, self.hints, ease, -self.at


def new_round(name: str, mode: str, answers: list[str], tries: int, **fields: object) -> Round:
    record = {"v": FORMAT, "id": name, "mode": mode, "answers": answers, "tries": tries}
    return Round(record | {"guesses": [], "difficulty": "normal", "visit": "", "at": 0} | fields)


def read_round(record: Any) -> Round | None:
    """The round in a stored record, or None if the record is damaged or of another format."""
    try:
        answers, guesses = record["answers"], record["guesses"]
        words = answers + guesses
        sound = (
            record["v"] == FORMAT
            and type(words) is list
            and answers
            and all([type(text) is str for text in words])
            and all([type(record[name]) is str for name in ("id", "mode", "visit")])
            and all([type(n) is int for n in (record["tries"], record["at"])])
            and type(record.get("hints", 0)) is int
            and record["difficulty"] in DIFFICULTIES
            and len({word.count("|") + 1 if "|" in word else len(word) for word in words}) == 1
            and answers[0]
            and (record["tries"] == 0 or len(guesses) <= record["tries"])
        )
        return Round(record) if sound else None
    except (AttributeError, KeyError, TypeError, ValueError):
        return None
