"""Carries events, and what the throttles learn, between a server's processes."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Protocol

_BREATH = 0.02  # seconds after sending, in which repeats of a message become one


class Line(Protocol):
    """Both ways may block. One thread sends, and another receives."""

    def send(self, messages: list[str]) -> None: ...

    def receive(self) -> Iterator[list[str]]: ...

    def close(self) -> None: ...


class PipeLine:
    """Between a worker and the process that started it. It ends when either does."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def send(self, messages: list[str]) -> None:
        with suppress(OSError):
            self._pipe.send(messages)

    def receive(self) -> Iterator[list[str]]:
        with suppress(EOFError, OSError):
            while True:
                yield self._pipe.recv()

    def close(self) -> None:
        """The pipe closes once neither thread needs it."""


class Relay:
    """Nobody waits for a line that is stuck, and what waits to be sent is kept only once."""

    def __init__(self, line: Line, deliver: Callable[[list[str]], object]) -> None:
        self._line, self._deliver = line, deliver
        self._unsent: set[str] = set()
        self._is_closed = False
        self._changed = threading.Condition()
        self._sender = threading.Thread(target=self._send, name="relay", daemon=True)
        self._sender.start()
        threading.Thread(target=self._receive, name="relay", daemon=True).start()

    def put(self, *messages: str) -> None:
        with self._changed:
            self._unsent.update(messages)
            self._changed.notify()

    def close(self) -> None:
        """What is unsent has a second to go."""
        with self._changed:
            self._is_closed = True
            self._changed.notify()
        self._line.close()
        self._sender.join(1)

    def _send(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._unsent or self._is_closed)
                messages, self._unsent = list(self._unsent), set()
            if not messages:
                return
            self._line.send(messages)
            time.sleep(_BREATH)

    def _receive(self) -> None:
        for messages in self._line.receive():
            if not self._is_closed:
                self._deliver(messages)
