import json

from typer.testing import CliRunner

from wordkiln.cli.main import app


def run(tmp_path, text, *options):
    (tmp_path / "list.csv").write_text(text, encoding="utf-8")
    return CliRunner().invoke(app, ["words", str(tmp_path / "list.csv"), *options])


def test_json_gives_each_answer_as_read(tmp_path):
    result = run(tmp_path, "Term;Hint\nCafé;[red]Hot\nX-ray\n", "--json")
    assert json.loads(result.stdout) == [
        {"word": "café", "tiles": ["c", "a", "f", "e"], "clue": "[red]Hot", "meaning": ""},
        {"word": "x-ray", "tiles": ["x", "r", "a", "y"], "clue": "", "meaning": ""},
    ]


def test_the_good_entries_are_shown_beside_an_error(tmp_path):
    result = run(tmp_path, "word,clue,date\ntiger,Big\x1b cat,2030-01-02\nniños\n")
    assert result.stdout == "tiger  t i g e r  (5)\n       clue: Big cat\n       date: 2030-01-02\n"
    assert 'list.csv:3: "niños"' in result.stderr
    assert result.exit_code == 1
