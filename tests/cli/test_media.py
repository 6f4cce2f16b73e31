"""The commands, on a list that names pictures and sounds."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from tests.media import picture, tone, write
from wordkiln.cli import preview
from wordkiln.cli.main import app
from wordkiln.compiler.compile import locate
from wordkiln.compiler.lists.copy import as_workbook
from wordkiln.compiler.media import cache
from wordkiln.site import media

ROWS = [["word", "picture", "audio"], ["tiger", r"Pics\TIGER.jpg", "roar"], ["zebra", "zebra", ""]]


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cache, "user_cache", lambda: tmp_path / ".cache")
    exif = Image.Exif()
    exif[0x010E] = "at my house"
    files = {
        "list.xlsx": as_workbook(ROWS),
        "pics/tiger.jpg": picture(form="JPEG", exif=exif),
        "pics/zebra.png": picture("grey", exif=exif),
        "pics/family.jpg": picture(form="JPEG"),
        "roar.wav": tone(),
    }
    write("desk", files)


def run(*arguments, ends=0):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == ends, result.output
    return result.output


def test_new_brings_only_the_named_files_and_not_where_they_were_taken():
    run("new", "desk/first", "--words", "desk/list.xlsx")  # which the next must not search
    run("new", "zoo", "--words", "desk/list.xlsx")
    shutil.rmtree("desk")
    brought = {path.name: path.read_bytes() for path in Path("zoo/pics").iterdir()}
    assert sorted(brought) == ["tiger.jpg", "zebra.png"]
    assert b"my house" not in b"".join(brought.values())
    run("build", "zoo")
    assert sorted(p.suffix for p in Path("zoo/dist/media").iterdir()) == [".jpg", ".jpg", ".mp3"]


def test_new_leaves_alone_the_files_that_are_in_the_folder_already():
    before = Path("desk/pics/tiger.jpg").read_bytes()
    run("new", "desk", "--words", "desk/list.xlsx")
    assert Path("desk/pics/tiger.jpg").read_bytes() == before
    assert "ready to build" in run("check", "desk")


def test_new_says_where_it_looked_for_a_missing_file():
    Path("desk/roar.wav").rename("desk/purr.wav")
    write("desk", {"list.csv": "word,audio\ntiger,roar.wav\n"})
    told = run("new", "zoo", "--words", "desk/list.csv", ends=1)
    assert "list.csv:2: " in told and "is not in the list's folder" in told
    assert not Path("zoo").exists()


def test_a_rebuild_replaces_a_changed_picture_and_touches_no_other():
    def built():
        run("build", "desk/list.xlsx")
        return {(path.name, path.stat().st_ino) for path in Path("dist/media").iterdir()}

    before = built()
    write("desk", {"pics/zebra.png": picture("blue")})
    after = built()
    assert (len(before & after), len(after)) == (2, 3)


def test_play_follows_a_picture_in_a_bare_list_s_subfolder(monkeypatch):
    monkeypatch.setattr(preview, "SECONDS_BETWEEN_LOOKS", 0)
    builder = preview.Builder(locate(Path("desk/list.xlsx")), None, has_players=False)
    builder.build()
    before = builder.live.shown.build
    assert not builder.has_new_media()
    write("desk", {"pics/zebra.png": picture("blue")})
    assert builder.has_new_media()
    builder.rebuild()
    assert builder.live.shown.build != before


def test_too_much_for_a_single_file_is_refused(monkeypatch):
    monkeypatch.setattr(media, "SINGLE_FILE_MB", 0)
    assert "build a site" in run("build", "desk/list.xlsx", "--single-file", ends=1)
