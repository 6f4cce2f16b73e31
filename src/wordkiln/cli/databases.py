"""The database that `serve` is given, and what to do when it cannot be used."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path

from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, exc, make_url

from wordkiln.cli.output import count, fail, say, shown
from wordkiln.server.storage import backup
from wordkiln.server.storage.backend import Away, Unfit
from wordkiln.server.storage.database import FILE, Database, file_url, is_file

_FORM = (
    "give the database as postgresql://USER:PASSWORD@HOST:PORT/NAME. "
    "In a password, write @ as %40, / as %2F, ? as %3F and % as %25."
)


def chosen_database(data: Path | None, given: str | None) -> URL:
    if data and data.is_file():
        fail(f"--data takes a folder, and {data} is a file. For a backup, see --restore.")
    if not given:
        return file_url((data or user_data_path("wordkiln", appauthor=False) / "server") / FILE)
    if data:
        fail("give --data for SQLite, or --database or WORDKILN_DATABASE for PostgreSQL, not both.")
    # With a stray sign in it, a part of the password would be taken for the host, and be shown.
    form = r"postgres(ql)?(\+psycopg)?://([^@/?]*@)?[^@/?]*/[^@/?]+(\?[^@]*)?"
    # libpq would drop all that follows a NUL, and so might connect to another database.
    if not re.fullmatch(form, given.strip()) or "%00" in given:
        fail(_FORM)
    try:
        url = make_url(given.strip())
    except (exc.ArgumentError, ValueError):
        fail(_FORM)
    if not find_spec("psycopg"):
        advice = 'In Wordkiln\'s folder, run: uv tool install ".[postgres]"'
        fail(f"PostgreSQL needs the extra `postgres`. {advice}")
    return url


def name_of(url: URL) -> str:
    """Without the password, or the parameters, which may hold one."""
    if is_file(url):
        return shown(Path(str(url.database)))
    return URL.create(
        "postgresql", url.username, None, url.host, url.port, url.database
    ).render_as_string()


@contextmanager
def opened(url: URL, *, may_be_new: bool = True) -> Iterator[Database]:
    """A failure inside it ends the command."""
    if is_file(url) and not (file := Path(str(url.database))).is_file():
        if not may_be_new:
            advice = "Give the server's own folder with --data."
            fail(f"there is no database in {file.parent}. {advice}")
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.touch(0o600)
    name = name_of(url)
    with closing(Database(url)) as database:
        try:
            yield database
        except CommandError:
            fail("that data is from a newer Wordkiln. Upgrade, or restore an older backup.")
        except Unfit as error:
            fail(str(error))
        except Away as error:
            fail(f"{name} cannot be used: {_first_line(error.__cause__)}.")
        except (exc.DBAPIError, sqlite3.Error) as error:
            advice = " If it is damaged, restore a backup." if is_file(url) else ""
            fail(f"{name} cannot be used: {_first_line(getattr(error, 'orig', error))}.{advice}")


def back_up(url: URL, copy: Path) -> None:
    is_itself = is_file(url) and copy.resolve() == Path(str(url.database)).resolve()
    with opened(url, may_be_new=False) as database:
        if copy.is_dir() or not copy.parent.is_dir() or is_itself:
            fail(f"cannot write the backup to {copy}. Name a new file in a folder that exists.")
        backup.back_up(database, copy)
    say(f"Backed up to {shown(copy)}")


def restore(copy: Path, url: URL) -> None:
    if not copy.is_file():
        fail(f"there is no file {copy}. Name a backup, or a stopped server's {FILE}.")
    with opened(url) as database:
        rows = backup.restore(copy, database)
    say(f"Copied {count(rows, 'row')} to {name_of(url)}. Every link and key works there.")


def _first_line(error: object) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")
