"""Talking to a server that is a process of its own."""

import time
from contextlib import contextmanager

import httpx

from tests.server.school import MAKER_KEY, WORDS, Class, bearer

CHANGED = 'data: {"changed":true}'


def client(url, **options):
    kept = httpx.Limits(keepalive_expiry=None)  # or a slow run would move to another worker
    return httpx.Client(base_url=url, timeout=60, limits=kept, trust_env=False, **options)


def make_game(api, key=MAKER_KEY):
    return api.post("/api/games", json={"title": "T", "words": WORDS}, headers=bearer(key))


def make_class(api):
    return Class(api, make_game(api).json())


@contextmanager
def listening(api, code, token):
    """The events after the first, which it has waited for."""
    with api.stream("GET", f"/api/groups/{code}/events", headers=bearer(token)) as reply:
        assert reply.status_code == 200
        events = (line for line in reply.iter_lines() if line.startswith("data:"))
        next(events)
        yield events


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found
