"""Runs heavy jobs in other processes: a few at a time, at low priority, and under caps.

A job is a module's function whose first argument is an empty folder, which is removed afterwards.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Concatenate, ParamSpec, TypeVar

import psutil

from wordkiln.server.refusal import Refusal
from wordkiln.server.studio import limits

P = ParamSpec("P")
T = TypeVar("T")

_LOOK_EVERY = 0.05  # seconds
_LONGEST_SILENCE = 5  # seconds
_NICENESS = 10
_log = logging.getLogger(__name__)


class _Worker:
    def __init__(self) -> None:
        # The one way that every system has, and forking would copy the server's locks.
        spawning = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawning.Pipe()
        self._process = spawning.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._watched = psutil.Process(self._process.pid)
        with suppress(psutil.Error):  # The server's own priority may be lower still.
            if sys.platform == "win32":
                self._watched.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
            else:
                self._watched.nice(_NICENESS)

    def do(self, job: Callable[[], object], seconds: float, memory: int) -> tuple[str, Any]:
        """Memory is watched, since `setrlimit` is missing on Windows and not enforced on macOS."""
        deadline = time.monotonic() + seconds
        try:
            self._pipe.send(job)
            while not self._pipe.poll(_LOOK_EVERY):
                if time.monotonic() > deadline:
                    return "stopped", f"took longer than the limit of {seconds:g} seconds"
                if self._watched.memory_info().rss > memory:
                    return "stopped", f"needed more than the limit of {memory // 10**6:,} MB"
            reply: tuple[str, Any] = self._pipe.recv()
        except (EOFError, OSError, psutil.Error):
            return "stopped", "could not be finished"
        return reply

    def answers(self, memory: int) -> bool:
        """Asked, since a killed process counts as alive until its last thread has gone."""
        return self.do(os.getpid, _LONGEST_SILENCE, memory)[0] == "done"

    def is_lean(self, memory: int) -> bool:
        with suppress(psutil.Error):
            return self._watched.memory_info().rss < memory / 3
        return False

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


class Workers:
    def __init__(
        self,
        count: int = limits.WORKERS,
        most_waiting: int = limits.MOST_WAITING,
        seconds: float = limits.LONGEST_JOB,
        memory: int = limits.MOST_MEMORY,
    ) -> None:
        self._threads = ThreadPoolExecutor(count, "studio")
        self._places = threading.Semaphore(most_waiting)
        self._seconds, self._memory = seconds, memory
        self._idle: list[_Worker] = []  # kept, since starting one takes longer than most jobs

    async def run(
        self, job: Callable[Concatenate[Path, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        if not self._places.acquire(blocking=False):
            message = "The server is busy with other games. Try again in a moment."
            raise Refusal(503, "busy", message, {"Retry-After": "5"})
        try:
            return await self.run_however_busy(job, *args, **named)
        finally:
            self._places.release()

    async def run_however_busy(
        self, job: Callable[Concatenate[Path, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        result: T = await asyncio.wrap_future(self._threads.submit(self._do, job, args, named))
        return result

    def start_one(self, job: Callable[[Path], None]) -> None:
        """So that it has done its imports by the time a list has been pasted."""
        if not self._idle and self._places.acquire(blocking=False):
            started = self._threads.submit(self._do, job, (), {})
            started.add_done_callback(lambda _: self._places.release())

    def close(self) -> None:
        self._threads.shutdown()
        while self._idle:
            self._idle.pop().end()

    def _do(self, job: Callable[..., Any], args: Any, named: Any) -> Any:
        worker = self._take()
        with TemporaryDirectory(prefix="wordkiln-", ignore_cleanup_errors=True) as folder:
            task = partial(job, Path(folder), *args, **named)
            outcome, value = worker.do(task, self._seconds, self._memory)
            if outcome != "stopped" and worker.is_lean(self._memory):
                self._idle.append(worker)
            else:
                worker.end()
        if outcome == "refused":
            raise Refusal(*value)
        if outcome == "stopped":
            raise Refusal(422, "too_heavy", f"That {value}. Try a smaller file or a shorter list.")
        if outcome == "failed":
            _log.error("A job of the studio failed.\n%s", value)
            raise Refusal(422, "failed", "Wordkiln could not make sense of that. Try another file.")
        return value

    def _take(self) -> _Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).answers(self._memory):
                worker.end()
            return worker
        return _Worker()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome_of(pipe.recv()))


def _end_with_the_server() -> None:
    """If that is killed, nothing else would hold a job to its caps."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _outcome_of(task: Callable[[], object]) -> tuple[str, object]:
    try:
        return "done", task()
    except Refusal as refusal:
        return "refused", (refusal.status, refusal.reason, refusal.message)
    except Exception as fault:
        # Without its text, which may quote the list.
        return "failed", "".join(traceback.format_tb(fault.__traceback__)) + type(fault).__name__


workers = Workers()
