"""Slows the guessing of codes and keys, but not a school that shares one address.

Only wrong guesses are counted. An address that has used up its allowance can still use every code
that has worked from it, so one pupil's mischief does not shut out the rest. Each
process tells the others what it learns, so a server has one allowance however many there are.
"""

import ipaddress
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from wordkiln.server.cache import Cache
from wordkiln.server.clock import Clock
from wordkiln.server.keys import hashed
from wordkiln.server.refusal import Refusal

ALLOWANCE = 60  # wrong guesses
RENEWAL = 10_000  # milliseconds, for each one more
_ADDRESSES = 50_000
_RIGHT, _WRONG = "right", "wrong"


@dataclass
class _Record:
    whole_at: int = 0  # when the allowance will be whole again
    known: set[str] = field(default_factory=set)


class Throttle:
    def __init__(self, clock: Clock, tell_others: Callable[[str], None]) -> None:
        self._clock, self._tell_others = clock, tell_others
        self._records: Cache[_Record] = Cache(_ADDRESSES)

    def vouch(self, address: str, code: str) -> None:
        """Someone at this address has the code by right."""
        place = _place(address)
        if hashed(code) not in self._record(place).known:
            self._learn(f"{_RIGHT} {place} {hashed(code)} 0")

    def attempt(self, address: str, code: str, *, is_right: bool) -> None:
        """Refuses right and wrong alike, or the refusal would tell which this is."""
        place = _place(address)
        record = self._record(place)
        wait = self._wait(record)
        if wait > 0 and hashed(code) not in record.known:
            seconds = math.ceil(wait / 1000)
            message = f"Too many wrong tries have come from here. Try again in {seconds} seconds."
            raise Refusal(429, "slow_down", message, {"Retry-After": str(seconds)})
        if is_right:
            self.vouch(address, code)
        else:
            whole_at = max(record.whole_at, self._clock()) + RENEWAL
            # A wrong key may be somebody's password for something else, so it goes nowhere.
            lapsed = hashed(code) if hashed(code) in record.known else "-"
            self._learn(f"{_WRONG} {place} {lapsed} {whole_at}")

    def hear(self, message: str) -> None:
        verdict, place, code_hash, whole_at = message.split()
        record = self._record(place)
        if verdict == _RIGHT:
            record.known.add(code_hash)
            return
        record.known.discard(code_hash)
        record.whole_at = max(record.whole_at, int(whole_at))
        if self._wait(record) > 0:  # A process that has started since would shut the school out.
            for known in record.known:
                self._tell_others(f"{_RIGHT} {place} {known} 0")

    def _learn(self, message: str) -> None:
        self.hear(message)
        self._tell_others(message)

    def _wait(self, record: _Record) -> int:
        return record.whole_at - self._clock() - (ALLOWANCE - 1) * RENEWAL

    def _record(self, place: str) -> _Record:
        return self._records.get(place, _Record)


def _place(address: str) -> str:
    return hashed(_network(address))[:16]


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
