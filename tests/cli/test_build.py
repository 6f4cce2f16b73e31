import errno
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

from wordkiln.cli.main import app
from wordkiln.compiler.language.shipped import playable_codes
from wordkiln.site.turns import turn_at


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game/lists").mkdir(parents=True)
    Path("game/game.yaml").write_text("words: {answers: lists/words.txt}")
    Path("game/lists/words.txt").write_text("maple\ntiger\ncloud\nbread\n")


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_a_game_is_built_in_its_folder_and_its_days_recorded_once():
    assert "schedule.txt" in run("build", "game").stdout
    assert Path("game/dist/index.html").is_file()
    before = everything()
    assert "schedule.txt" not in run("build", "game").stdout
    assert everything() == before


@pytest.mark.parametrize("arguments", [["--language", "en"], ["game/lists/words.txt"]])
def test_the_built_in_game_and_a_bare_list_are_built_here(arguments):
    before = everything()
    assert run("build", *arguments).exit_code == 0
    assert Path("dist/index.html").is_file()
    assert {path.parts[0] for path in everything().keys() - before} == {"dist"}


def test_the_built_in_site_has_each_language_with_words_and_the_engine_once(monkeypatch):
    monkeypatch.delattr("wordkiln.cli.build.load")  # English is compiled as an edition alone.
    assert run("build").exit_code == 0
    pages = {path.parent: path.read_text("utf-8") for path in Path("dist").rglob("index.html")}
    assert len(pages) == len(playable_codes())
    assert len(list(Path("dist").rglob("wasm-*"))) == 1
    for folder, page in pages.items():
        code = "en" if folder.name == "dist" else folder.name
        assert f'<html lang="{code}"' in page
        config = json.loads(re.search(r'id="config"[^>]*>(.*?)</script>', page)[1])
        assert config["id"] == f"wordkiln-{code}".removesuffix("-en")
        assert all((folder / name).is_file() for name in config["files"].values())


def test_errors_come_together_and_leave_the_last_build_whole():
    run("build", "game")
    Path("game/game.yaml").write_text("words: {answers: lists/words.txt}\ntrys: 4")
    Path("game/lists/words.txt").write_text("maple\nniños\n", "utf-8")
    before = everything()
    result = run("build", "game")
    assert result.exit_code == 1
    assert all(told in result.stderr for told in ("game.yaml:2", "words.txt:2", "2 errors"))
    assert everything() == before


def test_days_that_cannot_be_recorded_are_not_published(monkeypatch):
    run("build", "game")
    Path("game/lists/words.txt").write_text("maple\ntiger\nlemon\n")
    before, real = everything(), Path.replace

    def replace(path, target):
        if target.name == "schedule.txt":
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    result = run("build", "game")
    assert result.exit_code == 1
    assert "schedule.txt: Permission denied" in result.stderr
    assert everything() == before


@pytest.mark.parametrize(
    ("game", "out"),
    [("game", "game"), ("game", "."), ("game", "game/lists"), ("game/lists/words.txt", "game")],
)
def test_a_site_is_never_written_around_the_answers(game, out):
    before = everything()
    result = run("build", game, "--out", out)
    assert result.exit_code == 1
    assert "give the answers away" in result.stderr
    assert everything() == before


def test_other_files_in_the_site_are_kept_and_named():
    Path("site").mkdir()
    Path("site/CNAME").write_text("cells.example")
    assert "CNAME" in run("build", "game", "--out", "site").stdout
    assert Path("site/CNAME").read_text() == "cells.example"


@pytest.mark.parametrize(
    ("out", "written"),
    [([], "game/dist/game.html"), (["--out", "."], "game.html"), (["--out", "a.htm"], "a.htm")],
)
def test_a_single_file_is_one_file_under_a_megabyte(out, written):
    before = everything()
    for _ in range(2):
        assert run("build", "game", "--single-file", *out).exit_code == 0
    made = {path for path in everything().keys() - before if path.is_file()}
    assert made == {Path(written), Path("game/schedule.txt")}
    assert Path(written).stat().st_size < 1_000_000


def test_a_single_file_does_not_replace_the_list():
    before = everything()
    assert run("build", "game", "--single-file", "--out", "game/lists/words.txt").exit_code == 1
    assert everything() == before


def test_a_workbook_of_several_sheets_is_never_published():
    workbook = openpyxl.Workbook()
    workbook.active.append(["maple"])
    workbook.create_sheet("Week 2").append(["tiger"])
    workbook.save("game/lists/list.xlsx")
    Path("game/game.yaml").write_text("words: {answers: lists/list.xlsx}")
    result = run("build", "game", "--out", "game/lists")
    assert result.exit_code == 1
    assert "list.xlsx, so publishing it would give the answers away" in result.stderr


def test_only_check_says_when_a_languages_own_words_repeat():
    assert run("build", "--language", "es").stderr == ""
    Path("game/game.yaml").write_text("modes: [daily]\ntries: 20")
    assert "repeat" in run("check", "game").stdout


def test_a_page_named_without_ref_is_reported_at_its_line():
    Path("game/game.yaml").write_text("title: Mine\npage: mine.yaml")
    told = run("build", "game").stderr
    assert "game.yaml:2: " in told
    assert "`page: {_ref: mine.yaml}`" in told


@pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
@pytest.mark.parametrize(
    ("code", "encoding", "word"),
    [("ru", "cp1251", "да"), ("he", "cp1255", "אב"), ("el", "cp1253", "γη")],
)
def test_a_tiny_list_in_a_windows_code_page_is_read_without_a_warning(code, encoding, word):
    Path("tiny.txt").write_text(word, encoding)
    assert run("words", "tiny.txt", "--language", code).stdout.startswith(word)


def test_nothing_is_fixed_before_the_first_build():
    Path("list.txt").write_text("nucelus\n" + "\n".join(["maple", "tiger", "cloud"]))
    run("new", "cells", "--words", "list.txt")
    assert "no day's word is fixed" in run("check", "cells").stdout
    Path("cells/list.txt").write_text("nucleus\nmaple\ntiger\ncloud\n")
    assert "warning" not in run("build", "cells").stderr
    assert "nucelus" not in Path("cells/schedule.txt").read_text()


def test_todays_word_is_replaced_on_request():
    run("build", "game")
    Path("game/lists/words.txt").write_text("lemon\nstone\n")
    assert "--replace-today" in run("build", "game").stderr
    assert "is now" in run("build", "game", "--replace-today").stdout
    assert "warning" not in run("build", "game").stderr
    assert "Name it" in run("build", "--replace-today").stderr


@pytest.mark.parametrize(
    ("busy", "options"),
    [
        ("game", []),
        ("site", ["--out", "site"]),
        ("site", ["--single-file", "--out", "site/a.html"]),
    ],
)
def test_a_build_waits_for_another_and_then_reads_the_game(busy, options):
    command = [sys.executable, "-c", "from wordkiln.cli.main import app; app()", "build", "game"]
    with turn_at(Path(busy), on_wait=print):
        second = subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True)
        assert "Waiting for another build" in second.stdout.readline()
        Path("game/lists/words.txt").write_text("lemon\n")
    second.communicate()
    assert second.returncode == 0
    assert "lemon" in Path("game/schedule.txt").read_text()
    assert not [*Path().rglob("*.lock")]


def test_what_a_killed_build_left_is_cleared_and_nothing_else():
    left = [Path(folder, ".wordkiln-0123456789ab") for folder in ("game", "game/dist")]
    mine = Path("game/.wordkiln-ba9876543210/notes.txt")
    for path in (left[0] / "new-0", left[1] / "old-12", mine):
        path.parent.mkdir(parents=True)
        path.touch()
    run("build", "game")
    assert mine.exists() and not any(path.exists() for path in left)
