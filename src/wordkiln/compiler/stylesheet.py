"""A maker's style sheet, with its files embedded and every other address refused."""

import posixpath
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tinycss2  # type: ignore[import-untyped]

from wordkiln.compiler.assets import embed
from wordkiln.compiler.problems import Place, Problems
from wordkiln.compiler.source import inside
from wordkiln.compiler.source.files import read_source

MAX_TOTAL_MB = 20
MAX_NESTING = 40
# In these functions a plain string is an address.
_FETCHING = {"url", "src", "image", "image-set", "-webkit-image-set"}
_OWN_FILES_ONLY = "Put the file in the game folder and name it from there."


def compile_stylesheet(folder: Path, name: str, place: Place, problems: Problems) -> str:
    path = inside(folder, name, place, problems)
    name = name.replace("\\", "/")
    text = read_source(path, name, problems) if path else None
    tokens = tinycss2.parse_component_value_list(text or "", skip_comments=True)
    errors = len(problems.errors)
    _Sheet(folder, name, problems).visit(tokens, depth=0, fetching=False)
    return "" if len(problems.errors) > errors else str(tinycss2.serialize(tokens))


@dataclass
class _Sheet:
    folder: Path
    name: str
    problems: Problems
    embedded: int = 0

    def visit(self, tokens: list[Any], depth: int, fetching: bool) -> None:
        for token in tokens:
            place = Place(self.name, token.source_line)
            inner = getattr(token, "arguments", None) or getattr(token, "content", None)
            if token.type == "error":
                self.problems.error(place, f"this is not valid CSS: {token.message}.")
            elif token.type == "at-keyword" and token.lower_value == "import":
                self.problems.error(
                    place,
                    "@import is not supported. Copy those rules into this file; "
                    "for a web font, download it and set `theme.font`.",
                )
            elif token.type == "url" or (fetching and token.type == "string"):
                self._embed(token, place)
            elif token.type == "function" and fetching and token.lower_name in ("var", "attr"):
                self.problems.error(place, f"an address cannot be a variable. {_OWN_FILES_ONLY}")
            elif inner and depth == MAX_NESTING:
                self.problems.error(place, f"brackets may nest at most {MAX_NESTING} deep.")
            elif inner:
                self.visit(inner, depth + 1, getattr(token, "lower_name", "") in _FETCHING)

    def _embed(self, token: Any, place: Place) -> None:
        address = token.value.strip()
        if address.lower().startswith(("data:", "#")):
            return
        if ":" in address or address.startswith(("/", "\\")):
            self.problems.error(
                place,
                f'"{address}" is outside the game, and players\' browsers must not be sent '
                f"elsewhere. {_OWN_FILES_ONLY}",
            )
        elif self.embedded <= MAX_TOTAL_MB * 1_000_000:
            file = unquote(address.partition("#")[0].partition("?")[0])
            file = posixpath.normpath(posixpath.join(posixpath.dirname(self.name), file))
            url = embed(self.folder, file, place, self.problems)
            token.representation = f"url({url})" if token.type == "url" else f'"{url}"'
            self.embedded += len(url)
            if self.embedded > MAX_TOTAL_MB * 1_000_000:
                self.problems.error(
                    place, f"the style sheet's files come to over {MAX_TOTAL_MB} MB. Use fewer."
                )
