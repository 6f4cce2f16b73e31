"""Takes the pictures of the guides and the README, from `wordkiln play` and `wordkiln serve`.

Run `uv run python tools/screenshots.py`, with Chromium on PATH.
"""

import io
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import APIRequestContext, Browser, Page

from tools.harness.chromium import chromium, wait_until_ready
from tools.harness.server import serving
from wordkiln.compiler.source import BUILTIN

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
DAY_OF_MURAL = "2026-03-09T09:00:00Z"
DAY_OF_NUCLEUS = "2026-09-06T09:00:00Z"
MAKER_KEY, SCHOOL = "for-pictures", "https://words.example.org"
PASTED = """nucleus - the control room
cell wall - plants have it and animals do not
osmosis - water on the move
O2 - a gas that leaves give out
enzyme - it speeds things up
vacuole - a plant's water tank"""
PUPILS = ["Amira", "Ben", "Chloe", "Dev", "Eli"]
PLAYERS = [*PUPILS, "Farid", "Grace", "Hana", "Ivo", "Jo", "Kofi", "Lena"]
FRIENDS = {  # The first loses, and so learns the word for the others.
    "Dev": "stare lions chump badge fjord vowel",
    "Nana": "raise count",
    "Eli": "audio stern climb",
    "Amira": "slate round chimp",
}
MISSES = {
    6: "animal plants energy tissue carbon organs",
    7: "protein muscles species glucose biology mineral",
    8: "membrane molecule organism bacteria chemical mutation",
}


@contextmanager
def playing(game: Path) -> Iterator[str]:
    command = [str(Path(sys.executable).with_name("wordkiln")), "play", str(game), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
        finally:
            server.terminate()


def guess(page: Page, row: int, word: str) -> None:
    page.keyboard.type(word + "\n")
    page.locator("[data-board] [data-row]").nth(row).locator("[data-mark]").first.wait_for()


def picture_of(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def side_by_side(screens: list[Image.Image], gap: int) -> Image.Image:
    *lefts, width = accumulate((screen.width + gap for screen in screens), initial=gap)
    sheet = Image.new("RGB", (width, screens[0].height + 2 * gap), "#d6cfc4")
    for left, screen in zip(lefts, screens, strict=True):
        sheet.paste(screen, (left, gap))
    return sheet


def save(picture: Image.Image, name: str) -> None:
    picture.quantize(255, Image.Quantize.MEDIANCUT).save(IMAGES / name, optimize=True)
    print(IMAGES / name)


@contextmanager
def phone(browser: Browser, game: Path, time: str, scale: int = 1) -> Iterator[Page]:
    page = browser.new_page(
        viewport={"width": 400, "height": 680},
        device_scale_factor=scale,
        timezone_id="UTC",
        reduced_motion="reduce",
    )
    page.clock.set_system_time(time)
    with playing(game) as address:
        page.goto(address)
        wait_until_ready(page)
        yield page


def begin_nucleus(page: Page) -> None:
    guess(page, 0, "protein")
    guess(page, 1, "muscles")
    page.get_by_role("button", name="Clue").click()
    page.get_by_text("The control room").first.wait_for()
    page.keyboard.type("nuc")


def for_the_readme(browser: Browser, url: str) -> None:
    with phone(browser, BUILTIN, DAY_OF_MURAL, scale=2) as page:
        guess(page, 0, "crane")
        guess(page, 1, "moral")
        page.keyboard.type("mur")
        screens = [picture_of(page)]
        guess(page, 2, "al")
        page.get_by_role("button", name="Review").click()
        page.locator(".turn").first.wait_for()
        screens.append(picture_of(page))
    projector = browser.new_page(
        viewport={"width": 1000, "height": 680},
        device_scale_factor=2,
        color_scheme="dark",
        reduced_motion="reduce",
    )
    show_a_race(projector, url)
    save(side_by_side([*screens, picture_of(projector)], 32), "readme.png")


def of_players(page: Page, game: Path) -> None:
    begin_nucleus(page)
    playing = picture_of(page)
    guess(page, 2, "leus")
    page.locator('[data-block="result"]').get_by_text("chromosomes").wait_for()
    save(side_by_side([playing, picture_of(page)], 16), "guide-playing.png")

    words = game / "words.csv"
    words.write_text(words.read_text("utf-8").replace("\nenzyme,", "\nenz7me,"), "utf-8")
    page.get_by_role("alertdialog").wait_for()
    save(picture_of(page), "command-line-error.png")


def of_the_studio(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": 1120, "height": 700}, reduced_motion="reduce")
    # Under its own address, the server would warn that pupils cannot follow its links.
    page.goto(f"{url.replace('127.0.0.1', 'words.localhost')}/key#{MAKER_KEY}")
    page.get_by_label("Your list").fill(PASTED)
    page.get_by_label("Title").fill("Cell biology")
    save(picture_of(page).crop((200, 0, 920, 700)), "guide-make.png")

    page.get_by_role("button", name="Make the game").click()
    page.frame_locator("iframe").locator("[data-ready] [data-key]").first.wait_for()
    save(picture_of(page), "guide-words.png")

    page.get_by_label("Word, row 4").fill("oxygen")
    page.get_by_role("link", name="Share", exact=True).click()
    page.get_by_label("Class name").fill("Year 8")
    page.get_by_text("Saved", exact=True).wait_for()
    page.frame_locator("iframe").locator("[data-ready] [data-key]").first.wait_for()
    save(picture_of(page), "guide-share.png")

    page.get_by_role("button", name="Make a class").click()
    code = page.locator("#link").input_value().rpartition("/")[2]
    for place, name in enumerate(PUPILS):
        play_in_class(page.request, url, code, name, place)
    page.reload()
    # As on a school's server, in place of this computer's address.
    page.locator("#link").evaluate("(field, link) => field.value = link", f"{SCHOOL}/join/{code}")
    save(picture_of(page), "guide-class.png")


def play_in_class(api: APIRequestContext, url: str, code: str, name: str, place: int) -> None:
    token = api.post(f"{url}/api/groups/{code}/members", data={"name": name}).json()["token"]
    pupil = {"Authorization": f"Bearer {token}"}
    lines = [line.split(" - ") for line in PASTED.replace("O2", "oxygen").splitlines()]
    answers = {clue: word.replace(" ", "") for word, clue in lines}
    for _ in range(len(answers) - place // 2):
        dealt = api.post(f"{url}/api/groups/{code}/rounds", headers=pupil).json()
        answer = answers[dealt["clue"]]
        misses = MISSES[len(answer)].split()[: (ord(answer[0]) + place * 3) % 7]
        for row, word in enumerate([*misses, answer][: dealt["tries"]]):
            address = f"{url}/api/rounds/{dealt['id']}/guesses/{row}"
            api.put(address, data={"word": word}, headers=pupil, fail_on_status_code=True)


def of_friends(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": 400, "height": 680}, reduced_motion="reduce")

    def post(path: str, token: str, **body: str) -> Any:
        return send(page.request, f"{url}/api/{path}", token, **body)

    game = post("games", MAKER_KEY, title="Sunday lunch")
    group = post(f"games/{game['id']}/groups", game["token"], name="Sunday lunch", kind="friends")
    path = f"groups/{group['code']}"
    answer: list[str] = []
    for name, words in FRIENDS.items():
        token = post(f"{path}/members", "", name=name)["token"]
        dealt, headers = post(f"{path}/rounds", token), {"Authorization": f"Bearer {token}"}
        for row, word in enumerate(words.split() + answer):
            address = f"{url}/api/rounds/{dealt['id']}/guesses/{row}"
            played = page.request.put(address, data={"word": word}, headers=headers).json()
        answer = answer or played["answers"]
    page.context.add_cookies([{"name": "wordkiln-member", "value": token, "url": url}])
    page.goto(f"{url}/join/{group['code']}")
    page.get_by_text("Working it out").first.wait_for(state="detached")
    screens = [picture_of(page)]
    page.locator(".review").first.evaluate("board => board.scrollIntoView()")
    save(side_by_side([*screens, picture_of(page)], 16), "friends.png")


def show_a_race(page: Page, url: str) -> Callable[[], object]:
    """Opens the projector in the middle of a word. What is returned ends the game."""
    api = page.request
    game = send(api, f"{url}/api/games", MAKER_KEY, title="Cells", words=PASTED.splitlines()[0])
    home, token = f"/games/{game['id']}", game["token"]
    code = send(api, f"{url}/api{home}/groups", token, name="Year 8", kind="live")["code"]
    group, tries = f"{url}/api/groups/{code}", MISSES[7].split()
    players = [send(api, f"{group}/members", "", name=name)["token"] for name in PLAYERS]
    send(api, f"{group}/next", token)
    for seat, player in enumerate(players):
        dealt = send(api, f"{group}/rounds", player)["id"]
        words = (tries * 2)[seat % 6 :][: 1 + seat * 3 % 4] + ["nucleus"] * (seat % 3 == 1)
        for row, word in enumerate(words):
            send(api, f"{url}/api/rounds/{dealt}/guesses/{row}", player, "PUT", word=word)
    page.context.add_cookies([{"name": "wordkiln-game", "value": token, "url": url}])
    page.goto(f"{url}{home}/live/{code}/projector")
    page.get_by_text("Close joining").click()  # which takes this computer's address off the screen
    page.get_by_text("Open joining").wait_for()
    return lambda: send(api, f"{group}/next", token)


def of_a_live_game(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": 800, "height": 450}, reduced_motion="reduce")
    end = show_a_race(page, url)
    screens = [picture_of(page)]
    end()
    page.locator(".podium").wait_for()
    save(side_by_side([*screens, picture_of(page)], 16), "live.png")


def send(api: APIRequestContext, url: str, token: str, method: str = "POST", **body: str) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    return api.fetch(url, method=method, data=json.dumps(body), headers=headers).json()


def main() -> None:
    with TemporaryDirectory() as scratch, chromium() as browser:
        cells = Path(shutil.copytree(ROOT / "examples" / "vocabulary", Path(scratch, "cells")))
        with phone(browser, cells, DAY_OF_NUCLEUS) as page:
            of_players(page, cells)
        with serving(Path(scratch, "server"), MAKER_KEY) as server:
            for_the_readme(browser, server.url)
            of_the_studio(browser, server.url)
            of_friends(browser, server.url)
            of_a_live_game(browser, server.url)


if __name__ == "__main__":
    main()
