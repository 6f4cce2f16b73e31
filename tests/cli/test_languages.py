import json

import pytest
from typer.testing import CliRunner

from wordkiln.cli.main import app


def test_each_language_is_listed_with_whether_it_has_words():
    result = CliRunner().invoke(app, ["languages"])
    rows = {line.split()[0]: line for line in result.output.splitlines() if line}
    assert result.exit_code == 0
    assert "Spanish" in rows["es"] and "answers, dictionary" in rows["es"]
    assert "Japanese" in rows["ja"] and "bring a list" in rows["ja"]


@pytest.mark.parametrize("language", ["German", "deutsch", "DE", "de-AT"])
def test_a_language_may_be_given_by_its_name(tmp_path, language):
    (tmp_path / "a.txt").write_text("Straße\n", "utf-8")
    command = ["words", str(tmp_path / "a.txt"), "--json", "--language", language]
    [entry] = json.loads(CliRunner().invoke(app, command).stdout)
    assert entry["tiles"] == list("straße")
