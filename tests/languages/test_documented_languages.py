import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.spoken import from_yaml
from wordkiln.cli.main import app
from wordkiln.compiler.language import shipped_codes

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_compile_cleanly(tmp_path, example):
    compiled, problems = from_yaml(tmp_path, example)
    assert compiled
    assert [problem for problem in problems if not problem.startswith("note")] == []


def test_the_manual_lists_every_shipped_language():
    assert sorted(re.findall(r"^\| `(\w\w)` \|", MANUAL, re.MULTILINE)) == shipped_codes()


def test_the_welsh_example_reads_its_letters():
    result = CliRunner().invoke(app, ["words", str(ROOT / "examples" / "welsh"), "--json"])
    tiles = {entry["word"]: entry["tiles"] for entry in json.loads(result.stdout)}
    assert tiles["dangos"] == list("dangos")
    assert tiles["angen"] == ["a", "ng", "e", "n"]
