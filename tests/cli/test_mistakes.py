"""What people really get wrong on their first day, and whether the message shows the way."""

from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from wordkiln.cli.main import app


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cells").mkdir()
    Path("cells/game.yaml").write_text("words: {answers: words.txt}")
    Path("cells/words.txt").write_text("maple\ntiger\n")
    Path("list.csv").write_text("maple\ntiger\n")
    Path("kana.csv").write_text("ありがとう\nこんにちは\n", "utf-8")


def told(command):
    output = CliRunner().invoke(app, command.split(), catch_exceptions=False).output
    return " ".join(output.replace("│", " ").split())


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("build cell", 'Did you mean "cells"?'),
        ("new mine --words list", 'Did you mean "list.csv"?'),
        ("new mine --words list.xlsx", 'Did you mean "list.csv"?'),
        ("new mine list.csv", "give the list after --words"),
        ("new list.csv", "give the list after --words"),
        ("new mine --title Cell biology", "put a name with spaces in quotes"),
        ("build cells --out cells.html", "add --single-file"),
        ("check --language ja", "error: Wordkiln has no answers of its own for Japanese"),
        ("words cells/words.txt", "this list is read alone"),
        ("words kana.csv --language ja", "no dictionary of Japanese, so any letters are accepted"),
    ],
)
def test_a_mistaken_command_gets_advice_and_writes_nothing(command, advice):
    before = set(Path().rglob("*"))
    assert advice in told(command)
    assert set(Path().rglob("*")) == before


def test_a_build_says_how_to_play_that_very_game():
    assert "`wordkiln play cells`" in told("build cells")
    assert "That is the built-in game" in told("build")


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ("order: listed", 'It belongs under "daily", indented.'),
        ("daily:\n  tries: 3", 'It belongs beside "daily"'),
        ("attempts: 8", "The keys here are"),
        ("words: words.txt", "on indented lines below it: answers, guesses, "),
        ("words: {answers: [cat, dog]}", "Put the words in words.txt"),
        ("modes: daily, practice", "[daily, practice]"),
    ],
)
def test_a_misplaced_setting_is_shown_its_place(settings, advice):
    Path("cells/game.yaml").write_text(settings)
    assert advice in told("words cells")


@pytest.mark.parametrize("name", ["game.yaml.txt", "game.yml"])
def test_misnamed_settings_are_found(name):
    Path("cells/game.yaml").rename(Path("cells", name))
    assert f"Rename {name} to game.yaml" in told("build cells")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("{\\rtf1\\ansi\nmaple}", "Make Plain Text"),
        ("word\nd?r", 'save as "CSV UTF-8"'),
        ("No.,word\n1,maple", 'note: list.csv:1: column "No." holds numbers'),
        ("word,topic\nmaple,trees", 'To use it, name it "clue"'),
        ("word,clue,hint\nmaple,a tree,syrup", '"hint" is not used, because "clue" gives the clue'),
    ],
)
def test_a_list_saved_amiss_is_explained(text, advice):
    Path("list.csv").write_text(text)
    assert advice in told("words list.csv")


@pytest.mark.parametrize(
    ("name", "code"), [("Cymraeg", "cy"), ("español", "es"), ("Swedish", "sv")]
)
def test_new_takes_a_languages_name(name, code):
    told(f"new mine --words list.csv --language {name}")
    language = yaml.safe_load(Path("mine/game.yaml").read_text("utf-8"))["language"]
    assert code == (language if isinstance(language, str) else language["code"])


def test_words_says_when_a_page_has_no_list():
    Path("cells/game.yaml").write_text("page: {blocks: [{type: Text, properties: {content: a}}]}")
    assert "no word list" in told("words cells")
