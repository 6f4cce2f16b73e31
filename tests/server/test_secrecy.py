"""Nothing that reaches a pupil holds an answer, a later clue, or a list to work one out from."""

import json
import re
import zlib
from urllib.parse import urljoin

import pytest

from tests.games import builtin_game
from tests.headless import Headless
from tests.media import picture, tone
from tests.server.school import MISSES, WORDS, build_of
from wordkiln.page.member_app import MemberApp
from wordkiln.site.publish import publish

# Made up, so that no dictionary or message could hold them by chance.
MEANINGS = {"zorbl": "meaningz", "quaxy": "meaningq", "vimph": "meaningv"}
LIST = "word,clue,meaning\n" + "".join(f"{w},clue{w[0]}{w[0]},{m}\n" for w, m in MEANINGS.items())


def site_of(school, group):
    """A new pupil's browser, and every file of the page by its name."""
    browser = school.browser()
    browser.post(f"/join/{group.code}", data={"name": "Ana"})
    page = browser.get(f"/join/{group.code}/{group.assignment}/")
    files = {"index.html": page.content}
    for address in set(re.findall(r'"([\w/-]+-\w{10}\.\w+)"', page.text)):
        reply = browser.get(urljoin(str(page.url), address))
        assert reply.status_code == 200, address
        files[address.split("/")[-1]] = reply.content
    return browser, str(page.url), files


class MemberPage(Headless):
    """The page's own engine, with its requests carried to the server."""

    def __init__(self, school, group, site=None):
        self.browser, self.url, files = self.site = site or site_of(school, group)
        [game] = [content for name, content in files.items() if name.startswith("game-")]
        self.heard = ""
        data = json.loads(zlib.decompress(game).split(b"\n")[0])
        super().__init__({"data": data, "parts": {}}, today="2031-07-07")
        self.exchange()

    def make_app(self, game, seed):
        return MemberApp(game["data"], self.store)

    def exchange(self):
        while self.wanted("referee"):
            need = self.take("referee")
            self.meet(need, self.ask(**json.loads(need["text"])).text)
        assert not self.errors
        return self

    def ask(self, **request):
        reply = self.browser.post(self.url + "referee", json=request)
        self.heard += reply.text
        return reply

    def play(self, *words):
        for word in words:
            self.guess(word).exchange()
        return self

    def enter(self):
        self.press("Enter")
        return self.exchange()

    @property
    def word(self):
        return next(word for word in MEANINGS if word[0] == self.visit.notes()[0]["clue"][-1])

    def knows(self, text):
        home = self.browser.get(urljoin(self.url, "..")).text
        everything = (self.heard + home + str(self.store.items)).lower()
        return text in everything or text.encode().hex() in everything


@pytest.mark.parametrize(
    ("one", "other", "settings"),
    [(WORDS, "hippopotamus\nelephants - large", ""), ("किताब\nपानी", "स्कूल\nदोस्ती", "language: hi")],
)
def test_the_page_and_its_files_are_the_same_whatever_the_list(school, one, other, settings):
    first, second = (site_of(school, school.make_class(w, settings))[2] for w in (one, other))
    assert first == second
    assert not [name for name in first if name.startswith(("dictionary", "notes", "everyday"))]


def test_a_name_cannot_reorder_the_rest_of_the_caption(school):
    assert (
        MemberPage(school, school.make_class()).block("caption").text.startswith("\u2068Ana\u2069")
    )


def test_no_request_tells_an_answer_or_a_later_clue(school):
    group = school.make_class(LIST)
    group.set_terms(hints="on", answers="after_closing")
    page, dealt = MemberPage(school, group), []
    for place in range(3):
        dealt.append(page.word)
        for miss in MISSES:
            seen = {"id": page.round.id, "row": len(page.round.guesses), "hints": page.round.hints}
            for ask in ("series", "open", "notes", "hints", "time", "review", "words", "give_up"):
                page.ask(ask=ask, round=seen, place=place + 1, rows=0, hinted=False)
            page.play(miss)
        assert page.status == "Not this time. The word will be shown later."
        assert "?" not in page.block("ending").text
        assert not any(map(page.knows, [*MEANINGS, *MEANINGS.values()]))
        assert {word for word in MEANINGS if page.knows("clue" + word[0] * 2)} == {*dealt}
        page.enter()
    group.change(f"/assignments/{group.assignment}/close")
    assert all(map(page.knows, [*MEANINGS, *MEANINGS.values()]))


def test_hints_are_off_unless_allowed_and_then_show_only_letters(school):
    group = school.make_class(LIST)
    page = MemberPage(school, group).play("crane")
    seen = {"id": page.round.id, "row": 1}
    assert page.ask(ask="hint", round=seen).json()["refusal"] == "coach_off"
    group.set_terms(hints="on")
    for hints in (0, 0, 1, 2):  # the first is sent twice
        page.ask(ask="hint", round=seen | {"hints": hints})
    [hint] = page.ask(ask="hints", round=seen).json()["hints"]
    place, letter = re.fullmatch(r"Letter (\d) is (\w)", hint).groups()
    assert page.word[int(place) - 1] == letter.lower()
    assert "1" in [line["hints"] for line in group.results()]


def test_a_second_device_follows_the_first_and_neither_keeps_a_round(school):
    group = school.make_class(LIST)
    phone = MemberPage(school, group)
    tablet = MemberPage(school, group, phone.site)
    phone.play("crane")
    assert tablet.play("moist").rows() == ["CRANE", "MOIST"]  # which is still only typed
    assert tablet.status == "You have played on in another window."
    phone.play(phone.word).enter().play(phone.word)
    tablet.enter().enter()
    assert tablet.round.record["place"] == 2
    tablet.play(tablet.word).wait(2).exchange()
    assert "3 of 3 solved" in str(tablet.app.view)
    assert "Start again" not in str(tablet.app.view)
    assert phone.store.items == tablet.store.items == {}


def test_the_timer_goes_by_the_server_on_a_device_that_is_years_out(school):
    page = MemberPage(school, school.make_class(LIST, "time_limit: 60"))
    school.now += 20_000
    page.wait(20).exchange()
    assert "0:40" in str(page.app.view)
    page.wait(100).exchange()  # The device's clock jumps.
    assert (page.round.over, "0:40" in str(page.app.view)) == (False, True)
    school.now += 41_000
    assert page.wait(41).exchange().status.startswith("Time is up.")


def test_media_is_served_only_once_the_pupil_may_be_shown_it(school):
    words = "word,clue,picture,audio\nzorbl,cluez,z.png,z.wav\nquaxy,clueq,q.png,q.wav"
    files = {"z.png": picture("red"), "q.png": picture("blue"), "z.wav": tone(), "q.wav": tone(220)}
    source = words, "as_clue: [audio]", tuple(files.items())
    page = MemberPage(school, school.make_class(*source))
    handles = build_of(*source).build.game["media"]

    def served():
        return {h for h in handles if page.browser.get(f"{page.url}media/{h}").status_code == 200}

    assert len(handles) == 4
    assert served() == {page.visit.notes()[0]["audio"]}
    [notes] = page.play(page.word).visit.notes()
    assert served() == {notes["audio"], notes["picture"]}
    address = f"{page.url}media/{notes['picture']}"
    assert page.browser.get(address).content == handles[notes["picture"]]
    assert school.browser().get(address).status_code == 403


def test_a_static_site_carries_nothing_for_classes():
    parts = [
        zlib.decompress(data) for name, data in publish(builtin_game()).items() if ".bin" in name
    ]
    assert not re.search(
        rb"class_back|live_ready|member_app|live_app|referee/remote", b"".join(parts)
    )


def test_the_projector_page_has_no_word_name_or_token(school):
    group = school.make_class()
    group.join("Zebedee").play()
    page = group.manage("/projector").text
    assert "1 pupil has joined" in page
    assert not re.search(f"tiger|zebra|otter|striped|Zebedee|{group.game['token']}", page)
