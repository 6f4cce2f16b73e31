"""Keeps several worker processes on one port, and passes their messages on.

uvicorn's own supervisor has no line to its workers, which outlive it if it is killed.
"""

import logging
import multiprocessing
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait

from wordkiln.server.events import EVERYTHING
from wordkiln.server.relays import PipeLine, Relay
from wordkiln.server.running import Process, Setup

_STOPPING = 10  # seconds for a worker to finish its requests
_SHORTEST_LIFE = 1.0  # seconds, so that one which cannot start does not take a whole processor
_log = logging.getLogger(__name__)


class _Worker:
    def __init__(
        self,
        work: Callable[[Connection, Connection], None],
        hear: Callable[["_Worker", list[str]], None],
    ) -> None:
        spawning = multiprocessing.get_context("spawn")
        pipe, far_pipe = spawning.Pipe()
        far_lifeline, self.lifeline = spawning.Pipe(duplex=False)
        self.process = spawning.Process(target=work, args=(far_pipe, far_lifeline))
        self.born = time.monotonic()
        # It inherits this, and so shows no traceback for a Ctrl+C during its imports.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
        far_pipe.close()
        far_lifeline.close()
        self.relay = Relay(PipeLine(pipe), partial(hear, self))


def supervise(setup: Setup, listener: socket.socket, count: int) -> None:
    """Until Ctrl+C or SIGTERM."""
    workers: list[_Worker] = []

    def pass_on(sender: _Worker, messages: list[str]) -> None:
        for each in workers:
            if each is not sender:
                each.relay.put(*messages)

    def start(*, replaces: bool) -> _Worker:
        return _Worker(partial(_work, setup, listener, replaces), pass_on)

    for stop in (signal.SIGINT, signal.SIGTERM):  # A shell's background job starts deaf to SIGINT.
        signal.signal(stop, signal.default_int_handler)
    try:
        workers.extend(start(replaces=False) for _ in range(count))
        while True:
            wait([each.process.sentinel for each in workers], 1)  # Windows hears Ctrl+C only after.
            for at, each in enumerate(workers):
                if not each.process.is_alive():
                    each.relay.close()
                    time.sleep(max(0.1, each.born + _SHORTEST_LIFE - time.monotonic()))
                    _log.error("A worker ended (%s), and is replaced.", each.process.exitcode)
                    workers[at] = start(replaces=True)
    finally:
        listener.close()
        _stop(workers)


def _stop(workers: list[_Worker]) -> None:
    for each in workers:
        each.lifeline.close()
    deadline = time.monotonic() + _STOPPING
    with suppress(KeyboardInterrupt):  # A second Ctrl+C will not wait.
        for each in workers:
            each.process.join(max(0, deadline - time.monotonic()))
    for each in workers:
        each.process.kill()
        each.process.join()


def _work(
    setup: Setup, listener: socket.socket, replaces: bool, pipe: Connection, lifeline: Connection
) -> None:
    process = Process(setup, PipeLine(pipe))

    def stop_with_the_supervisor() -> None:
        """The lifeline breaks when that stops, however it is stopped."""
        wait([lifeline])
        process.should_exit = True

    threading.Thread(target=stop_with_the_supervisor, daemon=True).start()
    # The last one may have died between a commit and its event.
    process.serve_on(listener, first_topics=[EVERYTHING] if replaces else [])
