from typer.testing import CliRunner

from wordkiln.cli.main import app


def test_each_language_is_listed_with_whether_it_has_words():
    result = CliRunner().invoke(app, ["languages"])
    rows = {line.split()[0]: line for line in result.output.splitlines() if line}
    assert result.exit_code == 0
    assert "Spanish" in rows["es"] and "answers, dictionary" in rows["es"]
    assert "Japanese" in rows["ja"] and "bring a list" in rows["ja"]
