"""The languages that a maker may choose."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from wordkiln.compiler.language import draft_language, shipped_code, shipped_codes
from wordkiln.compiler.language.alphabets import cldr_codes
from wordkiln.compiler.language.cldr import english_name, own_name
from wordkiln.compiler.language.shipped import playable_codes, shipped_settings

UNNAMED = "und"


@cache
def choices() -> dict[str, dict[str, str]]:
    """Names by their codes, in groups."""
    shipped = {code: _with_own_name(code) for code in shipped_codes()}
    others = {code: name for code in cldr_codes() - shipped.keys() if (name := english_name(code))}
    shipped = {code: name for code, name in shipped.items() if code not in with_own_words()}
    return {
        "With a keyboard, menus and a dictionary": with_own_words(),
        "With a keyboard and menus": _by_name(shipped),
        "With letters from your list": {UNNAMED: "Another language, or symbols"} | _by_name(others),
    }


@cache
def with_own_words() -> dict[str, str]:
    return _by_name({code: _with_own_name(code) for code in playable_codes()})


def is_offered(code: str) -> bool:
    return bool(shipped_code(code)) or any(code in group for group in choices().values())


def language_setting(code: str, words: Iterable[str]) -> str | dict[str, Any]:
    return code if shipped_code(code) else draft_language(code, words)


def _with_own_name(code: str) -> str:
    name, own = str(shipped_settings(code).name), own_name(code)
    return name if own == name else f"{name} · {own}"


def _by_name(names: dict[str, str]) -> dict[str, str]:
    return dict(sorted(names.items(), key=lambda named: named[1]))
