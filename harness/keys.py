"""Times key presses in a page: from `keydown` to the end of the layout that it causes."""

import statistics
from collections.abc import Iterable

from playwright.sync_api import Page

_STOPWATCH = """() => {
  if (!window.keyTimes) {
    let began;
    addEventListener("keydown", () => { began = performance.now(); }, true);
    addEventListener("keydown", () => {
      document.body.getBoundingClientRect();
      keyTimes.push(performance.now() - began);
    });
  }
  window.keyTimes = [];
}"""


def time_keys(page: Page, keys: Iterable[str], pause: float = 120) -> list[float]:
    """Milliseconds for each key. The default pause is a quick typist's."""
    page.evaluate(_STOPWATCH)
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(pause)
    times: list[float] = page.evaluate("keyTimes")
    return times


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]
