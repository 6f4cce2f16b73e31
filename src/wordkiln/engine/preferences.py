"""A player's settings."""

from wordkiln.engine.history import Store, parse, slots
from wordkiln.engine.json_text import to_json
from wordkiln.engine.round import DIFFICULTIES, FORMAT

SETTINGS_KEY = "settings"
# The first choice of each is its default.
CHOICES = {
    "difficulty": DIFFICULTIES,
    "scheme": ("system", "light", "dark"),
    "palette": ("standard", "colour-blind"),
    "motion": ("system", "reduced"),
}


class Preferences:
    def __init__(self, store: Store, layouts: list[str]) -> None:
        self._store = store
        self.choices = CHOICES | {"layout": tuple(layouts)}
        self.values = {name: options[0] for name, options in self.choices.items()}
        self._key = SETTINGS_KEY

    def load(self) -> None:
        """Reads the first slot of this format; any before it stay untouched."""
        for key, text in slots(self._store, SETTINGS_KEY):
            self._key = key
            stored = parse(text) if text else None
            if type(stored) is dict and stored.get("v") == FORMAT:
                for name, options in self.choices.items():
                    if stored.get(name) in options:
                        self.values[name] = stored[name]
                return

    def choose(self, name: str, value: str) -> bool:
        """Whether the choice was saved."""
        self.load()
        self.values[name] = value
        return self._store.write(self._key, to_json({"v": FORMAT} | self.values))
