"""Two servers behind nginx, over HTTP/2, while their PostgreSQL goes away and comes back."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Player
from tests.programs import program
from tests.server.listening import client, make_class
from tests.server.school import MAKER_KEY
from tools.harness.nginx import proxying
from tools.harness.postgres import running_cluster
from tools.harness.server import serving


@pytest.mark.skipif("not config.option.postgres", reason="needs --postgres")
def test_a_guess_made_in_an_outage_counts_once_and_reaches_the_teacher(device):
    nginx = program("nginx", "/usr/sbin/nginx")
    with (
        running_cluster() as cluster,
        serving(cluster.database("words"), MAKER_KEY) as first,
        serving(cluster.database("words"), MAKER_KEY) as second,
        proxying(nginx, [first.port, second.port], https=True) as port,
        client(second.url) as api,
    ):
        group, home = make_class(api), f"https://127.0.0.1:{port}"
        teacher, pupil = (Player(device(ignore_https_errors=True).new_page()) for _ in range(2))
        teacher.page.goto(f"{home}/key#{group.game['token']}")
        teacher.page.wait_for_url("**/games/*")
        teacher.page.goto(home + group.path)
        pupil.page.goto(f"{home}/join/{group.code}")
        pupil.page.get_by_label("Your name").fill("Ana")
        pupil.page.keyboard.press("Enter")
        pupil.page.wait_for_url("**/join/*/*/")
        pupil.ready().guess("crane")
        expect(teacher.page.get_by_role("link", name="Ana")).to_be_visible()

        cluster.stop()
        first.process.kill()
        pupil.type("moist")
        pupil.page.keyboard.press("Enter")
        pupil.says("No connection. Trying again…")
        cluster.start()
        expect(pupil.page.locator("[data-tile][data-mark]")).to_have_count(10)
        assert [row["tried"] for row in group.results() if row["tried"]] == ["crane moist"]
        group.join("Ben")
        expect(teacher.page.get_by_role("link", name="Ben")).to_be_visible()
