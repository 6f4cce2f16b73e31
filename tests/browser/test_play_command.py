"""`wordkiln play` as a maker uses it: a real process, real saves and a real browser."""

import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Player

SETTINGS = "title: {}\nwords: {{answers: words.txt}}\n"


class Playing(subprocess.Popen):
    def __init__(self, *arguments):
        command = [sys.executable, "-c", "from wordkiln.cli.main import app; app()", "play"]
        super().__init__(
            [*command, "--no-browser", *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            # A test run in the background would pass on its deafness to Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        self.said = ""
        for line in self.stdout:
            self.said += line
            if "Ctrl+C" in line:
                break
        self.address = re.search(r"http://\S+", self.said)[0]

    def interrupt(self):
        self.send_signal(signal.SIGINT)
        return self.communicate(timeout=30)[0], self.returncode


@pytest.fixture
def start():
    with ExitStack() as running:

        def start(*arguments):
            process = running.enter_context(Playing(*arguments))
            running.callback(process.kill)
            return process

        yield start


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.yaml").write_text(SETTINGS.format("First"))
    (tmp_path / "words.txt").write_text("maple\n")
    return tmp_path


def test_the_page_follows_saves_shows_errors_as_text_and_recovers(start, game, device):
    playing = start(game)
    player = Player(device().new_page()).visit(playing.address).guess("crane")
    page = player.page

    (game / "game.yaml").write_text(SETTINGS.format("Second"))
    expect(page).to_have_title("Second")

    (game / "game.yaml").write_text(SETTINGS.format("Third") + "<b>trys</b>: 4\n")
    errors = page.get_by_role("alertdialog")
    expect(errors).to_contain_text('game.yaml:3: unknown key "<b>trys</b>"')
    assert player.ready().violations() == []
    player.type("abc")

    (game / "game.yaml").write_text(SETTINGS.format("Second"))
    expect(errors).to_have_count(0)
    assert player.rows() == ["CRANE"]
    assert player.guess("maple").marks() == ["--Y-G", "GGGGG"]

    said, status = playing.interrupt()
    assert (status, "Traceback" in said) == (0, False)
    assert sorted(path.name for path in game.iterdir()) == ["game.yaml", "words.txt"]


def test_a_list_that_is_broken_from_the_start_plays_once_mended(start, game, device):
    (game / "words.txt").write_text("niños\n", "utf-8")
    player = Player(device().new_page())
    player.page.goto(start(game / "words.txt").address)
    expect(player.page.get_by_role("alertdialog")).to_contain_text("words.txt:1")

    (game / "saving").write_text("tiger\n")
    (game / "saving").replace(game / "words.txt")  # as editors save
    assert player.ready().guess("tiger").marks() == ["GGGGG"]


def test_a_game_keeps_its_port_and_an_open_page_outlives_a_restart(start, game, device):
    first = start(game)
    player = Player(device().new_page()).visit(first.address).guess("crane")

    second = start(game, "--host", "127.0.0.1")
    assert second.address != first.address
    assert "is taken" in second.said
    assert "█" in second.said

    first.interrupt()
    (game / "game.yaml").write_text(SETTINGS.format("Later"))
    assert start(game).address == first.address
    expect(player.page).to_have_title("Later")
    expect(player.page.locator("[data-row]").first).to_have_text("CRANE")
