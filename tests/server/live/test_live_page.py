"""A player's page: what it makes of events, and what it is told."""

import json

from tests.media import picture, tone
from tests.server.live.room import SECOND, Room
from tests.server.school import MISSES, build_of
from tests.server.test_secrecy import LIST, MEANINGS, MemberPage
from wordkiln.page.live_app import EVENT
from wordkiln.page.member_apps import app_for
from wordkiln.server.groups import group_with_code
from wordkiln.server.live.moments import moment_text


class LivePage(MemberPage):
    def __init__(self, school, room, site=None):
        self.school, self.room, self.requests = school, room, 0
        super().__init__(school, room, site)

    def make_app(self, game, seed):
        return app_for(game["data"], self.store)

    def exchange(self):
        while asked := [need for need in self.wanted("referee") if need["text"] != EVENT]:
            self.requests += 1
            self.needs.remove(asked[0])
            self.meet(asked[0], self.ask(**json.loads(asked[0]["text"])).text)
        assert not self.errors
        return self

    def hear(self):
        """The event that the server would now send."""
        read = self.school.database.read_now
        text = read(moment_text, read(group_with_code, self.room.code).id)
        self.heard += text
        self.meet(self.take("referee", EVENT), text)
        return self.exchange()

    def after(self, seconds):
        self.school.now += seconds * SECOND
        return self.wait(seconds).exchange()

    @property
    def shown(self):
        """The screen between words, or else the line under the board."""
        return (self.texts("live") or [self.all("data-status")[0].text])[0]


def test_a_word_its_time_and_its_answer_are_shown_without_a_request(school):
    room = Room(school, LIST, seconds=60)
    page = LivePage(school, room)
    assert "You are in" in page.shown
    room.order("advance")
    assert page.hear().guess("crane").shown == "Word 1 of 33Get ready"
    assert "clue" not in page.heard
    page.after(3)
    assert room.stage["stage"] == "word"
    page.hear().press(*"cr")
    room.order("time")
    assert page.hear().texts("timer") == ["1:30"]
    assert page.visit.table.typed.tiles == ["c", "r"]
    word = page.word
    room.order("advance")
    assert page.hear().shown == f"Time is up. The word was {word.upper()}"
    assert MEANINGS[word] in page.block("result").text
    assert page.requests == 1


def test_a_page_opens_the_word_itself_if_the_projector_has_gone_in_the_countdown(school):
    room = Room(school, LIST)
    page = LivePage(school, room)
    room.order("advance")
    early = {"id": page.ask(ask="series").json()["prefix"] + ":0"}
    assert page.ask(ask="guess", word="crane", round=early).status_code == 403
    assert page.hear().after(4).shown == "Word 1 of 31Get ready"
    assert page.after(1).after(1).play("crane").round.guesses == ["crane"]


def test_a_player_who_missed_hears_nothing_of_the_word_until_it_closes(school):
    room = Room(school, LIST)
    page = LivePage(school, room)
    room.next()
    word = page.hear().word
    assert "shown later" in page.play(*MISSES).shown
    prefix = page.round.id[:-1]
    for ask in ("series", "open", "notes", "time", "hints", "hint"):
        page.ask(ask=ask, place=1, round={"id": prefix + "0"})
    assert page.ask(ask="notes", round={"id": prefix + "1"}).status_code == 403
    clue = f"clue{word[0] * 2}"
    secrets = [*MEANINGS, *MEANINGS.values(), *(f"clue{each[0] * 2}" for each in MEANINGS)]
    assert [text for text in secrets if text in page.heard] == [clue]
    room.order("advance")
    assert page.hear().shown == f"The word was {word.upper()}"


def test_a_page_that_slept_or_reloaded_comes_back_to_the_right_moment(school):
    room = Room(school, LIST)
    room.join("Ben")
    page = LivePage(school, room)
    room.next()
    page.hear().play("crane", page.word)
    room.next()
    room.next()
    assert "Word 3 of 3" in page.hear().play("moist").block("caption").text
    again = LivePage(school, room, page.site)
    assert (again.round.guesses, again.block("points").text) == (["moist"], "Points 5999")
    again.after(181).after(0)  # With no projector, it closes the word itself.
    assert again.shown.startswith("Time is up. The word was")
    room.next()
    assert page.hear().shown == "Final resultAna1Rank 1 of 25999 points1 of 3 solved"


def test_a_rank_comes_with_who_is_just_ahead_under_a_nickname(school):
    room = Room(school, nicknames=True)
    ben, page = room.join("Ben"), LivePage(school, room)
    room.next()
    ben.play()
    room.order("advance")
    room.order("advance")
    assert f"6999 points behind \u2068{room.names[0]}" in page.hear().shown
    assert "Ben" not in page.heard


def test_a_picture_is_served_once_its_word_has_closed_and_a_clue_before_any_guess(school):
    words = "word,clue,picture,audio\nzorbl,cluez,z.png,z.wav\nquaxy,clueq,q.png,q.wav"
    files = {"z.png": picture("red"), "q.png": picture("blue"), "z.wav": tone(), "q.wav": tone(220)}
    source = words, "as_clue: [audio]", tuple(files.items())
    room, handles = Room(school, *source), build_of(*source).build.game["media"]
    page = LivePage(school, room)

    def served():
        return {h for h in handles if page.browser.get(f"{page.url}media/{h}").status_code == 200}

    assert served() == set()
    room.next()
    assert served() == {page.hear().visit.notes()[0]["audio"]}
    assert "<img" not in room.stage["html"]
    room.order("advance")
    [notes] = page.hear().visit.notes()
    assert served() == {notes["audio"], notes["picture"]}
    assert f'<img src="media/{notes["picture"]}"' in room.stage["html"]
    assert room.manage(f"/media/{notes['picture']}").content == handles[notes["picture"]]
