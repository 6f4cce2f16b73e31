"""An assignment's terms, as the teacher's form gives them."""

from datetime import datetime
from difflib import get_close_matches
from functools import cache
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel

from wordkiln.compiler.lists.dates import FIRST_YEAR, LAST_YEAR
from wordkiln.server.assignments import Terms
from wordkiln.server.names import tidy_name
from wordkiln.server.pupil_text import local_time
from wordkiln.server.refusal import Refusal


class TermsForm(BaseModel):
    set_name: str = ""
    title: str = ""
    opens: str = ""
    closes: str = ""
    timezone: str = ""
    hints: bool = False
    answers: Literal["after_round", "after_closing"] = "after_round"

    @classmethod
    def showing(cls, terms: Terms) -> "TermsForm":
        return cls(
            title=terms.title,
            opens=_field_text(terms.opens_at, terms.timezone),
            closes=_field_text(terms.closes_at, terms.timezone),
            timezone=terms.timezone,
            hints=terms.hints,
            answers="after_closing" if terms.withholds else "after_round",
        )

    def terms(self) -> Terms:
        zone = zone_named(self.timezone)
        opens_at, closes_at = _time(self.opens, zone), _time(self.closes, zone)
        if opens_at is not None and closes_at is not None and closes_at <= opens_at:
            raise Refusal(422, "bad_time", "It would close before it opens. Change either time.")
        title = tidy_name(self.title) if self.title.strip() else ""
        return Terms(title, opens_at, closes_at, zone, self.hints, self.answers == "after_closing")


def zone_named(typed: str) -> str:
    name = typed.strip()[:100].replace(" ", "_") or "UTC"
    if name.lower() not in _zones():
        places = {zone.rpartition("/")[2]: zone for zone in sorted(_zones())}
        nearest = get_close_matches(name.lower().rpartition("/")[2], places, 1, 0.75)
        advice = " Give one such as Europe/London."
        if nearest:
            advice = f' Did you mean "{_zones()[places[nearest[0]]]}"?'
        raise Refusal(422, "bad_zone", f'There is no time zone "{name}".{advice}')
    return _zones()[name.lower()]


def _field_text(at: int | None, timezone: str) -> str:
    """A time as the form's field holds it."""
    return "" if at is None else local_time(at, timezone).strftime("%Y-%m-%dT%H:%M")


def _time(text: str, zone: str) -> int | None:
    if not text.strip():
        return None
    try:
        time = datetime.fromisoformat(text.strip())
    except ValueError:
        time = datetime.min
    if not FIRST_YEAR <= time.year <= LAST_YEAR:
        raise Refusal(422, "bad_time", f'"{text[:40]}" is not a time such as 2027-03-01 09:00.')
    return int(time.replace(tzinfo=time.tzinfo or ZoneInfo(zone)).timestamp()) * 1000


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}
