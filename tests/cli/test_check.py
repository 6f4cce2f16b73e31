from pathlib import Path

from typer.testing import CliRunner

from wordkiln.cli.main import app

VOCABULARY = Path(__file__).parents[2] / "examples" / "vocabulary"


def check(game):
    return CliRunner().invoke(app, ["check", str(game)], catch_exceptions=False)


def test_the_teachers_twenty_words_can_all_be_won():
    result = check(VOCABULARY)
    assert result.exit_code == 0
    assert "20 answers of 4 to 14 tiles" in result.stdout
    assert "Every answer can be won" in result.stdout
    assert "warning" not in result.output


def test_faint_text_is_measured_and_nothing_is_written(tmp_path):
    (tmp_path / "words.txt").write_text("maple\ntiger\n")
    (tmp_path / "game.yaml").write_text(
        "words: {answers: words.txt}\ntheme: {light: {muted: '#aaaaaa'}}"
    )
    result = check(tmp_path)
    assert result.exit_code == 0
    assert "2.1:1 in light" in result.stdout
    assert "with 1 warning" in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.yaml", "words.txt"]


def test_a_game_that_cannot_always_be_won_fails(tmp_path):
    (tmp_path / "words.txt").write_text("light\nmight\nnight\nright\nsight\n")
    (tmp_path / "game.yaml").write_text("words: {answers: words.txt, guesses: words.txt}\ntries: 2")
    result = check(tmp_path)
    assert result.exit_code == 1
    assert "ready to build" not in result.output
