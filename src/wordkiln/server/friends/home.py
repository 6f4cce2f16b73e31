"""The group's page for a member: what there is to play, and one of the three tables."""

from datetime import date, timedelta
from functools import partial
from typing import Any

from babel.dates import format_interval, get_timezone_location
from babel.numbers import format_decimal
from babel.units import format_unit
from fastapi import Request, Response
from sqlalchemy import Connection, select
from starlette.background import BackgroundTask

from wordkiln.engine.language import Language
from wordkiln.engine.records.standings import RESTING_AFTER
from wordkiln.server.builds import face_of
from wordkiln.server.context import context_of, origin
from wordkiln.server.friends.days import ONE_DAY, PLAYING, Now, day_after, day_before, day_on
from wordkiln.server.friends.reveal import reveal_of
from wordkiln.server.friends.reviews import review_day
from wordkiln.server.friends.snapshots import Snapshot, snapshot_of
from wordkiln.server.friends.standings import NOT_PLAYED, Line, Table, results_in, table_for
from wordkiln.server.members import Member, group_of
from wordkiln.server.pupil_text import day_text, locale_of, pupil_page
from wordkiln.server.refusal import no_key
from wordkiln.server.storage.tables import rounds

DAY, WEEK, ALL_TIME = "day", "week", "all"
MOST_LINES = 25  # unless all are asked for, so that an update to a large group stays small
_FIRST_DAY = date(1970, 1, 5)


def home_page(connection: Connection, request: Request, member: Member, at: int) -> Response:
    group, now = group_of(connection, member), Now.of(connection, member.group_id, at)
    face, asked = face_of(connection, group.build_id), request.query_params
    tab = asked["table"] if asked.get("table") in (WEEK, ALL_TIME) else DAY
    day, language = _day_in(asked.get("day", ""), now.today), face["data"]["language"]
    snapshot, code = snapshot_of(connection, group.id, now), language["code"]
    values: dict[str, Any] = {"group": group, "member": member, "now": now, "tab": tab}
    if tab == DAY:
        values |= _day(connection, member, snapshot, day, now)
    elif tab == WEEK:
        values |= _week(connection, member, snapshot, day, now, language)
    else:
        values |= {"table": table_for(connection, member, snapshot, None, now.today, now)}
    values["lines"] = _lines(values["table"], member, "everyone" in asked)
    values |= _to_play(connection, member, now) | {
        "link": f"{origin(request)}/join/{group.code}",
        "tries": face["data"]["tries"],
        "length": face["data"]["length"],
        "wait": _until_midnight(now, code),
        "zone": _zone_name(now.zone, code),
        "may_be_twice": _may_have_joined_twice(connection, member),
        "resting_after": RESTING_AFTER,
        "day_text": partial(day_text, language=code),
        "average": partial(format_decimal, format="0.00", locale=locale_of(code)),
    }
    response = pupil_page("friends/home.html", face, **values)
    if (reveal := values.get("reveal")) and reveal.awaits_coach:
        drawn = values["drawn"].assignment_id
        response.background = BackgroundTask(review_day, context_of(request), group.id, drawn)
    return response


def _day_in(text: str, today: date) -> date:
    try:
        return min(max(date.fromisoformat(text), _FIRST_DAY), today)
    except ValueError:
        return today


def _lines(table: Table, member: Member, everyone: bool) -> list[Line]:
    if (own := table.positions.get(member.id)) is None:
        raise no_key()  # They have just been removed.
    if everyone:
        return table.lines
    return table.lines[:MOST_LINES] + [table.lines[own]] * (own >= MOST_LINES)


def _may_have_joined_twice(connection: Connection, member: Member) -> bool:
    """On a new phone, people type their name again, and become another member."""
    played = select(rounds.c.id).filter_by(member_id=member.id).limit(1)
    return member.namesake > 1 and not connection.scalar(played)


def _to_play(connection: Connection, member: Member, now: Now) -> dict[str, Any]:
    yesterday = now.today - ONE_DAY
    results = results_in(connection, member.group_id, yesterday, now.today, now, member.id)
    before, own = (
        results.get(day, {}).get(member.id, NOT_PLAYED) for day in (yesterday, now.today)
    )
    begun = day_on(connection, member.group_id, yesterday) if before.state == PLAYING else None
    return {"own": own, "begun": begun}


def _zone_name(zone: str, language: str) -> str:
    if "/" not in zone or zone.startswith("Etc/"):  # It is named after no place.
        return zone
    return get_timezone_location(zone, locale_of(language), return_city=True)


def _until_midnight(now: Now, language: str) -> str:
    hours, minutes = divmod(-(-(now.start_of(now.today + ONE_DAY) - now.at) // 60_000), 60)
    parts = [(hours, "duration-hour"), (minutes, "duration-minute")]
    locale = locale_of(language)
    return " ".join(format_unit(n, unit, "short", locale=locale) for n, unit in parts if n)


def _day(
    connection: Connection, member: Member, snapshot: Snapshot, day: date, now: Now
) -> dict[str, Any]:
    group_id, table = member.group_id, table_for(connection, member, snapshot, day, day, now)
    values: dict[str, Any] = {"table": table, "day": day, "reveal": None}
    values["earlier"] = day_before(connection, group_id, day)
    values["later"] = day < now.today and (day_after(connection, group_id, day) or now.today)
    drawn = values["drawn"] = day_on(connection, group_id, day)
    if drawn and day not in table.hidden:
        values["reveal"] = reveal_of(connection, snapshot, drawn, now)
    return values


def _week(
    connection: Connection,
    member: Member,
    snapshot: Snapshot,
    day: date,
    now: Now,
    language: Language,
) -> dict[str, Any]:
    into_week = (day.weekday() - language["calendar"]["first_weekday"]) % 7
    days = [day + timedelta(n - into_week) for n in range(7)]
    first, last, group_id = days[0], days[-1], member.group_id
    parts = "MMMd" if now.today.year in (first.year, last.year) else "yMMMd"
    return {
        "table": table_for(connection, member, snapshot, first, last, now),
        "days": days,
        "heading": format_interval(first, last, parts, locale=locale_of(language["code"])),
        "earlier": day_before(connection, group_id, first),
        "later": last < now.today and (day_after(connection, group_id, last) or now.today),
    }
