"""What a value may look like. The same shapes drive the checks and the JSON Schema."""

from __future__ import annotations

from dataclasses import dataclass, replace

JSON_TYPES = frozenset({"string", "integer", "number", "boolean", "null", "array", "object"})


@dataclass(frozen=True)
class Shape:
    name: str  # as messages say it: "a whole number"
    types: frozenset[str]
    about: str = ""
    computed: bool = True  # whether an operator may stand here
    spelled: bool = False  # a bare 007 or true is taken as the text it spells
    required: bool = False  # as a field of a mapping
    choices: tuple[str | int, ...] = ()
    items: Shape | None = None
    count: int | None = None  # of items, where it is fixed
    fields: dict[str, Shape] | None = None

    def means(self, about: str) -> Shape:
        return replace(self, about=about)

    @property
    def needed(self) -> Shape:
        return replace(self, required=True)

    @property
    def written_out(self) -> Shape:
        return replace(self, computed=False)


def _shape(name: str, *types: str) -> Shape:
    return Shape(name, frozenset(types))


def _text(name: str, *other_types: str) -> Shape:
    return Shape(name, frozenset({"string", *other_types}), spelled=True)


ANY = Shape("any value", JSON_TYPES)
CONDITION = _shape("true, false or null", "boolean", "null")
WHOLE = _shape("a whole number", "integer")
NUMBER = _shape("a number", "integer", "number")
TEXT = _text("text", "null")
SHOWN = _text("text or a number", "integer", "number", "boolean", "null")
CSS_VALUE = _shape("text or a number", "string", "integer", "number", "null")
ORDERED = _shape("a number or text", "string", "integer", "number")
NAME = _text("text")
PATH = _text("a path such as rows.0.word", "integer")
LIST = _shape("a list", "array", "null")
MAPPING = _shape("a mapping", "object")


def optional(shape: Shape) -> Shape:
    return replace(shape, types=shape.types | {"null"})


def one_of(*choices: str | int) -> Shape:
    spelled = [f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in choices]
    name = " or ".join(filter(None, [", ".join(spelled[:-1]), spelled[-1]]))
    kind = "string" if isinstance(choices[0], str) else "integer"
    return Shape(name, frozenset({kind}), choices=choices)


def list_of(item: Shape) -> Shape:
    return replace(LIST, items=item)


def pair_of(item: Shape) -> Shape:
    return Shape("a list of two values", frozenset({"array"}), items=item, count=2)


def record(fields: dict[str, Shape]) -> Shape:
    name = "a mapping of " + ", ".join(fields) if fields else "nothing"
    return Shape(name, MAPPING.types, computed=False, fields=fields)


def type_of(value: object) -> str:
    """The JSON type of a value read from YAML."""
    if isinstance(value, dict):
        return "object"
    if isinstance(value, list):
        return "array"
    names = {str: "string", int: "integer", float: "number", bool: "boolean"}
    return names.get(type(value), "null")
