"""Mappings and lists that know the file and line of everything in them."""

from typing import Any, NamedTuple

from wordkiln.compiler.problems import Place


class Written(NamedTuple):
    """A value and its origin, which a bare string or number cannot carry itself."""

    value: Any
    place: Place
    spelling: str = ""  # of a scalar, so that `title: 1.10` can be taken as text


class Mapping(dict[str, Any]):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        # An entry was lost to a mistake that is already reported, so do not call it missing.
        self.incomplete = False
        self._entries: dict[str, tuple[Place, Written]] = {}

    def put(self, key: str, key_place: Place, written: Written) -> None:
        self[key] = written.value
        self._entries[key] = key_place, written

    def written(self, key: str) -> Written:
        return self._entries[key][1]

    def place_of(self, key: str) -> Place:
        """Where the value was written; the mapping's own place if it has no such key."""
        return self._entries[key][1].place if key in self._entries else self.place

    def place_of_key(self, key: str) -> Place:
        return self._entries[key][0] if key in self._entries else self.place


class Sequence(list[Any]):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.incomplete = False
        self.entries: list[Written] = []

    def put(self, written: Written) -> None:
        self.append(written.value)
        self.entries.append(written)

    def written(self, index: int) -> Written:
        return self.entries[index]

    def place_of(self, index: int) -> Place:
        return self.entries[index].place if index < len(self.entries) else self.place


def describe(value: object) -> str:
    """A value as an error message names it."""
    if value is None:
        return "nothing"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        start = value if len(value) <= 40 else value[:40] + "…"
        return f'the text "{start}"'
    if isinstance(value, int | float):
        return f"the number {value}"
    return "a list" if isinstance(value, list) else "a mapping"
