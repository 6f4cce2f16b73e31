"""JSON that either interpreter can read back."""

import json
import sys

# MicroPython never escapes non-ASCII text, and cannot read the surrogate pairs that CPython would.
_ON_MICROPYTHON = sys.implementation.name == "micropython"


def to_json(value: object) -> str:
    if _ON_MICROPYTHON:
        return json.dumps(value, separators=(",", ":"))
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def list_to_json(values: list[object], between: str = ",") -> str:
    """Item by item, since MicroPython takes quadratic time over one large value."""
    return "[" + between.join([to_json(value) for value in values]) + "]"
