import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from wordkiln.compiler.problems import Problems
from wordkiln.compiler.schema import game_schema, page_schema
from wordkiln.compiler.source import BUILTIN, load
from wordkiln.compiler.source.limits import Budget
from wordkiln.compiler.source.parse import parse

ROOT = Path(__file__).parents[2]
FOLDERS = [BUILTIN, *(path.parent for path in sorted(ROOT.glob("examples/*/game.yaml")))]


def _published(name):
    return json.loads((ROOT / "schema" / name).read_text("utf-8"))


def _errors(name, value):
    return [error.message for error in Draft7Validator(_published(name)).iter_errors(value)]


def _as_an_editor_sees(text):
    return parse(text, "file.yaml", Budget(), Problems()).value


@pytest.mark.parametrize(("name", "make"), [("game.json", game_schema), ("page.json", page_schema)])
def test_the_published_schema_is_current(name, make):
    Draft7Validator.check_schema(make())
    current = _published(name) == make()
    assert current, "Run: uv run python -m wordkiln.compiler.schema schema"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_examples_validate_as_written_and_with_everything_included(folder):
    assert _errors("game.json", load(folder, "game.yaml", Problems())) == []
    assert _errors("game.json", _as_an_editor_sees((folder / "game.yaml").read_text("utf-8"))) == []
    if (page := folder / "page.yaml").exists():
        assert _errors("page.json", _as_an_editor_sees(page.read_text("utf-8"))) == []
        assert _errors("page.json", load(folder, "page.yaml", Problems())) == []


@pytest.mark.parametrize(
    "text",
    [
        "trys: 6",
        "tries: 0",
        "theme: neon",
        "rules: {scores: a.py:f}",
        "language: {leters: [a]}",
        "page: {blocks: [{type: Buton}]}",
        "page: {blocks: [{type: List}]}",
        "page: {type: Text, blocks: []}",
        "page: {type: Text, properties: {title: a}}",
        "page: {type: Text, properties: {content: {_stat: a}}}",
        "page: {type: Text, visible: {_eq: [1]}}",
        "page: {type: Text, style: {color: {_if: {than: red}}}}",
        "page: {events: {onMount: [{type: OpenDialog}]}}",
    ],
)
def test_the_schema_refuses_a_mistake(text):
    assert _errors("game.json", _as_an_editor_sees(text))
