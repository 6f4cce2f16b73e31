"""A session joined to this computer's clock and a history on disk."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from wordkiln.engine.game import Game
from wordkiln.engine.session import Session
from wordkiln.terminal.clock import read_clock
from wordkiln.terminal.store import FileStore


class Visit:
    def __init__(self, game: Game, store: FileStore, now: Callable[[], float] = time.time) -> None:
        data = game["data"].copy()
        language = data["language"] = data["language"].copy()
        # The engine's own warning speaks of a browser.
        language["text"] = language["text"] | {"unsaved": language["text"]["folder_unsaved"]}
        self.session = Session(data, game["parts"], store)
        self._store = store
        self._now = now
        self.tick()
        self.session.start(secrets.randbits(64), url=game["look"]["url"])
        self.session.saved(not store.failed)

    def tick(self) -> None:
        self.session.tick(*read_clock(self._now(), self.session.game["daily"]["timezone"]))

    def catch_up(self) -> bool:
        """Takes in what was stored since the last time. Returns whether there was any."""
        news = self._store.news()
        if news:
            self.session.absorb(news)
            self.session.catch_up()
        return bool(news)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Around any move that may write to the history."""
        with self._store.move():
            yield
        self.session.saved(not self._store.failed)

    def take_effects(self) -> list[dict[str, Any]]:
        effects, self.session.effects = self.session.effects, []
        return effects
