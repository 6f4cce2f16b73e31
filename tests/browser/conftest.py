import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, Player
from tools.harness.chromium import chromium
from tools.harness.host import Host

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def host():
    with Host() as server:
        yield server


@pytest.fixture
def device(browser):
    """Makes browser contexts, from Playwright's options. `at` sets the clock, which then runs on.

    Motion is reduced and service workers are blocked unless asked for. An uncaught error fails
    the test, as does a request to another machine.
    """
    contexts, faults = [], []

    def make(at="2026-01-01T12:00:00Z", **options):
        defaults = {
            "viewport": DESKTOP,
            "timezone_id": "UTC",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(**defaults | options)
        if at:
            context.clock.set_system_time(at)
        context.on("weberror", lambda error: faults.append(error.error))
        local = ("http://127.0.0.1:", "https://127.0.0.1:", "data:", "blob:", "file:")
        context.on("request", lambda r: r.url.startswith(local) or faults.append(r.url))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def play(host, device):
    """Publishes a compiled game and opens it on a new device. Returns a ready Player."""

    def start(game, address="", live=False, **options):
        return Player(device(**options).new_page()).visit(host.publish(game, live=live) + address)

    return start
