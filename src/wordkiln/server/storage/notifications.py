"""A line between all the processes that share one PostgreSQL, by LISTEN and NOTIFY."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import psycopg
from sqlalchemy import URL

from wordkiln.server.events import EVERYTHING
from wordkiln.server.storage.postgres import connect

_AT_ONCE = 40  # messages, which are under 200 bytes; a notification holds 8,000
_RETRY = 0.5  # seconds


class Notifications:
    def __init__(self, url: URL) -> None:
        self._url = url
        self._own_name = secrets.token_hex(8)
        self._sender: psycopg.Connection[Any] | None = None
        self._closed = threading.Event()

    def send(self, messages: list[str]) -> None:
        """It waits for as long as PostgreSQL is away."""
        for at in range(0, len(messages), _AT_ONCE):
            text = "\n".join([self._own_name, *messages[at : at + _AT_ONCE]])
            while not (self._notify(text) or self._closed.wait(_RETRY)):
                pass

    def receive(self) -> Iterator[list[str]]:
        while not self._closed.is_set():
            with suppress(psycopg.Error), connect(self._url) as listener:
                listener.execute("LISTEN wordkiln")
                yield [EVERYTHING]
                while not self._closed.is_set():
                    for notification in listener.notifies(timeout=_RETRY):
                        sender, *messages = notification.payload.split("\n")
                        if sender != self._own_name:
                            yield messages
            self._closed.wait(_RETRY)

    def close(self) -> None:
        self._closed.set()

    def _notify(self, text: str) -> bool:
        try:
            if not self._sender or self._sender.closed:
                self._sender = connect(self._url)
            self._sender.execute("SELECT pg_notify('wordkiln', %s)", [text])
        except psycopg.Error:
            return False
        return True
