"""Builds take turns at a folder, so that none works from what another is about to change."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from wordkiln.site.folder import clear_stages


@contextmanager
def turn_at(*folders: Path, on_wait: Callable[[Path], None]) -> Iterator[None]:
    """Waits until no other build has these folders, and clears up after any that was killed."""
    real = {os.path.normcase(os.path.realpath(folder)): folder for folder in folders}
    with ExitStack() as locks:
        for name in sorted(real):  # In one order for all, or two could wait for each other.
            lock = FileLock(_lock_file(name))
            try:
                locks.enter_context(lock.acquire(blocking=False))
            except Timeout:
                on_wait(real[name])
                locks.enter_context(lock)
            clear_stages(real[name])
        yield


def _lock_file(folder: str) -> Path:
    """Outside the folder, which may be published; and one for each user, who must own it.

    It is never deleted: a build that has it open could then lock it beside one that made it anew.
    """
    digest = hashlib.sha256(os.fsencode(f"{Path.home()}\n{folder}")).hexdigest()
    return Path(tempfile.gettempdir(), f"wordkiln-{digest[:20]}.lock")
