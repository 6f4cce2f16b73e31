"""The command itself, as a process."""

import re
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
import pytest
from typer.testing import CliRunner

from tests.server.listening import client, make_game
from tests.server.school import MAKER_KEY, MISSES, Class, School, bearer, data_in
from tools.harness.server import serving
from wordkiln.cli.main import app
from wordkiln.server.limits import MOST_LISTENERS
from wordkiln.server.storage.database import FILE


def command(*arguments):
    return CliRunner().invoke(app, ["serve", *map(str, arguments)])


def place(folder):
    return "--database" if School.cluster else "--data", data_in(folder)


def test_every_acknowledged_guess_survives_a_kill_and_the_backup_restores(tmp_path):
    data, restored, acknowledged = tmp_path / "data", tmp_path / "restored", {}
    backup = tmp_path / "monday.sqlite3"
    with serving(data_in(data)) as server, client(server.url) as api:
        key = re.search(r"/key#(\w+)", server.greeting)[1]
        group = Class(api, make_game(api, key).json())
        pupils = [group.join(f"Pupil {n}") for n in range(12)]
        pupils[0].play(misses=2)
        results = group.results()
        assert command(*place(data), "--backup", backup).exit_code == 0

        def guess_on(pupil):
            with suppress(httpx.TransportError):
                played = pupil.open()
                for row, word in enumerate(MISSES[:5]):
                    acknowledged[pupil] = pupil.guess(played, row, word).json()
                    if len(acknowledged) > 8:
                        server.process.kill()

        with ThreadPoolExecutor(4) as devices:
            list(devices.map(guess_on, pupils))
        assert server.process.wait() != 0
        assert server.process.stdout.read() == ""  # No token is logged, since nothing is.

    with serving(data_in(data)) as server, client(server.url) as group.api:
        assert key not in server.greeting
        for pupil, before in acknowledged.items():
            after = pupil.open()
            assert (after["id"], after["rows"][: len(before["rows"])]) == (
                before["id"],
                before["rows"],
            )
        new_key = re.search(r"/key#(\w+)", command(*place(data), "--new-key").output)[1]
        assert [make_game(group.api, each).status_code for each in (key, new_key)] == [401, 201]

    assert command(*place(restored), "--restore", backup).exit_code == 0
    assert "not empty" in command(*place(restored), "--restore", backup).output
    with School(restored) as school:
        group.api = school.api
        assert group.results() == results
        assert pupils[0].play()["won"]


def test_the_teacher_hears_of_a_guess_and_a_pupil_only_of_the_teachers_changes(tmp_path):
    with (
        serving(data_in(tmp_path), MAKER_KEY) as server,
        client(server.url) as api,
        ExitStack() as open_streams,
    ):
        assert MAKER_KEY not in server.greeting
        group = Class(api, make_game(api, MAKER_KEY).json())
        ana, ben = group.join("Ana"), group.join("Ben")

        def listen(token):
            stream = api.stream("GET", f"/api/groups/{group.code}/events", headers=bearer(token))
            reply = open_streams.enter_context(stream)
            assert reply.headers["x-accel-buffering"] == "no"
            events = (line for line in reply.iter_lines() if line.startswith("data:"))
            next(events)
            return events

        bens, teachers = listen(ben.token), listen(group.game["token"])
        ana.play()
        assert next(teachers) == 'data: {"changed":true}'
        group.change(f"/pupils/{group.pupils['Ben']}/delete")
        assert list(bens) == []

        _kept_open = [listen(ana.token) for _ in range(MOST_LISTENERS)]
        assert (
            api.get(f"/api/groups/{group.code}/events", headers=bearer(ana.token)).status_code
            == 429
        )
        server.process.terminate()  # Open streams do not keep it running.
        assert ana.token not in server.process.communicate(timeout=30)[0]


@pytest.mark.usefixtures("sqlite_only")
def test_what_cannot_be_served_is_refused_with_what_to_do(tmp_path):
    def refusal(*arguments):
        result = command("--data", tmp_path, "--port", 0, *arguments)
        assert result.exit_code == 1
        return result.output

    assert "no database in" in refusal("--backup", tmp_path / "copy")
    assert "no path" in refusal("--url", "https://example.org/words/")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is taken" in refusal("--port", taken.getsockname()[1])
    School(tmp_path).close()
    assert "Name a new file" in refusal("--backup", tmp_path / FILE)
    assert "no file" in refusal("--restore", tmp_path / "copy")
    assert "cannot be read as a backup" in refusal("--restore", __file__)
    assert "takes a folder" in refusal("--data", tmp_path / FILE)
    assert "only one of" in refusal("--restore", __file__, "--new-key")
    assert "not both" in refusal("--database", "postgresql:///words")
    with closing(sqlite3.connect(tmp_path / FILE)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'later'")
    assert "from a newer Wordkiln" in refusal()
    (tmp_path / FILE).write_bytes(b"not a database" * 100)
    assert "restore a backup" in refusal()


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("mysql://me:hunter2@127.0.0.1:PORT/words", "give the database as"),
        ("me:hunter2", "give the database as"),
        ("postgresql://me:a@hunter2@127.0.0.1:PORT/words", "%40"),
        ("postgresql://me:hunter2/a@127.0.0.1:PORT/words", "%2F"),
        ("postgresql://me:hunter2/words", "give the database as"),
        ("postgresql://me:hunter2@127.0.0.1:PORT", "give the database as"),
        ("postgres://me:hunter2@127.0.0.1:PORT/words", "/words cannot be used: connection"),
        ("postgresql://me@127.0.0.1:PORT/words?password=hunter2", "cannot be used: connection"),
        ("postgresql://me:hunter2@127.0.0.1:PORT/words?colour=red", '"colour"'),
        ("postgresql://me:hunter2@127.0.0.1:PORT/words?autocommit=1", '"autocommit"'),
        ("postgresql://me:hunter2@127.0.0.1:PORT/words?application_name=%00", "%25"),
    ],
)
def test_a_bad_database_is_refused_without_its_password(url, advice, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("WORDKILN_DATABASE", url.replace("PORT", str(deaf.getsockname()[1])))
        result = command("--port", 0)
    assert (result.exit_code, advice in result.output) == (1, True), result.output
    assert "hunter2" not in result.output + command("--help").output


def test_postgresql_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert ".[postgres]" in command("--database", "postgresql:///words").output


def test_other_commands_load_none_of_the_server():
    script = (
        "import sys, wordkiln.cli.serve, wordkiln.cli.build;"
        "print([m for m in ('fastapi', 'sqlalchemy', 'wordkiln.server') if m in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
