"""A live game from the lobby to the podium, through a restart. Every device's clock is wrong."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Player
from tests.server.listening import client
from tests.server.school import ANSWERS, MAKER_KEY, bearer, data_in, database_in, store_game
from tools.harness.server import serving


def test_a_room_plays_through_a_reload_and_a_restart_to_the_podium(tmp_path, device):
    data, screen = data_in(tmp_path), Player(device().new_page())
    phone = Player(device(viewport=PHONE, color_scheme="dark").new_page())
    complaints = []
    for each in (screen, phone):
        each.page.on("console", lambda m: "Policy" in m.text and complaints.append(m.text))
    with closing(database_in(tmp_path)) as database:  # The studio would start a process to compile.
        database.migrate()
        game = store_game(database)
    with serving(data, MAKER_KEY) as server, client(server.url) as api:
        key = {"name": "wordkiln-game", "value": game["token"], "url": server.url}
        screen.page.context.add_cookies([key])
        terms = {"name": "Friday", "kind": "live", "count": 1, "seconds": 120}
        made = api.post(
            f"/api/games/{game['id']}/groups", json=terms, headers=bearer(game["token"])
        )
        code = made.json()["code"]
        screen.page.goto(f"{server.url}/games/{game['id']}/live/{code}/projector")
        api.post(f"/api/groups/{code}/members", json={"name": "<b>Rude</b>"})
        phone.page.goto(f"{server.url}/join/{code}")
        phone.page.get_by_label("Your name").fill("Ana")
        phone.page.keyboard.press("Enter")
        expect(phone.page.locator(".live")).to_contain_text("You are in")
        expect(screen.page.locator(".names li")).to_have_text(["<b>Rude</b>", "Ana"])
        assert screen.violations() == phone.violations() == []
        screen.button("<b>Rude</b>").click()
        screen.button("Yes").click()
        expect(screen.page.locator(".names li")).to_have_text(["Ana"])

        screen.button("Start").dblclick()
        expect(phone.page.locator(".live")).to_contain_text("Get ready")
        expect(phone.page.locator(".clue")).to_be_visible()
        answer = ANSWERS[screen.page.locator(".asked h2").inner_text()]
        phone.guess("crane").reload()
        expect(screen.page.locator(".board [data-mark]")).to_have_count(5)
        screen.page.reload()
        expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"1:\d\d"))
        assert screen.violations() == []
        assert phone.rows() == ["CRANE"]
        assert not phone.overflows()
    phone.says("No connection")
    phone.type(answer)
    phone.page.keyboard.press("Enter")
    with serving(data, MAKER_KEY, server.port):
        phone.says("You won in 2 guesses")
        expect(screen.page.get_by_role("img", name=answer)).to_be_visible()  # All have finished.
        assert screen.violations() == []
        screen.page.keyboard.press("PageDown")
        expect(screen.page.locator(".winner")).to_contain_text("Ana")
        expect(phone.page.locator(".live")).to_contain_text("Rank 1 of 1")
        assert screen.violations() == phone.violations() == []
        screen.page.wait_for_timeout(600)
        screen.button("Play again").click()
        expect(phone.page.locator(".live")).to_contain_text("You are in")
    assert complaints == []
