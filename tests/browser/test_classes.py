"""A teacher and pupils, against a real server. Every device's clock is wrong."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, Player
from tests.server.school import ANSWERS, MAKER_KEY, MISSES, WORDS, bearer
from tools.harness.server import serving


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, MAKER_KEY) as running:
        with httpx.Client(headers=bearer(MAKER_KEY), timeout=60, trust_env=False) as maker:
            game = {"title": "Animals", "words": WORDS}
            running.game = maker.post(f"{running.url}/api/games", json=game).json()
        yield running


def is_accessible(player):
    assert player.violations() == []
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def answer_of(pupil):
    pupil.block("show-clue").click()
    return ANSWERS[pupil.page.get_by_text(re.compile("^a (striped|river)")).inner_text()]


def test_a_class_is_made_joined_played_and_followed_at_320_pixels(server, device):
    teacher, pupil, tablet = people = [
        Player(device(viewport=PHONE, color_scheme=scheme, timezone_id="Asia/Calcutta").new_page())
        for scheme in ("light", "dark", "light")
    ]
    sent, complaints = [], []
    for each in people:
        each.page.on(
            "request", lambda r: sent.append(r.url.split("#")[0] + r.headers.get("referer", ""))
        )
        each.page.on("console", lambda m: "Policy" in m.text and complaints.append(m.text))
        each.page.on("dialog", lambda question: question.accept())

    teacher.page.goto(f"{server.url}/key#{server.game['token']}")
    teacher.page.wait_for_url("**/games/*")
    teacher.page.goto(teacher.page.url.split("#")[0] + "#share")
    teacher.button("Make a class").click()
    link, results = teacher.page.locator("#link").input_value(), teacher.page.url
    teacher.page.get_by_role("link", name="Change").click()
    teacher.page.get_by_label("Closes").fill("2099-01-01T15:30")
    expect(teacher.page.get_by_label("Time zone")).to_have_value(re.compile("Asia/"))
    is_accessible(teacher)
    teacher.button("Save").click()

    pupil.page.goto(server.url)
    is_accessible(pupil)
    pupil.page.get_by_label("Code").fill(link[-6:].lower())
    pupil.page.keyboard.press("Enter")
    expect(pupil.page.get_by_label("Your name")).to_be_focused()
    is_accessible(pupil)
    pupil.page.keyboard.type("Ana\n")
    pupil.page.wait_for_url("**/join/*/*/")
    answer = answer_of(pupil.ready())
    is_accessible(pupil)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    pupil.page.route("**/referee*", lose_the_reply)
    pupil.type("crane")
    pupil.page.keyboard.press("Enter")
    pupil.says("No connection. Trying again…")
    pupil.page.unroute_all(behavior="wait")
    expect(pupil.page.locator("[data-tile][data-mark]")).to_have_count(5)
    pupil.guess(answer).says("You won in 2 guesses")
    expect(teacher.page.locator("#grid [data-outcome=won]")).to_have_text("2")
    is_accessible(teacher)

    teacher.page.get_by_role("link", name="Ana").click()
    is_accessible(teacher)
    teacher.button("Make a way back in").click()
    is_accessible(teacher)
    tablet.page.goto(teacher.page.locator("#link").input_value())
    expect(tablet.page.get_by_text("Closes: Jan 1, 2099, 3:30")).to_be_visible()
    is_accessible(tablet)
    tablet.page.get_by_role("link", name="Continue").click()
    answer_of(tablet.ready())
    tablet.guess(*MISSES).button("Next word").click()
    tablet.guess(answer_of(tablet))
    expect(tablet.page.get_by_text("2 of 3 solved")).to_be_visible()
    is_accessible(tablet)

    teacher.page.goto(f"{results}/projector")
    is_accessible(teacher)
    tablet.page.get_by_role("link", name="My class").last.click()
    tablet.button("Change pupil").click()
    tablet.page.get_by_label("Your name").fill("Ben")
    tablet.button("Join").click()
    expect(teacher.page.get_by_role("status")).to_have_text("2 pupils have joined")

    def reply_after_the_page_has_heard(route):
        with teacher.page.expect_event("requestfinished", lambda r: r.response().status == 403):
            reply = route.fetch(max_redirects=0)
        teacher.page.wait_for_timeout(200)  # for a reload to cut in, were there one
        route.fulfill(response=reply)

    teacher.page.goto(results)
    teacher.page.request.post(f"{results}/name", form={"name": "7B"})  # as another tab would
    expect(teacher.page.locator("h1")).to_have_text("7B")
    teacher.page.get_by_text("Rename or delete").click()
    teacher.page.route("**/delete", reply_after_the_page_has_heard)
    teacher.button("Delete the class and its results").click()
    expect(teacher.button("Make a class")).to_be_visible()
    pupil.button("Next word").click()
    expect(pupil.page.get_by_text("No group has that code")).to_be_visible()
    is_accessible(pupil)
    assert server.game["token"] not in " ".join(sent)
    assert complaints == []
