"""What Review and Hints share: the round's adviser, and its jobs' way to the ranker and back."""

import json

from wordkiln.engine.coach.adviser import Adviser
from wordkiln.engine.coach.ranking import Job
from wordkiln.engine.page.commands import COACH_PARTS
from wordkiln.engine.page.elements import Element
from wordkiln.engine.page.evaluator import Evaluator
from wordkiln.engine.session import Session


class Coaching:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._round = ""
        self._adviser: Adviser | None = None
        self._sent: tuple[Adviser, list[Job]] | None = None

    def adviser(self) -> Adviser:
        """Raises Missing until the lists have loaded."""
        session = self._session
        played = session.shown
        name = played.id + ("" if played.mode == "adversary" else played.answers[0])
        if not self._adviser or name != self._round:
            for part in COACH_PARTS:
                session.request(part)
            self._adviser = Adviser(session.lexicon, session.alphabet, played)
            self._round = name
        return self._adviser

    def send(self, jobs: list[Job]) -> None:
        """Unless others are under way: whoever still lacks a ranking after those asks again."""
        if not self._sent:
            self._sent = self.adviser(), jobs
            parcel = "\n".join(["\n".join(job) for job in jobs])
            self._session.effects.append(
                {"type": "rank", "parcel": parcel, "then": "Review.ranked"}
            )

    def receive(self, rankings: str) -> None:
        if self._sent and rankings:
            self._sent[0].learn(self._sent[1], json.loads(rankings))
        self._sent = None


_by_session: dict[Session, Coaching] = {}


def coaching(session: Session) -> Coaching:
    if session not in _by_session:
        _by_session.clear()  # A page has one session.
        _by_session[session] = Coaching(session)
    return _by_session[session]


def waiting(page: Evaluator, jobs: list[Job]) -> Element:
    """Has the jobs ranked, and says so meanwhile. After a failure, reopening tries again."""
    failed = page.scratch.get("ranking_failed")
    if not failed:
        coaching(page.session).send(jobs)
    return "p", {"class": "muted"}, page.session.say("load_failed" if failed else "coach_waiting")


def take_rankings(page: Evaluator, rankings: str) -> None:
    """JSON, or nothing if the ranker could not be loaded."""
    coaching(page.session).receive(rankings)
    page.remember("ranking_failed", not rankings)
    move = page.scratch.pop("once_ranked", None)
    if move and rankings:
        move(page, "")
