"""Reading shortcuts, and finding those that could fire on the same key."""

import unicodedata
from dataclasses import dataclass
from typing import Any

from wordkiln.compiler.page.catalogue import NAMED_KEYS
from wordkiln.compiler.problems import Place, Problems, did_you_mean
from wordkiln.compiler.source.nodes import Written

_MODIFIER = "mod+"
_NAMED = {name.lower(): name for name in NAMED_KEYS}
KEYBOARD = "Keyboard"  # as a binding's key: every letter, Enter and Backspace

# An expression, and whether it must be true or false.
Condition = tuple[Any, bool]


@dataclass(frozen=True)
class Binding:
    key: str
    place: Place
    dialog: str  # the id of the Dialog it is in, or ""
    conditions: tuple[Condition, ...]  # for it to fire: `visible`, and not `disabled`


def read_shortcut(written: Written, problems: Problems) -> str | None:
    """A literal shortcut in its standard spelling."""
    text = unicodedata.normalize("NFC", written.spelling)
    modifier = _MODIFIER if text.lower().startswith(_MODIFIER) else ""
    key = text[len(modifier) :].replace(" ", "Space")
    if len(key) == 1 or key.lower() in _NAMED:
        return modifier + _NAMED.get(key.lower(), key)
    if "+" in key:
        advice = f' Write "{_MODIFIER}{key.split("+")[-1]}" for Ctrl, or Cmd on a Mac.'
    else:
        advice = did_you_mean(key, NAMED_KEYS) or (
            f" Use one character, or one of {', '.join(NAMED_KEYS)}."
        )
    problems.error(written.place, f'unknown shortcut "{text}".{advice}')
    return None


def report_clashes(bindings: list[Binding], problems: Problems) -> None:
    earlier: dict[tuple[str, str], list[tuple[Binding, _Demands]]] = {}
    keyboards = [binding for binding in bindings if binding.key == KEYBOARD]
    for binding in keyboards + [other for other in bindings if other.key != KEYBOARD]:
        demands = _Demands(binding.conditions)
        if demands.impossible:
            continue
        same = earlier.setdefault((binding.dialog, binding.key.lower()), [])
        rivals = same
        if binding.key in ("Enter", "Backspace") or (
            len(binding.key) == 1 and binding.key.isalpha()
        ):
            rivals = earlier.get((binding.dialog, KEYBOARD.lower()), []) + same
        rival = next((other for other, theirs in rivals if not demands.exclude(theirs)), None)
        if rival is None:
            same.append((binding, demands))
            continue
        this, that = (
            "the Keyboard" if side.key == KEYBOARD else f'the shortcut "{side.key}"'
            for side in (binding, rival)
        )
        where = (
            "itself, included twice" if rival.place == binding.place else f"{that} at {rival.place}"
        )
        problems.error(
            binding.place,
            f"{this} clashes with {where}. Choose another key, or give the two blocks opposite "
            "`visible` conditions.",
        )


class _Demands:
    """What a binding's conditions plainly require, to tell when two can never hold together."""

    def __init__(self, conditions: tuple[Condition, ...]) -> None:
        self._truths: set[tuple[str, bool]] = set()
        self._equals: dict[str, object] = {}
        self.impossible = False
        for expression, wanted in conditions:
            self._add(expression, wanted)

    def exclude(self, other: "_Demands") -> bool:
        return any((test, not wanted) in other._truths for test, wanted in self._truths) or any(
            other._equals.get(subject, value) != value for subject, value in self._equals.items()
        )

    def _add(self, expression: Any, wanted: bool) -> None:
        if not expression or not isinstance(expression, dict):
            self.impossible |= bool(expression) != wanted
            return
        name, arguments = next(iter(expression.items()))
        if name == "_not":
            self._add(arguments, not wanted)
        elif name == "_ne":
            self._add({"_eq": arguments}, not wanted)
        elif name == ("_and" if wanted else "_or") and isinstance(arguments, list):
            for part in arguments:
                self._add(part, wanted)
        else:
            self._truths.add((_signature(expression), wanted))
            if name == "_eq" and wanted and isinstance(arguments, list) and len(arguments) == 2:
                for subject, value in (arguments, arguments[::-1]):
                    if not isinstance(value, dict | list):
                        self._equals[_signature(subject)] = value


def _signature(value: Any) -> str:
    """The same for expressions that differ only in where they were written."""
    if isinstance(value, dict):
        keys = sorted(value.keys() - {"@"})
        return "{" + ",".join(f"{key!r}:{_signature(value[key])}" for key in keys) + "}"
    return "[" + ",".join(map(_signature, value)) + "]" if isinstance(value, list) else repr(value)
