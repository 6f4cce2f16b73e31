import errno
import pkgutil
import subprocess
import sys
from importlib import import_module
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

import wordkiln.cli
from wordkiln.cli import loading
from wordkiln.cli.main import COMMANDS, app


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


def test_every_command_module_is_registered():
    names = [module.name for module in pkgutil.iter_modules(wordkiln.cli.__path__)]
    commands = {name for name in names if hasattr(import_module(f"wordkiln.cli.{name}"), name)}
    assert commands - {"main"} == set(COMMANDS)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_help_has_an_example(command):
    result = run(*command.split(), "--help")
    assert result.exit_code == 0
    assert f"wordkiln {command}" in result.output.partition("Example")[2]


def test_version():
    assert run("--version").output == f"wordkiln {version('wordkiln')}\n"


def test_a_mistyped_command_or_game_is_named():
    assert "build" in run("biuld").output
    result = run("check", "no-such-game")
    assert result.exit_code == 2
    assert "no-such-game" in result.output


def test_commands_import_nothing_heavy_until_they_run():
    script = (
        "import importlib, sys, wordkiln.cli.main as main\n"
        "for name in main.COMMANDS: importlib.import_module('wordkiln.cli.' + name)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "pydantic", "PIL", "uvicorn", "textual", "jinja2"} & set(loaded)


def test_an_error_of_the_system_is_a_message(monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device", "dist")

    monkeypatch.setattr("wordkiln.compiler.compile.compile_game", full)
    result = run("check")
    assert result.exit_code == 1
    assert result.stderr == "error: dist: No space left on device. Free some space and try again.\n"


def test_a_makers_text_cannot_steer_the_terminal(tmp_path):
    (tmp_path / "game.yaml").write_text('"[bold]\\e]0;x\\a": 1')
    assert r"[bold]\x1b]0;x\x07" in run("check", tmp_path).stderr


@pytest.mark.parametrize(("patience", "drawn"), [(0, True), (1000, False)])
def test_only_long_work_gets_a_progress_bar(monkeypatch, capsys, patience, drawn):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(loading, "SECONDS_BEFORE_A_BAR", patience)
    with loading.progress_bar() as progress:
        progress("Reading [big].txt", 1, 2)
    assert ("Reading [big].txt" in capsys.readouterr().err) == drawn
