"""Nicknames are cities, whose names CLDR has in every language as those of their time zones."""

import random
from functools import lru_cache

from babel.dates import get_timezone_location

from wordkiln.server.pupil_text import locale_of

_CITIES = {
    "Africa": "Accra Algiers Cairo Casablanca Dakar Kampala Kigali Lagos Luanda Lusaka Maputo "
    "Nairobi Tunis Windhoek",
    "America": "Anchorage Bogota Boise Chicago Denver Detroit Edmonton Halifax Havana La_Paz Lima "
    "Manaus Monterrey Montevideo Nassau New_York Nuuk Panama Phoenix Recife Santiago Sao_Paulo "
    "Toronto Vancouver Winnipeg",
    "Asia": "Almaty Amman Colombo Dhaka Dubai Jakarta Kathmandu Manila Muscat Samarkand Seoul "
    "Shanghai Singapore Tashkent Thimphu Tokyo",
    "Atlantic": "Madeira Reykjavik",
    "Australia": "Adelaide Brisbane Darwin Hobart Melbourne Perth Sydney",
    "Europe": "Amsterdam Athens Berlin Brussels Budapest Copenhagen Dublin Helsinki Istanbul "
    "Lisbon Ljubljana London Madrid Monaco Oslo Paris Prague Riga Rome Sofia Stockholm Tallinn "
    "Vienna Vilnius Warsaw Zagreb Zurich",
    "Pacific": "Apia Auckland Honolulu Tahiti",
}
ZONES = [f"{region}/{city}" for region, cities in _CITIES.items() for city in cities.split()]


def nickname(group_id: str, language: str, seat: int) -> str:
    """No two seats of a group have the same."""
    cities = _cities(group_id, language)
    lap, at = divmod(seat, len(cities))
    return f"{cities[at]} {lap + 1}" if lap else cities[at]


@lru_cache(64)
def _cities(group_id: str, language: str) -> list[str]:
    locale = locale_of(language)
    cities = [get_timezone_location(zone, locale, return_city=True) for zone in ZONES]
    random.Random(group_id).shuffle(cities)
    return cities
