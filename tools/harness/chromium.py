"""The Chromium that is installed, through Playwright."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

# The shell comes first: it opens a page with under half the work, having no browser around it.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


@contextmanager
def chromium() -> Iterator[Browser]:
    found = next(filter(None, map(shutil.which, (*_NAMES, _ON_MACOS))), None)
    if not found:
        raise RuntimeError(
            "This needs Chromium or Chrome on PATH. Install it with "
            "`sudo apt install chromium-headless-shell`, or from your system's own packages."
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


def slow_cpu(page: Page, times: float = 4) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def slow_network(page: Page) -> None:
    """1.6 Mbit/s down and a round trip of 150 ms."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    line = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
    session.send("Network.emulateNetworkConditions", {"offline": False, **line})


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-ready]", state="attached")
