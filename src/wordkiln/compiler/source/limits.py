"""How much YAML a game may have. Aliases and includes count each time they are used."""

from wordkiln.compiler.problems import Place

MAX_FILE_BYTES = 1_000_000
MAX_FILES = 500
MAX_DEPTH = 100
MAX_VALUES = 50_000
MAX_CHARACTERS = 2_000_000


class TooLarge(Exception):
    """A limit was passed; reading stops at once."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


class Budget:
    def __init__(self) -> None:
        self._values = 0
        self._characters = 0

    def spend(self, place: Place, depth: int, characters: int) -> None:
        """Count one value."""
        self._values += 1
        self._characters += characters
        if depth > MAX_DEPTH:
            raise TooLarge(
                place,
                f"lists, mappings and includes are nested more than {MAX_DEPTH} deep here. "
                "Flatten them.",
            )
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            raise TooLarge(
                place,
                f"the game's YAML passes its limit of {MAX_VALUES:,} values or "
                f"{MAX_CHARACTERS:,} characters here, counting each use of an alias, `_ref` or "
                "`_var`. Repeat blocks with a List, and keep words in a word list.",
            )
