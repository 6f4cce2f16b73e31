"""How long examples/from-scratch takes over a key, in Chromium with the CPU slowed four times.

uv run python benchmarks/page_keys.py [--rounds N]

A key's time runs from its `keydown` to the end of the layout that it causes. The larger page has
ten copies of the board and the keyboard, all of which follow the state, so all must be redrawn.
"""

import argparse
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from wordkiln.compiler.compile import compile_game, locate
from wordkiln.site.publish import single_file

EXAMPLE = Path(__file__).parent.parent / "examples/from-scratch"
SLOWDOWN = 4
GUESSES = ("fjord", "vixen", "glyph", "waltz", "quick", "nymph")

_STOPWATCH = """
window.times = [];
let began;
addEventListener("keydown", () => { began = performance.now(); }, true);
addEventListener("keydown", () => {
  document.body.getBoundingClientRect();
  times.push(performance.now() - began);
});
"""


def keys_of_a_round() -> Iterator[str]:
    """Six guesses, each with one slip corrected, and a new word."""
    for guess in GUESSES:
        yield from (*guess[:3], "s", "Backspace", *guess[3:], "Enter")
    yield "Escape"


def build(folder: Path, copies: int) -> Path:
    shutil.copytree(EXAMPLE, folder)
    page = (folder / "page.yaml").read_text("utf-8")
    for copy in range(1, copies):
        for part, name in (("board", "board"), ("keyboard", "keys")):
            text = (folder / f"parts/{part}.yaml").read_text("utf-8")
            for use in ("id: ", "_state: "):
                text = text.replace(use + name, f"{use}{name}{copy}")
            (folder / f"parts/{part}{copy}.yaml").write_text(text, "utf-8")
            page += f"  - _ref: parts/{part}{copy}.yaml\n"
        shapes = f"{{board{copy}: {{_state: board}}, keys{copy}: {{_state: keys}}}}"
        last = "    - _ref: parts/new-round.yaml"
        page = page.replace(last, f"    - {{type: SetState, params: {shapes}}}\n{last}")
    (folder / "page.yaml").write_text(page, "utf-8")
    compiled = compile_game(locate(folder), now=datetime.now(UTC))
    if compiled.game is None:
        raise SystemExit("\n".join(map(str, compiled.problems.errors)))
    (folder / "game.html").write_bytes(single_file(compiled.game))
    return folder / "game.html"


def measure(browser: Browser, game: Path, rounds: int) -> tuple[int, list[tuple[str, float]]]:
    """The number of blocks drawn, and each key with its milliseconds."""
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.goto(game.as_uri())
    page.wait_for_selector("html[data-ready]", state="attached")
    page.evaluate(_STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    keys = list(keys_of_a_round()) * rounds
    for key in keys:
        if key == "Escape" and "The word was" not in page.inner_text("[data-block=status]"):
            raise SystemExit("The round did not play to its end.")
        page.keyboard.press(key)
        page.wait_for_timeout(60)  # a fast typist's pause, in which the frame is painted
    blocks = page.locator(".page *").count()
    times = list(zip(keys, page.evaluate("times"), strict=True))
    page.close()
    return blocks, times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    print("blocks  keys            presses  median ms  p95 ms")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for copies in (1, 10):
            blocks, times = measure(browser, build(Path(scratch, str(copies)), copies), rounds)
            whole_row = ("Enter", "Escape")
            for name, chosen in {
                "all": [ms for _, ms in times],
                "letter, delete": [ms for key, ms in times if key not in whole_row],
                "Enter, Escape": [ms for key, ms in times if key in whole_row],
            }.items():
                median, p95 = statistics.median(chosen), statistics.quantiles(chosen, n=20)[-1]
                print(f"{blocks:6}  {name:14}  {len(chosen):7}  {median:9.1f}  {p95:6.1f}")


if __name__ == "__main__":
    main()
