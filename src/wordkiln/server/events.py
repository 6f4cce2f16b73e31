"""Tells listeners that something has changed, and leaves it to them to read what.

An event is only a topic's name, so it crosses between processes as it is. See relays.py.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

EVERYTHING = "*"  # Events may have been missed, so every listener must look again.

Hearer = Callable[[str], None]


class Events:
    """Use it only on the event loop."""

    def __init__(self, pass_on: Hearer) -> None:
        self._pass_on = pass_on  # to the other processes
        self._hearers: dict[str, set[Hearer]] = {}

    def publish(self, topic: str) -> None:
        """Call it once the change is committed."""
        self._pass_on(topic)
        self.deliver(topic)

    def deliver(self, topic: str) -> None:
        """In this process alone."""
        for each in self._hearers if topic == EVERYTHING else [topic]:
            for hear in self._hearers.get(each, ()):
                hear(each)

    @contextmanager
    def listening(self, topics: frozenset[str], hear: Hearer) -> Iterator[None]:
        for topic in topics:
            self._hearers.setdefault(topic, set()).add(hear)
        try:
            yield
        finally:
            for topic in topics:
                self._hearers[topic].remove(hear)
                if not self._hearers[topic]:
                    del self._hearers[topic]
