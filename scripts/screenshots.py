"""Takes the guide's pictures, from the vocabulary example under `wordkiln play`.

Run `uv run python scripts/screenshots.py`, with Chromium on PATH.
"""

import io
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
DAY_OF_NUCLEUS = "2026-09-06T09:00:00Z"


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
    page.locator("[data-board] [data-row]").nth(row).locator("[data-mark]").nth(6).wait_for()


def save(page: Page, name: str) -> None:
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(128, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)
    print(IMAGES / name)


def photograph(page: Page, game: Path) -> None:
    page.wait_for_selector("html[data-ready]", state="attached")
    guess(page, 0, "protein")
    guess(page, 1, "muscles")
    page.get_by_role("button", name="Clue").click()
    page.get_by_text("The control room").first.wait_for()
    page.keyboard.type("nuc")
    save(page, "guide-playing.png")

    guess(page, 2, "leus")
    page.locator('[data-block="result"]').get_by_text("chromosomes").wait_for()
    save(page, "guide-won.png")

    words = game / "words.csv"
    words.write_text(words.read_text("utf-8").replace("\nenzyme,", "\nenz7me,"), "utf-8")
    page.get_by_role("alertdialog").wait_for()
    save(page, "guide-error.png")


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Put Chromium on PATH first.")
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        game = Path(shutil.copytree(ROOT / "examples" / "vocabulary", Path(scratch, "cells")))
        page = playwright.chromium.launch(executable_path=chromium).new_page(
            viewport={"width": 400, "height": 680}, timezone_id="UTC", reduced_motion="reduce"
        )
        page.clock.set_system_time(DAY_OF_NUCLEUS)
        with playing(game) as address:
            page.goto(address)
            photograph(page, game)


if __name__ == "__main__":
    main()
