"""What pupils are told, in their game's language."""

from datetime import UTC, date, datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from babel import Locale, localedata
from babel.dates import format_date, format_time
from fastapi import Response

from wordkiln.compiler.language import shipped_code
from wordkiln.compiler.language.text import LayeredText, Text
from wordkiln.engine.language import Language
from wordkiln.engine.words.interface_text import InterfaceText
from wordkiln.server.builds import Face
from wordkiln.server.pages import page


class PupilText:
    def __init__(self, face: Face) -> None:
        stored = face["data"]["language"]
        # A game that an earlier version compiled lacks the strings that have been added since.
        self.language: Language = {**stored, "text": _shipped(stored["code"]) | stored["text"]}
        self.say = InterfaceText(self.language).say

    def moment(self, at: int, timezone: str) -> str:
        return moment(at, timezone, self.language["code"])


def pupil_page(template: str, face: Face, status: int = 200, **values: Any) -> Response:
    text = PupilText(face)
    values |= {"language": text.language["code"], "direction": text.language["direction"]}
    values |= {"say": text.say, "moment": text.moment, "title": face["data"]["title"]}
    return page(template, face, status, **values)


def local_time(at: int, timezone: str) -> datetime:
    return datetime.fromtimestamp(at // 1000, ZoneInfo(timezone) if timezone else UTC)


def locale_of(language: str) -> Locale:
    code = language.split("-")[0]
    return Locale(code if localedata.exists(code) else "en")


def day_text(day: date, pattern: str, language: str) -> str:
    return format_date(day, pattern, locale_of(language))


def moment(at: int, timezone: str, language: str = "en") -> str:
    locale, time = locale_of(language), local_time(at, timezone)
    zone = "" if timezone else " UTC"
    return (
        f"{format_date(time, 'medium', locale)}, {format_time(time, 'short', None, locale)}{zone}"
    )


@cache
def _shipped(code: str) -> dict[str, Text]:
    return LayeredText(shipped_code(code)).compiled()
