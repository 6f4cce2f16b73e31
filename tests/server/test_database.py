import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, inspect, select
from sqlalchemy.exc import IntegrityError

from tests.server.school import School, database_in
from wordkiln.server.storage import sqlite
from wordkiln.server.storage.tables import member_keys, metadata, settings


def test_the_migrations_make_exactly_the_declared_tables(school):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert school.database.write_now(differences) == []


def test_migrating_again_keeps_everything(tmp_path):
    with School(tmp_path) as school:
        group = school.make_class()
        group.join().play()
        results = group.results()
    with School(tmp_path) as school:
        group.api = school.api
        assert group.results() == results


def test_a_migration_that_fails_halfway_leaves_nothing(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr(op, "create_index", fail)
    with closing(database_in(tmp_path)) as database:
        with pytest.raises(OSError, match="full"):
            database.migrate()
        assert database.read_now(lambda connection: inspect(connection).get_table_names()) == []


def test_a_write_is_on_the_disk_before_it_is_acknowledged(school):
    def setting(connection, name):
        return connection.exec_driver_sql(
            f"{'SHOW' if School.cluster else 'PRAGMA'} {name}"
        ).scalar()

    full = {"journal_mode": "wal", "synchronous": 2}
    wanted = {"synchronous_commit": "on"} if School.cluster else full
    assert {name: school.database.write_now(setting, name) for name in wanted} == wanted


def write_together(database, *works):
    """They queue up behind a first write, and so share a commit."""
    begun, queued = threading.Event(), threading.Event()

    def hold(_):
        begun.set()
        queued.wait(60)

    async def run():
        first = asyncio.create_task(database.write(hold))
        await asyncio.to_thread(begun.wait, 60)
        rest = [asyncio.create_task(database.write(work)) for work in works]
        asyncio.get_running_loop().call_soon(queued.set)  # after each has taken its first step
        return await asyncio.gather(*rest, first, return_exceptions=True)

    outcomes = asyncio.run(run())[:-1]
    return outcomes, database.write_now(lambda c: sorted(c.scalars(select(settings.c.name))))


def storing(*names):
    return lambda c: [c.execute(insert(settings).values(name=n, value="")).rowcount for n in names]


@pytest.mark.usefixtures("sqlite_only")
def test_a_write_that_fails_takes_back_its_own_changes_and_no_others(school):
    outcomes, stored = write_together(
        school.database, storing("a"), storing("b", "a"), storing("c")
    )
    assert [type(each) for each in outcomes] == [list, IntegrityError, list]
    assert stored == ["a", "c"]


@pytest.mark.usefixtures("sqlite_only")
def test_no_write_is_acknowledged_if_its_commit_fails(school):
    def fails_at_commit(connection):
        connection.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
        connection.execute(insert(member_keys).values(key_hash="k", member_id="m", created_at=0))

    outcomes, stored = write_together(school.database, storing("a"), fails_at_commit)
    assert [type(each) for each in outcomes] == [IntegrityError] * 2
    assert stored == []


@pytest.mark.usefixtures("sqlite_only")
def test_a_file_that_another_program_holds_is_asked_for_again_later(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 0.05)
    with School(tmp_path) as school, closing(sqlite3.connect(school.file)) as other:
        group = school.make_class()
        pupil = group.join()
        played = pupil.open()
        other.execute("BEGIN IMMEDIATE")
        refused = pupil.guess(played, 0, "crane")
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
        joining = school.browser().post(f"/join/{group.code}", data={"name": "Ben"})
        assert "Try again in a moment" in joining.text
        other.rollback()
        assert pupil.guess(played, 0, "crane").status_code == 200


def test_a_nul_or_a_huge_number_in_an_address_finds_nothing(school):
    group = school.make_class()
    pupil = group.join()
    played = pupil.open()
    replies = [
        pupil.guess({"id": "a%00b"}, 0, "crane"),
        pupil.guess(played, 10**30, "crane"),
        group.manage("/pupils/%00"),
        group.manage("/assignments/%00"),
        school.api.get("/g/%00/"),
    ]
    assert [each.status_code for each in replies] == [403, 409, 403, 403, 404]
