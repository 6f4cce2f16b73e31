import asyncio
import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from wordkiln.site.address import listen
from wordkiln.site.server import LiveGame, Notice, application, serving

PAGE = {"index.html": b'<script src="_live.js" defer></script>', "python.wasm": b"\0asm"}


@pytest.fixture
def game():
    live = LiveGame()
    live.show(PAGE)
    return live


@pytest.fixture
def get(game):
    with listen("127.0.0.1", 0) as listener, serving(game, listener):

        def get(path, **headers):
            with closing(HTTPConnection(*listener.getsockname(), timeout=10)) as connection:
                connection.request("GET", path, headers=headers)
                response = connection.getresponse()
                return response.status, response.headers, response.read()

        yield get


def test_built_files_are_served_with_their_type_and_never_cached(get):
    status, headers, body = get("/python.wasm")
    assert (status, headers["Content-Type"], body) == (200, "application/wasm", b"\0asm")
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["/game.yaml", "/pyproject.toml", "/../server.py", "/%2e%2e/x"])
def test_nothing_but_the_build_is_served(get, path):
    assert get(path)[0] == 404


@pytest.mark.parametrize(("folder", "onward"), [("de", "de/"), ("notes/a:b", "a%3Ab/")])
def test_a_folder_without_its_slash_leads_to_its_page(game, get, folder, onward):
    game.show(PAGE | {f"{folder}/index.html": b"Hallo"})
    status, headers, _ = get(f"/{folder}")
    assert (status, headers["Location"]) == (307, onward)
    assert get(f"/{folder}/")[2] == b"Hallo"


def test_a_page_names_its_build_and_outlives_a_bad_edit(game, get):
    first = get("/")[2]
    assert f"_live.js?{game.shown.build}".encode() in first
    game.show_errors(["game.yaml:1: wrong"])
    assert get("/")[2] == first
    game.show(PAGE | {"python.wasm": b"other"})
    assert get("/")[2] != first


def test_a_private_game_answers_only_to_a_local_name(get):
    assert get("/", Host="localhost:1")[0] == 200
    assert get("/", Host="elsewhere.example")[0] == 400


@pytest.mark.parametrize(("client", "told"), [("192.168.1.20", True), ("192.168.1.77", False)])
def test_messages_that_may_quote_answers_stay_on_the_makers_computer(game, client, told):
    game.show(PAGE, Notice(['"mapel" has left the list'], "wordkiln build --replace-today"))
    game.show_errors(['words.csv:2: "niño" has the letter "ñ"'])
    request = {"type": "http", "method": "GET", "path": "/_live", "headers": []}
    request |= {"client": (client, 1), "server": ("192.168.1.20", 2)}
    news = []

    async def send(message):
        if message.get("body", b"").startswith(b"data:"):
            news.append(json.loads(message["body"][5:]))
            game.closed = True

    asyncio.run(application(game, private=False)(request, asyncio.Event().wait, send))
    assert ("niño" in news[0]["errors"][0]) == told
    assert ("mapel" in str(news[0])) == told
