"""Keeps several worker processes on one port, and passes their messages on.

uvicorn's own supervisor carries no messages, and its workers outlive it if it is killed. Its health
check is answered by a thread, and so passes while the event loop is stuck.
"""

import logging
import multiprocessing
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_bool
from functools import partial
from multiprocessing.connection import Connection, wait

from wordkiln.server.events import EVERYTHING
from wordkiln.server.relays import PipeLine, Relay
from wordkiln.server.startup import Setup

LONGEST_SILENCE = 30  # seconds without a beat, after which a worker has hung
_LONGEST_START = 120  # likewise, before its first
_STOPPING = 10  # seconds for a worker to finish its requests
_SHORTEST_LIFE = 1.0  # seconds, so that one which cannot start does not take a whole processor
_log = logging.getLogger(__name__)


class _Worker:
    def __init__(
        self,
        work: Callable[[Connection, Connection, c_bool], None],
        hear: Callable[["_Worker", list[str]], None],
    ) -> None:
        spawning = multiprocessing.get_context("spawn")
        pipe, far_pipe = spawning.Pipe()
        far_lifeline, self.lifeline = spawning.Pipe(duplex=False)
        self._pulse, self._patience = spawning.RawValue(c_bool), _LONGEST_START
        self.process = spawning.Process(target=work, args=(far_pipe, far_lifeline, self._pulse))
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

    def has_hung(self) -> bool:
        """Ask after each second's wait. It counts, since a clock runs on while all are paused."""
        self._patience = LONGEST_SILENCE if self._pulse.value else self._patience - 1
        self._pulse.value = False
        return self._patience == 0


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
            ended = wait([each.process.sentinel for each in workers], 1)
            for at, each in enumerate(workers):
                if each.process.sentinel in ended:
                    each.process.join()
                    each.relay.close()
                    time.sleep(max(0.1, each.born + _SHORTEST_LIFE - time.monotonic()))
                    _log.error("A worker ended (%s), and is replaced.", each.process.exitcode)
                    workers[at] = start(replaces=True)
                elif not ended and each.has_hung():
                    _log.error("A worker has hung, and is killed.")
                    each.process.kill()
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
    setup: Setup,
    listener: socket.socket,
    replaces: bool,
    pipe: Connection,
    lifeline: Connection,
    pulse: c_bool,
) -> None:
    from wordkiln.server.running import Process  # It is 40 MB, which the supervisor does without.

    process = Process(setup, PipeLine(pipe), beat=partial(setattr, pulse, "value", True))

    def stop_with_the_supervisor() -> None:
        """The lifeline breaks when that stops, however it is stopped."""
        wait([lifeline])
        process.should_exit = True

    threading.Thread(target=stop_with_the_supervisor, daemon=True).start()
    # The last one may have died between a commit and its event.
    process.serve_on(listener, first_topics=[EVERYTHING] if replaces else [])
