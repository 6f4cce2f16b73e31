"""Times key presses in a page."""

import statistics
from collections.abc import Iterable
from typing import NamedTuple

from playwright.sync_api import Page

_STOPWATCH = """() => {
  if (!window.keyTimes) {
    let began, press;
    const laidOutSince = (start) => {
      document.body.getBoundingClientRect();
      return performance.now() - start;
    };
    addEventListener("keydown", () => { press = []; began = performance.now(); }, true);
    addEventListener("keydown", () => {
      press.push(performance.now() - began, laidOutSince(began));
      press.push(press[1]);
      keyTimes.push(press);
      press = null;
    });
    const later = setTimeout;
    window.setTimeout = (work, delay) => {
      const cause = !delay && press;
      return later(!cause ? work : () => {
        const start = performance.now();
        work();
        cause[2] += laidOutSince(start);
      }, delay);
    };
  }
  window.keyTimes = [];
}"""


class Press(NamedTuple):
    """Milliseconds from `keydown`."""

    handled: float  # until the engine has answered and the page has been patched
    laid_out: float  # until the browser has also worked out styles and layout
    in_all: float  # and the same for what the press left to a timer with no delay


def time_keys(page: Page, keys: Iterable[str], pause: float = 120) -> list[Press]:
    """The default pause is a quick typist's."""
    page.evaluate(_STOPWATCH)
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(pause)
    return [Press(*times) for times in page.evaluate("keyTimes")]


def summary(presses: list[Press]) -> str:
    handled, laid_out, in_all = (
        f"median {statistics.median(times):.1f}, p95 {statistics.quantiles(times, n=20)[-1]:.1f}"
        for times in zip(*presses, strict=True)
    )
    return f"{len(presses)} keys; ms handled: {handled}; with layout: {laid_out}; in all: {in_all}"
