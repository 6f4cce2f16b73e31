"""A backup is a SQLite file, whichever database it is of. So restoring one also moves the data."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from alembic.migration import MigrationContext
from sqlalchemy import JSON, Connection, LargeBinary, MetaData, Table, insert, select

from wordkiln.server.storage.backend import Unfit
from wordkiln.server.storage.database import Database, file_url, is_file, upgrade

_ROWS_AT_ONCE = 500
_FILES_AT_ONCE = 20  # for the tables whose rows may be megabytes


def back_up(database: Database, copy: Path) -> None:
    """It may be served meanwhile. The copy appears whole or not at all, for its owner alone."""
    with tempfile.TemporaryDirectory(dir=copy.parent) as folder:
        unfinished = Path(folder, copy.name)
        unfinished.touch(0o600)
        if is_file(database.url):
            with closing(sqlite3.connect(str(database.url.database))) as source:
                source.execute("VACUUM INTO ?", [str(unfinished)])
        else:
            with closing(Database(file_url(unfinished))) as target:
                _transfer(database, target)
        with unfinished.open("r+b") as file:
            os.fsync(file.fileno())
        unfinished.replace(copy)


def restore(copy: Path, database: Database) -> int:
    """Into an empty database, whole or not at all. Returns the number of rows."""
    try:
        with closing(sqlite3.connect(copy)) as file:
            [verdict] = file.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        raise Unfit(f"{copy} cannot be read as a backup: {' '.join(verdict.split())}.")
    with closing(Database(file_url(copy))) as source:
        return _transfer(source, database)


def _transfer(source: Database, target: Database) -> int:
    return source.read_now(lambda old: target.reshape(lambda new: _copy(old, new)))


def _copy(old: Connection, new: Connection) -> int:
    """The tables are found in the database, since it may be from an older Wordkiln."""
    revision = MigrationContext.configure(old).get_current_revision()
    if not revision:
        raise Unfit("there is nothing of Wordkiln's in what was to be copied.")
    if _tables(new):
        raise Unfit("the database is not empty. Restore into a new one, before it is first served.")
    upgrade(new, revision)
    count = 0
    for table in _tables(new):
        for column in table.c:
            if isinstance(column.type, JSON):
                column.type.none_as_null = bool(column.nullable)
        has_files = any(isinstance(column.type, LargeBinary) for column in table.c)
        at_once = _FILES_AT_ONCE if has_files else _ROWS_AT_ONCE
        found = old.execute(select(table), execution_options={"yield_per": at_once})
        for rows in found.mappings().partitions():
            new.execute(insert(table), [dict(row) for row in rows])
            count += len(rows)
    return count


def _tables(connection: Connection) -> list[Table]:
    """Each comes after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]
