"""The page of a member of a group of friends, which keeps in step with their other devices."""

from wordkiln.engine.rules.round import Round
from wordkiln.engine.session.messages import Event
from wordkiln.engine.session.moves.playing import follow
from wordkiln.engine.waiting import REFEREE, Waiting
from wordkiln.page.live_app import EVENT
from wordkiln.page.member_app import MemberApp


class FriendsApp(MemberApp):
    def _tell(self, event: Event) -> None:
        super()._tell(event)
        if event["type"] == "start":  # in turn, and so once the round is here
            self.visit.tasks.in_turn(lambda: self.visit.tasks.begin(self._listen()))

    def _listen(self) -> Waiting[None]:
        """It asks in the background, so that typing never waits for it."""
        visit = self.visit
        while not visit.table.round.over:
            yield REFEREE, EVENT
            reply = yield from visit.ask({"ask": "time", "round": visit.table.round})
            self._take_up(reply["round"])

    def _take_up(self, played: Round) -> None:
        """After any guess that is on its way from here, which is then revealed as usual."""
        self.visit.tasks.in_turn(lambda: follow(self.visit, played))
