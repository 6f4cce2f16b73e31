"""An organiser and a friend, against a real server."""

from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, Player
from tests.browser.test_classes import is_accessible
from tests.server.school import MAKER_KEY, bearer, build_of, database_in
from wordkiln.server.app import create_app
from wordkiln.server.context import Context
from wordkiln.server.friends.routes import starting
from wordkiln.server.studio.draft import Draft
from wordkiln.site.address import listen
from wordkiln.site.server import running

NO_ANSWERS = ["aahed", "jumps", "bumph", "moved", "cried", "lions"]


@pytest.fixture
def url(tmp_path, monkeypatch):
    """Of a server in this process. A small game, compiled already, stands for the language's."""

    async def compiled(title, *_):
        return Draft(title=title), build_of().build

    monkeypatch.setattr(starting, "compile_pasted", compiled)
    with closing(database_in(tmp_path)) as database, listen("127.0.0.1", 0) as listener:
        database.migrate()
        with running(create_app(Context(database, MAKER_KEY)), listener):
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"


def test_a_group_is_started_played_on_two_devices_exported_and_left(url, device, host):
    phone, tablet = [
        Player(device(viewport=PHONE, color_scheme=scheme, timezone_id="Asia/Tokyo").new_page())
        for scheme in ("light", "dark")
    ]
    with httpx.Client(trust_env=False) as api:
        page = phone.page
        page.goto(f"{url}/key#{MAKER_KEY}")
        page.get_by_role("link", name="Start a group of friends").click()
        expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
        page.get_by_label("Group name").fill("The Okafors")
        phone.button("Start the group").click()
        group = page.locator("#link").input_value().replace("/join/", "/api/groups/")
        is_accessible(phone)
        door = page.get_by_role("region", name="Send this link")
        for is_open, badge in (("false", "Closed"), ("true", "Open")):  # as from another tab
            page.request.post(f"{page.url}/joining", form={"joining": is_open})
            expect(door.locator(".badge")).to_have_text(badge)
        page.get_by_role("link", name="Play in the group").click()
        page.get_by_label("Your name").fill("Ada")
        phone.button("Join").click()
        page.get_by_role("link", name="Play", exact=True).click()
        phone.ready().guess(NO_ANSWERS[0])

        page.get_by_role("link", name="My group").click()
        phone.button("Use another device").click()
        tablet.page.goto(page.locator("#link").input_value())
        page.get_by_role("link", name="My group").click()
        for each in (phone, tablet):
            each.page.get_by_role("link", name="Continue").click()
            each.ready()
        phone.type("bum")
        tablet.guess(NO_ANSWERS[1])
        expect(page.locator("[data-tile][data-mark]")).to_have_count(10)
        assert phone.rows() == ["AAHED", "JUMPS", "BUM"]
        phone.guess("ph", *NO_ANSWERS[3:])
        tablet.says("The word was")

        tablet.page.get_by_role("link", name="See how the others did").click()
        expect(tablet.page.locator(".review progress")).to_have_count(12)
        ben = bearer(api.post(f"{group}/members", json={"name": "Ben"}).json()["token"])
        expect(tablet.page.get_by_role("row", name="Ben Not played")).to_be_visible()
        dealt = api.post(f"{group}/rounds", headers=ben).json()
        word = "".join(tablet.page.locator(".answer [data-mark]").all_inner_texts())
        guess = f"{url}/api/rounds/{dealt['id']}/guesses/0"
        api.put(guess, json={"word": word}, headers=ben)
        expect(tablet.page.get_by_role("row", name="1 Ben 1/6")).to_be_visible()
        is_accessible(tablet)
        tablet.page.get_by_role("link", name="Week").click()
        is_accessible(tablet)

        tablet.page.get_by_role("link", name="Leave the group").click()
        with tablet.page.expect_download() as export:
            tablet.page.get_by_role("link", name="Export").first.click()
        tablet.button("Leave and erase").click()
        expect(tablet.page.get_by_role("status")).to_contain_text("You have left")
        page.reload()
        expect(page.get_by_label("Your name")).to_be_visible()

        tablet.visit(host.publish(build_of().build.game)).open("settings")
        with tablet.page.expect_file_chooser() as chooser:
            tablet.button("Import").click()
        chooser.value.set_files(export.value.path())
        expect(tablet.page.get_by_text("1 round added.").first).to_be_attached()
