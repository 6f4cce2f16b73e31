"""Plays a compiled game as the browser does, without one. Runs on both interpreters."""

import json
import sys

from wordkiln.engine.calendar import parse_day
from wordkiln.engine.json_text import to_json
from wordkiln.engine.page.app import App


class MemoryStore:
    def __init__(self, items=None, full=False):
        self.items = dict(items or {})
        self.full = full

    def read(self, key):
        return self.items.get(key)

    def write(self, key, text):
        if not self.full:
            self.items[key] = text
        return not self.full


class Node:
    """An element as the patches have left it."""

    def __init__(self, tag):
        self.tag, self.attributes, self.own_text, self.children = tag, {}, "", []

    @property
    def text(self):
        return self.own_text + "".join([child.text for child in self.children])

    def all(self, attribute, value=None):
        own = self.attributes.get(attribute)
        found = [self] if own not in (None, False) and value in (None, own) else []
        return found + [node for child in self.children for node in child.all(attribute, value)]


class Headless:
    """`effects` and `errors` gather what the engine asked for. Parts load and reveals end at once,
    unless `patient` is false; then `load()` and `flip()` do that."""

    def __init__(self, game, store=None, today="2026-01-01", address="", seed=1, patient=True):
        self.store = store or MemoryStore()
        self._game = game
        self._patient = patient
        self._root = Node("")
        self._parts, self._flips = [], []
        self.effects, self.errors = [], []
        self.set_clock(today)
        _install_python(game["data"]["python"])
        self.app = App(game["data"], self.store)
        self.session = self.app.session
        self.send("start", seed=seed, address=address, url="https://example.org/game/")
        self.sweep()

    def set_clock(self, today, hour=12):
        self._today = today
        self._now = int((parse_day(today) - parse_day("1970-01-01") + hour / 24) * 86400) * 1000

    def send(self, kind, beside=None, **fields):
        self._now += 1
        event = fields | {"type": kind, "clock": [self._today, self._now, 3725]}
        reply = json.loads(self.app.handle(to_json(event), beside))
        for patch in reply["patches"]:
            self._apply(*patch)
        for effect in reply["effects"]:
            self.effects.append(effect)
            if effect["type"] == "load" and effect["part"] not in self._parts:
                self._parts.append(effect["part"])
            elif effect["type"] == "flips":
                self._flips += [effect["guess"]] * len(effect["delays"])
            elif effect["type"] == "error":
                self.errors.append(effect["message"])
        if self._patient:
            self.load()
            while self._flips:
                self.flip()
        return reply["handled"]

    def _apply(self, path, tag, attributes, content):
        parent = self._root
        path = [0] + path  # noqa: RUF005 (MicroPython lacks it)
        for index in path[:-1]:
            parent = parent.children[index]
        if path[-1] == len(parent.children):
            parent.children.append(Node(tag))
        if parent.children[path[-1]].tag != tag:
            parent.children[path[-1]] = Node(tag)
        node = parent.children[path[-1]]
        node.attributes = attributes
        node.own_text = content if isinstance(content, str) else ""
        node.children = [] if isinstance(content, str) else node.children[:content]

    def load(self):
        while self._parts:
            part = self._parts.pop(0)
            self.send("part", self._game["parts"][part], part=part)

    def flip(self):
        self.send("flip", guess=self._flips.pop(0))

    def sweep(self):
        self.send("stored", items=sorted(self.store.items.items()), more=False)

    def press(self, *keys):
        """Whether the last key was used."""
        return [self.send("key", key=key) for key in keys][-1]

    def guess(self, *words):
        for word in words:
            self.press(*word)
            self.press("Enter")
        return self

    def command(self, command, text=None):
        self.send("click", text, on=command)

    def all(self, attribute, value=None):
        return self._root.all(attribute, value)

    def block(self, name):
        found = self.all("data-block", name)
        return found[0] if found else None

    def click(self, name):
        self.command(self.block(name).attributes["data-on"])

    def last(self, kind):
        return [effect for effect in self.effects if effect["type"] == kind][-1]

    @property
    def status(self):
        return self.all("data-status")[0].text

    def rows(self, board=0):
        """The text of each row that has any."""
        return [row.text for row in self.all("data-board")[board].children if row.text]

    def marks(self, board=0):
        """Each marked row: G correct, Y present, - absent."""
        signs = {"correct": "G", "present": "Y", "absent": "-"}
        rows = [row.all("data-mark") for row in self.all("data-board")[board].children]
        return ["".join([signs[t.attributes["data-mark"]] for t in row]) for row in rows if row]

    def key_mark(self, key):
        return self.all("data-key", key)[0].attributes.get("data-mark")


def _install_python(sources):
    """Puts a maker's files where `import game.NAME` finds them, as the page's script does."""
    if not sources:
        return
    import os

    on_cpython = sys.implementation.name == "cpython"
    root = __import__("tempfile").mkdtemp() if on_cpython else ""
    for path, source in sources.items():
        folder = root
        for name in ("game/" + path).split("/")[:-1]:
            folder += "/" + name
            if name not in os.listdir(folder[: -len(name)]):  # noqa: PTH208
                os.mkdir(folder)  # noqa: PTH102
        with open(root + "/game/" + path, "wb") as file:  # noqa: PTH123
            file.write(source.encode())
    own = ["game"] + [path[:-3].split("/")[0] for path in sources]
    for name in [name for name in sys.modules if name.split(".")[0] in own]:
        del sys.modules[name]
    others = [entry for entry in sys.path if entry not in _installed]
    _installed[:] = [root, root + "/game"]
    sys.path[:] = [root] + others + [root + "/game"]  # noqa: RUF005


_installed = []
