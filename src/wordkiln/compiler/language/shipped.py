"""The languages that come with Wordkiln: every folder with a language.yaml in it."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from babel import Locale
from babel.core import get_global

from wordkiln.compiler.language.scripts import is_mark
from wordkiln.compiler.language.settings import LanguageSettings, tidy_code

LANGUAGES = Path(__file__).parents[2] / "languages"


@cache
def shipped_codes() -> list[str]:
    return sorted(path.parent.name for path in LANGUAGES.glob("*/language.yaml"))


def playable_codes() -> list[str]:
    """Those with words of their own."""
    return [code for code in shipped_codes() if any((LANGUAGES / code).glob("answers-*.tsv"))]


def shipped_code(code: str) -> str | None:
    """The shipped language that `code` means: pt for pt-BR, but none for another script."""
    code = tidy_code(code)
    first, *rest = code.split("-")
    first = "nb" if first == "no" else first  # Norwegian, unqualified, is Bokmål
    if code in shipped_codes():
        return code
    return first if first in shipped_codes() and all(len(part) != 4 for part in rest) else None


def code_of(language: str) -> str:
    """It may be given by a longer code, its name in English or, if it is shipped, its own name."""
    if shipped_code(language):
        return language
    english = Locale("en").languages
    if language.lower() in english:
        return language
    codes: dict[str, str] = dict(get_global("language_aliases"))
    codes |= {_unaccented(name): code for code, name in english.items()}
    codes |= {_unaccented(str(Locale(code).language_name)): code for code in shipped_codes()}
    return codes.get(_unaccented(language), language).replace("_", "-")


def _unaccented(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name) if not is_mark(c)).lower()


@cache
def shipped_settings(code: str) -> LanguageSettings:
    return LanguageSettings.model_validate(_read(LANGUAGES / code / "language.yaml"))


def shipped_text(code: str) -> dict[str, Any]:
    path = LANGUAGES / code / "text.yaml"
    return _read(path) if path.is_file() else {}


def _read(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}
