"""Backups as files at paths that the player types. Each function returns what to tell them."""

import errno
import json
import os
import shlex
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from platformdirs import user_downloads_path

from wordkiln.engine.backup import LARGEST_BACKUP, backup_name, export_backup, import_backup
from wordkiln.engine.session import Session


def free_name(session: Session) -> str:
    """The name that the browser would give, numbered if the current folder has it already."""
    first = Path(backup_name(session))
    numbered = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
    return str(next(path for path in chain([first], numbered) if not os.path.lexists(path)))


def latest_backup(session: Session) -> str:
    """This game's newest backup in the current folder or among the downloads, or ""."""
    pattern = backup_name(session, "????-??-??*")
    with suppress(OSError, ValueError):
        found = [*Path().glob(pattern), *user_downloads_path().glob(pattern)]
        return str(max(found, key=os.path.getmtime))
    return ""


def export_to(session: Session, typed: str) -> str:
    """Never replaces a file, and leaves none half written."""
    path = _path(typed)
    content = export_backup(session).encode(errors="backslashreplace")
    try:
        if path.is_dir():
            path /= backup_name(session)
        file = path.open("xb")
        try:
            with file:
                file.write(content)
        except OSError:
            path.unlink()
            raise
    except (OSError, ValueError) as error:
        return _failure(session, path, error)
    return session.say("exported", file=path.absolute())


def import_from(session: Session, typed: str) -> str:
    path = _path(typed)
    try:
        if path.exists() and not path.is_file():
            return session.say("backup_foreign")
        if path.stat().st_size > LARGEST_BACKUP:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        content = path.read_bytes()
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        return session.say("backup_damaged" if b"wordkiln" in content else "backup_foreign")
    except (OSError, ValueError) as error:
        return _failure(session, path, error)
    return import_backup(session, text)


def _path(typed: str) -> Path:
    """A file dragged onto a terminal arrives in quotes, or with its spaces escaped."""
    name = typed.strip()
    if os.name == "nt":
        name = name.strip('"')
    elif not os.path.lexists(name):
        with suppress(ValueError):
            (name,) = shlex.split(name)
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path's own raises on an unknown user)


def _failure(session: Session, path: Path, error: Exception) -> str:
    return session.say("file_failed", file=path, reason=getattr(error, "strerror", error))
