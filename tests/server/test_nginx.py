"""The settings in docs/server.md, on the real program."""

import ssl

from tests.programs import program
from tests.server.listening import CHANGED, client, listening
from tests.server.school import MAKER_KEY, Class, School, data_in, store_game
from tools.harness.nginx import proxying
from tools.harness.server import serving


def test_events_cookies_and_links_pass_through_nginx(tmp_path):
    nginx = program("nginx", "/usr/sbin/nginx")
    with School(tmp_path) as school:
        game = store_game(school.database)
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    with (
        serving(data_in(tmp_path), MAKER_KEY) as server,
        proxying(nginx, [server.port], https=True) as port,
        client(
            f"https://127.0.0.1:{port}", verify=trusting, headers={"Host": "words.example.org"}
        ) as api,
    ):
        group = Class(api, game)
        assert f"https://words.example.org/join/{group.code}" in group.manage().text
        with listening(api, group.code, game["token"]) as events:
            joined = api.post(f"/join/{group.code}", data={"name": "Ana"})
            assert "Secure" in joined.headers["set-cookie"]
            assert next(events) == CHANGED
