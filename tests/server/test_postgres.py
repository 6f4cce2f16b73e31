"""Several servers on one PostgreSQL, and the way there from SQLite."""

from contextlib import closing

import psycopg
import pytest
from sqlalchemy import make_url
from typer.testing import CliRunner

from tests.server.friends.family import DAY, Family
from tests.server.listening import CHANGED, client, listening, wait_until
from tests.server.live.room import Room
from tests.server.school import MAKER_KEY, Class, School, store_game
from tools.harness.postgres import running_cluster
from tools.harness.server import serving
from wordkiln.cli.main import app
from wordkiln.server.maker_key import first_maker_key
from wordkiln.server.storage.database import Database, file_url
from wordkiln.server.storage.tables import metadata, settings
from wordkiln.server.studio.uploads import keep_upload

pytestmark = pytest.mark.skipif("not config.option.postgres", reason="needs --postgres")


def command(*arguments):
    return CliRunner().invoke(app, ["serve", *map(str, arguments)])


def everything_in(database):
    def rows(connection):
        found = {each.name: connection.execute(each.select()) for each in metadata.sorted_tables}
        return {name: sorted(map(repr, rows)) for name, rows in found.items()}

    return database.read_now(rows)


def fill_every_table(school):
    group, family = school.make_class(), Family(school)
    pupil, friend = group.join("Zoë 🦓"), family.join()
    pupil.play(misses=2)
    for _ in range(5):
        family.play(friend, 2)
        family.visit(friend)
        school.now += DAY
    room = Room(school)
    player = room.join()
    room.next()
    player.play()
    room.next()
    school.database.write_now(first_maker_key)
    school.database.write_now(keep_upload, group.game["id"], "picture", bytes(range(256)))
    return group, pupil


def test_events_cross_between_servers_which_carry_on_after_an_outage():
    with running_cluster() as cluster:
        url = cluster.database("words")
        with (
            serving(url, MAKER_KEY) as first,
            serving(url, MAKER_KEY) as second,
            client(first.url) as here,
            client(second.url) as there,
            closing(Database(make_url(url))) as database,
        ):
            group = Class(here, store_game(database))
            pupil = group.join()
            played = pupil.open()
            with listening(there, group.code, group.game["token"]) as events:
                assert pupil.guess(played, 0, "crane").status_code == 200
                assert next(events) == CHANGED

            with listening(there, group.code, pupil.token) as events:
                cluster.stop()
                page = here.get(f"/join/{group.code}", headers={"Accept": "text/html"})
                assert "Try again in a moment" in page.text
                for reply in (pupil.guess(played, 1, "moist"), there.get("/healthz"), page):
                    assert (reply.status_code, reply.headers["retry-after"]) == (503, "2")
                cluster.start()
                assert next(events) == CHANGED  # for whatever it has missed

                wait_until(lambda: pupil.guess(played, 1, "moist").status_code == 200)
                group.change(f"/pupils/{group.pupils['Ana']}/delete")
                assert set(events) <= {CHANGED}  # It ends.

            # Connections that broke while idle cost no request.
            cluster.stop()
            cluster.start()
            assert here.get("/healthz").status_code == 200
            for server in (first, second):
                server.process.terminate()
                said = server.greeting + server.process.communicate(timeout=60)[0]
                assert "Traceback" not in said
                assert cluster.password not in said


def test_a_write_that_finds_no_room_for_its_locks_is_run_alone(school):
    def work(connection):
        alone = "SELECT count(*) FROM pg_locks WHERE relation = 'settings'::regclass AND mode = %s"
        if not connection.exec_driver_sql(alone, ("ExclusiveLock",)).scalar():
            connection.exec_driver_sql("DO $$ BEGIN RAISE out_of_memory; END $$")
        return "done"

    assert school.database.write_now(work) == "done"


def test_a_move_from_sqlite_keeps_every_row_and_token(tmp_path, monkeypatch):
    with monkeypatch.context() as on_sqlite:
        on_sqlite.setattr(School, "cluster", None)
        with School(tmp_path) as old:
            group, pupil = fill_every_table(old)
            results, before = group.results(), everything_in(old.database)
    assert [name for name, rows in before.items() if not rows] == []

    url = School.cluster.database("moved")
    moved = command("--database", url, "--restore", old.file)
    assert f"Copied {sum(map(len, before.values()))} rows" in moved.output
    assert command("--database", url, "--backup", tmp_path / "back").exit_code == 0
    for each in (make_url(url), file_url(tmp_path / "back")):
        with closing(Database(each)) as database:
            assert everything_in(database) == before

    with serving(url) as server, client(server.url) as group.api:
        assert "unchanged" in server.greeting
        assert group.results() == results
        assert pupil.play()["won"]
    assert "not empty" in command("--database", url, "--restore", old.file).output


def test_an_older_file_is_moved_and_a_damaged_one_leaves_nothing(tmp_path):
    with closing(Database(file_url(tmp_path / "old"))) as old:
        old.migrate("1")
        old.write_now(lambda on: on.execute(settings.insert().values(name="a", value="b\0")))
    whole = (tmp_path / "old").read_bytes()
    (tmp_path / "cut").write_bytes(whole[:8192])
    url = School.cluster.database("older")
    damaged = command("--database", url, "--restore", tmp_path / "cut")
    assert (damaged.exit_code, "cut cannot be read" in damaged.output) == (1, True)
    assert command("--database", url, "--restore", tmp_path / "old").exit_code == 0
    with closing(Database(make_url(url))) as database:
        database.migrate()
        assert everything_in(database)["settings"] == [repr(("a", "b\ufffd"))]


def test_a_wrong_password_and_an_unfit_database_are_told_apart(cluster):
    url = cluster.database("unfit")

    def refusal(url):
        result = command("--database", url, "--port", 0)
        assert (result.exit_code, cluster.password in result.output) == (1, False)
        return result.output

    assert "password authentication failed" in refusal(url.replace("@", "x@"))
    assert '"unfitter" does not exist' in refusal(url + "ter")
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
        connection.execute("CREATE TABLE games (id int)")
    assert '"games" already exists' in refusal(url)
    assert "UTF8" in refusal(url.replace("unfit", "latin"))
