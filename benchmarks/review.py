"""Time from pressing Review to its first frame, in Chromium with the CPU slowed.

uv run python benchmarks/review.py [--runs N] [--slowdown N] [--only TEXT]

Each run is a new browser profile that has loaded nothing of the coach. Chromium slows only the
page's own thread, so the last column adds what the worker would lose if it were slowed too.
"""

import argparse
import random
import shutil
import statistics
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from wordkiln.cli.openers import with_openers
from wordkiln.compiler.compile import compile_game, locate
from wordkiln.compiler.source import BUILTIN
from wordkiln.engine.alphabet import Alphabet
from wordkiln.engine.game import Game
from wordkiln.engine.links import Link
from wordkiln.site.publish import publish

Case = tuple[Game, str, list[str]]  # game, address, guesses

# So that the daily word is the same in every run.
NOW = datetime(2026, 1, 1, 12, tzinfo=UTC)
USUAL = ["crane", "moist", "bulky", "fudge", "vouch", "wimpy"]
POOR = ["fuzzy", "jiffy", "buzzy", "vivid", "mummy", "kayak"]
POOR_EIGHT = ["kickback", "babbling", "giggling", "puffball", "treasure"]

TIME_THE_WORKER = """
window.inWorker = 0;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (jobs) {
  const sent = performance.now();
  this.addEventListener("message", (event) => (inWorker += event.timeStamp - sent), { once: true });
  postMessage.call(this, jobs);
};
"""
PRESS_REVIEW = """async () => {
  const pressed = performance.now();
  document.querySelector("[data-block=open-review]").click();
  while (!document.querySelector(".turns")) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return [performance.now() - pressed, inWorker];
}"""


def compiled(folder: Path) -> Game:
    game = compile_game(locate(folder), now=NOW).game
    assert game is not None
    return with_openers(game)


def built_in(address: str, guesses: list[str]) -> Case:
    return compiled(BUILTIN), address, guesses


def link(word: str, guesses: list[str]) -> Case:
    game = compiled(BUILTIN)
    return game, Link([(word, "")], Alphabet(game["data"]["language"]["alphabet"])).address, guesses


def invented(answers: int, guesses: int) -> Case:
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghijklmnopqrst", k=6)) for _ in range(guesses)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "answers.txt").write_text("\n".join(dict.fromkeys(words[:answers])))
        (folder / "guesses.txt").write_text("\n".join(words))
        (folder / "game.yaml").write_text("words: {answers: answers.txt, guesses: guesses.txt}")
        return compiled(folder), "", words[-6:]


CASES: dict[str, Callable[[], Case]] = {
    "built-in, usual guesses": partial(built_in, "", USUAL),
    "built-in, six poor guesses": partial(built_in, "", POOR),
    "link, six poor guesses": partial(link, "stern", POOR),
    "link of 8 tiles": partial(link, "treasure", POOR_EIGHT),
    "100,000 answers, 1,000,000 guesses": partial(invented, 100_000, 1_000_000),
}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        """The table is all that is printed."""


@contextmanager
def served(game: Game) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in publish(game).items():
            Path(folder, name).write_bytes(content)
        handler = partial(QuietHandler, directory=folder)
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/"
            server.shutdown()


def measure(browser: Browser, url: str, guesses: list[str], slowdown: int) -> list[float]:
    """Milliseconds: in all, in the worker, and in all with the worker slowed."""
    with browser.new_context(reduced_motion="reduce", service_workers="block") as context:
        context.add_init_script(TIME_THE_WORKER)
        page = context.new_page()
        page.add_init_script(f"Date.now = () => {NOW.timestamp() * 1000}")
        page.goto(url)
        page.wait_for_selector("html[data-ready]", state="attached")
        page.keyboard.type("".join(guess + "\n" for guess in guesses))
        page.wait_for_selector("[data-block=open-review]", timeout=120_000)
        page.wait_for_load_state("networkidle")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        total, worker = page.evaluate(PRESS_REVIEW)
        return [total, worker, total + worker * (slowdown - 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--slowdown", type=int, default=4)
    parser.add_argument("--only", default="", help="only the cases with this in their name")
    options = parser.parse_args()
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    print(f"{'Median ms':36}{'review':>8}{'worker':>8}{'both slowed':>13}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for name, make in CASES.items():
            if options.only in name:
                game, address, guesses = make()
                with served(game) as url:
                    runs = [
                        measure(browser, f"{url}#{address}", guesses, options.slowdown)
                        for _ in range(options.runs)
                    ]
                total, worker, slowed = map(statistics.median, zip(*runs, strict=True))
                print(f"{name:36}{total:8.0f}{worker:8.0f}{slowed:13.0f}", flush=True)


if __name__ == "__main__":
    main()
