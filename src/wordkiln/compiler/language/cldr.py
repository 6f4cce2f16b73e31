"""Names, plural rules and dates, from the Unicode locale data that Babel carries."""

from datetime import date

from babel import Locale, UnknownLocaleError

from wordkiln.engine.language import Calendar
from wordkiln.engine.words.interface_text import PLURAL_FORMS


def find_locale(code: str) -> Locale | None:
    """The nearest that the data has: pt for pt-ZZ."""
    parts = code.split("-")
    while parts and parts[0] != "und":
        try:
            return Locale.parse("_".join(parts))
        except (UnknownLocaleError, ValueError):
            parts.pop()
    return None


def english_name(code: str) -> str | None:
    first = code.split("-")[0]
    return None if first == "und" else Locale("en").languages.get(first)


def own_name(code: str) -> str:
    """As it would stand in a menu."""
    name = Locale(code).language_name or code
    return name[0].title() + name[1:]


def plurals(locale: Locale) -> str:
    return "".join(str(PLURAL_FORMS.index(locale.plural_form(n))) for n in range(200))


def calendar(locale: Locale, first_weekday: int | None) -> Calendar:
    first = locale.first_week_day if first_weekday is None else first_weekday
    names = locale.days["stand-alone"]["narrow"]
    # A day and a year that no other part of a date could spell are turned into placeholders.
    days = [date(3456, month, 28) for month in range(1, 13)]
    in_full = locale.date_formats["long"]
    skeletons = locale.datetime_skeletons
    month_alone = skeletons.get("yMMMM") or skeletons["yMMM"]

    def template(text: str) -> str:
        return text.replace("3456", "{year}").replace("28", "{day}")

    return {
        "dates": [template(in_full.apply(day, locale)) for day in days],
        "months": [template(month_alone.apply(day, locale)) for day in days],
        "weekdays": [names[(first + offset) % 7] for offset in range(7)],
        "first_weekday": first,
    }
