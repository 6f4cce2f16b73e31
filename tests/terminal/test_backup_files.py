import json
from pathlib import Path

import pytest

from tests.games import game_of
from tests.headless import Headless
from wordkiln.terminal.backup_files import export_to, free_name, import_from, latest_backup


@pytest.fixture
def game():
    return game_of("plant crane slate", "id: test")


def download(browser):
    browser.command("Settings.download")
    return browser.last("download")


def test_history_goes_from_browser_to_terminal_and_back(visit, game):
    browser = Headless(game).guess("crane", "plant")
    saved = download(browser)
    Path("downloads").mkdir()
    Path("downloads", saved["name"]).write_text(saved["text"], "utf-8")

    terminal = visit(game)
    with terminal.saving():
        assert import_from(terminal.session, latest_backup(terminal.session)) == "1 round added."
        terminal.session.new_game()
        terminal.session.type("audio")
        terminal.session.submit()
    export_to(visit(game).session, "back.json")

    text = Path("back.json").read_text("utf-8")
    browser.command("Settings.restore", text)
    assert download(browser)["text"] == text
    guesses = sorted(record["guesses"] for record in json.loads(text)["rounds"])
    assert guesses == [["audio"], ["crane", "plant"]]


def test_export_never_replaces_a_file(visit, game):
    session = visit(game, "plant").session
    Path("test-2026-01-01.json").write_text("mine")
    assert "Nothing was changed" in export_to(session, "test-2026-01-01.json")
    assert Path("test-2026-01-01.json").read_text() == "mine"
    assert free_name(session) == "test-2026-01-01-2.json"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("typed", ["my backup.json", '"my backup.json" '])
def test_a_resaved_or_dragged_backup_is_read(visit, game, encoding, typed):
    Path("my backup.json").write_text(download(Headless(game).guess("plant"))["text"], encoding)
    terminal = visit(game)
    with terminal.saving():
        assert import_from(terminal.session, typed) == "1 round added."


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (None, "could not be used"),
        (b"\x89PNG\xff", "not a backup"),
        (b'{"kind":"wordkiln-backup","v":1,"rou', "damaged"),
    ],
)
def test_a_bad_backup_says_why(visit, game, content, told):
    if content:
        Path("file").write_bytes(content)
    assert told in import_from(visit(game).session, "file")
