"""The built-in game's site in several languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, Player
from wordkiln.api.builtin_site import BuiltinSite

SITE = BuiltinSite()


@pytest.fixture
def site(host):
    for code in ("en", "es", "ru"):
        host.files |= {f"/words/{name}": data for name, data in SITE.edition(code).items()}
    return host.origin + "/words/"


def arrive(player, address):
    player.page.wait_for_url(address)
    player.ready()


def test_the_menu_leads_to_editions_that_keep_their_own_rounds(site, host, device):
    player = Player(device().new_page()).visit(site).guess("moist")
    page = player.page
    assert not [path for path, _ in host.requests if path.count("/") > 2]
    player.open("settings")
    page.get_by_role("button", name="Dark").click()
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Language").click()
    expect(page.get_by_role("link", name="English")).to_have_attribute("aria-current", "page")
    page.get_by_role("link", name="Español").click()
    arrive(player, site + "es/")
    expect(page.locator("html")).to_have_attribute("data-scheme", "dark")
    expect(page.locator("[data-board] [data-mark]")).to_have_count(0)
    player.guess("perro").guess("norte")
    assert all(found for _, found in host.requests)

    # The top of the site stays English, and offers the way back.
    player.visit(site)
    expect(page.locator("[data-board] [data-mark]")).to_have_count(5)
    page.locator(".offer").get_by_role("link", name="Español").click()
    arrive(player, site + "es/")
    expect(page.locator("[data-board] [data-mark]")).to_have_count(10)


def test_the_browsers_language_is_offered_until_the_first_move(site, device):
    player = Player(device(locale="ru-RU", viewport=PHONE).new_page()).visit(site + "index.html")
    offer = player.page.locator(".offer a")
    expect(offer).to_have_text("Русский")
    for button in ("open-hints", "new-game", "open-languages"):
        player.block(button).click(trial=True)  # It fails if the button is covered.
    player.page.keyboard.press("a")
    expect(offer).to_have_count(0)

    player.visit(site + "index.html")
    offer.click()
    arrive(player, site + "ru/index.html")


def test_an_edition_plays_offline_though_its_engine_is_at_the_top_of_the_site(site, host, device):
    player = Player(device(at=None, service_workers="allow").new_page()).visit(site + "es/")
    player.until("() => !!navigator.serviceWorker.controller")
    host.stop()
    player.visit(site + "es/").guess("perro")
    expect(player.page.locator("[data-board] [data-mark]")).to_have_count(5)

    # English was never opened, so it was not kept.
    player.page.get_by_role("button", name="Idioma").click()
    english = player.page.get_by_role("link", name="English")
    expect(english).to_be_disabled()
    english.click(force=True)
    expect(player.page.get_by_role("link", name="Español")).to_be_enabled()
    assert player.page.url == site + "es/"


def test_offline_the_menu_still_leads_to_an_edition_that_was_kept(site, host, device):
    player = Player(device(at=None, service_workers="allow").new_page())
    for folder in ("ru/", ""):
        player.visit(site + folder).until("() => !!navigator.serviceWorker.controller")
    host.stop()
    player.page.get_by_role("button", name="Language").click()
    expect(player.page.get_by_role("link", name="Español")).to_be_disabled()
    player.page.get_by_role("link", name="Русский").click()
    arrive(player, site + "ru/")
