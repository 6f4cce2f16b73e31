"""Calls a maker's Python, which the host has put where `import game.NAME` finds it."""

import io
import sys
from typing import Any

PACKAGE = "game"


class PageError(Exception):
    """A maker's mistake met while playing. `args` are the message and, once known, its place."""

    def __str__(self) -> str:
        return str(self.args[1] + ": " + self.args[0] if len(self.args) > 1 else self.args[0])


def call(function: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
    """The result of `file.py:function`. Both ways data is copied, so neither side can alter it."""
    file, name = function.split(":")
    arguments, keywords = _plain(arguments), _plain(keywords)
    try:
        path = PACKAGE + "." + file[:-3].replace("/", ".")
        module = sys.modules.get(path) or __import__(path, None, None, [name])
        return _plain(getattr(module, name)(*arguments, **keywords))
    except Exception as error:
        message = type(error).__name__ + ": " + str(error)
        failure = PageError(message, _place_of(error) or function)
    raise failure


def _plain(value: Any) -> Any:
    kind = type(value)
    if kind is list or kind is tuple:
        return [item if type(item) is str else _plain(item) for item in value]
    if kind is dict:
        return {str(k): item if type(item) is str else _plain(item) for k, item in value.items()}
    if value is None or kind in (str, int, float, bool):
        return value
    raise TypeError("return text, numbers, booleans, lists or dicts, not " + kind.__name__)


def _place_of(error: Exception) -> str:
    """The innermost line of the maker's code in a traceback."""
    report = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, report)
    else:
        __import__("traceback").print_exception(error, file=report)
    place = ""
    for line in report.getvalue().replace("\\", "/").split("\n"):
        if line.startswith('  File "') and PACKAGE + "/" in line and "wordkiln/engine/" not in line:
            file, number = line.split(PACKAGE + "/")[-1].split('", line ')
            place = file + ":" + number.split(",")[0]
    return place
