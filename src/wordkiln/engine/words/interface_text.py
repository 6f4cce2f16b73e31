"""Interface text and dates in the game's language."""

from wordkiln.engine.language import Language

PLURAL_FORMS = ("other", "zero", "one", "two", "few", "many")


class InterfaceText:
    def __init__(self, language: Language) -> None:
        self._text = language["text"]
        self._plurals = language["plurals"]
        self._calendar = language["calendar"]
        self.first_weekday = self._calendar["first_weekday"]

    def say(self, key: str, **values: object) -> str:
        text = self._text.get(key, key)
        if not isinstance(text, str):
            n = values.get("n")
            text = text.get(str(n), text.get(self._form(n), text["other"]))
        return _fill(text, values) if values else text

    def date(self, year: int, month: int, day: int) -> str:
        return _fill(self._calendar["dates"][month - 1], {"year": year, "day": day})

    def month(self, year: int, month: int) -> str:
        return _fill(self._calendar["months"][month - 1], {"year": year})

    def weekdays(self) -> list[str]:
        return self._calendar["weekdays"]

    def _form(self, n: object) -> str:
        if not isinstance(n, int):
            return "other"
        n = abs(n)
        # Past a hundred, plural rules look at the last two digits.
        return PLURAL_FORMS[int(self._plurals[n if n < 100 else 100 + n % 100])]


def _fill(text: str, values: dict[str, object]) -> str:
    """In one pass, so that braces within a value stay text."""
    parts = text.split("{")
    for at in range(1, len(parts)):
        pair = parts[at].split("}", 1)
        known = len(pair) == 2 and pair[0] in values
        parts[at] = str(values[pair[0]]) + pair[1] if known else "{" + parts[at]
    return "".join(parts)
