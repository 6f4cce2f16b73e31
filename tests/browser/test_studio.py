"""A teacher in the studio of a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, Player
from tests.media import picture, tone
from tools.harness.server import serving

LIST = "Big cats\n1. tiger - has stripes\n2. li0n - has a <b>mane</b>\n3. puma (n.) - a climber"


class Teacher(Player):
    def __init__(self, page):
        super().__init__(page)
        self.field = page.get_by_label
        page.on("dialog", lambda question: question.accept())

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def make(self, words):
        self.field("Your list").fill(words)
        self.button("Make the game").click()
        return self.saved()

    def saved(self):
        expect(self.page.locator("#saving")).to_have_text("Saved")
        return self

    def row(self, number):
        return self.page.locator("tbody", has=self.field(f"Word, row {number}", exact=True))

    def is_accessible(self):
        assert self.violations() == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "maker") as running:
        yield running


@pytest.fixture
def teacher_on(server, device):
    complaints = []

    def arrive(**options):
        page = device(at=None, **options).new_page()
        page.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))
        page.goto(f"{server.url}/key#maker")
        page.wait_for_url("**/make")
        return Teacher(page)

    yield arrive
    assert not complaints


def test_a_pasted_list_becomes_a_copied_class_link_in_five_actions(teacher_on, device):
    teacher = teacher_on(permissions=["clipboard-read", "clipboard-write"])
    actions = [
        lambda: teacher.page.keyboard.insert_text("tiger - has stripes\notter - swims"),
        teacher.button("Make the game").click,
        teacher.link("Share").click,
        teacher.button("Make a class").click,
        teacher.page.locator('[data-copy="link"]').click,
    ]
    assert len(actions) <= 5
    expect(teacher.field("Your list")).to_be_focused()
    for act in actions:
        act()
    teacher.sees("Copied")
    pupil = device().new_page()
    pupil.goto(teacher.page.evaluate("navigator.clipboard.readText()"))
    expect(pupil.get_by_label("Your name")).to_be_visible()


def test_a_list_is_mended_previewed_published_and_deleted(teacher_on, device, server):
    teacher = teacher_on().make(LIST)
    page = teacher.page
    expect(page.locator("h1")).to_have_text("Big cats")
    expect(teacher.row(2)).to_contain_text('Left out. "li0n" has "0"')
    teacher.is_accessible()
    teacher.field("Word, row 2").fill("lion")
    page.keyboard.type("\n\nlynx")
    teacher.sees("4 words")
    expect(teacher.field("Word, row 4")).to_be_focused()
    for _ in range(3):
        teacher.button("Remove row 1").click()
    teacher.button("Undo").click()
    expect(teacher.field("Word, row 1")).to_have_value("puma")
    teacher.button("Remove row 2").click()
    with page.expect_file_chooser() as chooser:
        teacher.button("Add pictures and sounds").click()
    files = {"Puma.PNG": picture(), "puma.wav": tone(), "IMG_1.png": picture()}
    chooser.value.set_files([{"name": n, "mimeType": "", "buffer": b} for n, b in files.items()])
    teacher.sees("IMG_1.png: No word has that name")
    teacher.link("Settings").click()
    teacher.field("Tries").select_option("3")
    teacher.field("Pictures and sounds").select_option("picture")
    teacher.field("Plum").check()
    teacher.saved().is_accessible()

    preview = page.frame_locator("iframe")
    expect(preview.locator("[data-ready] [data-row]")).to_have_count(3)
    expect(preview.locator("img[data-media]").first).to_have_js_property("naturalWidth", 40)
    for key in [*"puma", "Enter"]:
        preview.locator(f'[data-key="{key}"]').click()
    won = preview.locator('[data-tile][data-mark="correct"]').first
    expect(won).to_have_css("background-color", "rgb(116, 64, 140)")

    teacher.link("Share").click()
    teacher.sees("It gives the answers away")
    teacher.button("Publish").click()
    expect(teacher.field("Link for players")).to_be_focused()
    teacher.is_accessible()
    with page.expect_download() as download:
        teacher.button("Download: One file").click()
    assert download.value.suggested_filename == "big-cats.html"
    link, secret = (page.locator(each).input_value() for each in ("#public-link", "#secret-link"))
    teacher.visit(link).guess("puma")  # on the same device, it is still to be played
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "preview" in key]

    page.goto(server.url)
    expect(teacher.link("Big cats")).to_be_visible()
    at_home = Teacher(device().new_page())
    at_home.page.goto(secret)
    at_home.link("Share").click()
    at_home.button("Delete the game").click()
    at_home.page.wait_for_url(f"{server.url}/")
    assert page.request.get(link).status == 404


def test_nothing_typed_is_lost_to_a_lost_connection_or_to_another_tab(teacher_on):
    first = teacher_on(viewport=PHONE).make("tiger\notter")
    second = Teacher(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.saved()

    first.page.route("**/draft?*", lambda route: route.abort())
    first.field("Clue, row 1").fill("typed offline")
    first.sees("cannot be reached")
    first.page.reload()
    expect(first.field("Clue, row 1")).to_have_value("typed offline")
    second.field("Clue, row 2").fill("from the other tab")
    second.saved()
    first.page.unroute("**/draft?*")
    first.button("Keep this one").click()
    first.saved()

    second.field("Clue, row 2").fill("too late")
    second.button("Load the other").click()
    expect(second.field("Clue, row 1")).to_have_value("typed offline")


def test_a_live_game_starts_from_a_languages_own_words(teacher_on):
    teacher = teacher_on()
    own_words = teacher.button("No list? Use the language’s own words")
    teacher.field("Your list").fill("Apfel")
    expect(own_words).to_be_hidden()
    teacher.field("Your list").clear()
    teacher.field("Language of the words").select_option("de")
    own_words.click()
    teacher.saved().link("Share").click()
    teacher.field("Words, up to").fill("2")
    teacher.button("Start a live game").click()
    teacher.page.locator("#onward").click()
    teacher.sees("Wort 1 von 2")


def test_a_question_and_thousands_of_rows_fit_a_dark_phone(teacher_on):
    teacher = teacher_on(viewport=PHONE, color_scheme="dark")
    letters = "bcdfghjklmnpqrs"
    words = [f"{a}a{b}o{c}" for a in letters for b in letters for c in letters]
    text = "\n".join(f"the one after {n}\t{word}" for n, word in enumerate([*words, "b4d"]))
    with teacher.page.expect_file_chooser() as chooser:
        teacher.button("Choose a file").click()
    chooser.value.set_files({"name": "Long_list.tsv", "mimeType": "", "buffer": text.encode()})
    teacher.button("Make the game").click()
    expect(teacher.field("Column 2")).to_have_value("word")
    teacher.is_accessible()
    teacher.button("Continue").click()
    teacher.sees("3,375 words")
    expect(teacher.page).to_have_title("Long list")
    expect(teacher.page.locator("#table tbody")).to_have_count(50)
    teacher.page.locator("#only-problems").click()
    expect(teacher.row(3376)).to_contain_text("Left out")
    teacher.page.get_by_text("Columns", exact=True).click()
    teacher.field("Picture and sound").check()
    teacher.is_accessible()
    teacher.button("Swap clues and meanings").click()
    teacher.field("Find in the list").fill("SASOS")
    teacher.page.locator("#only-problems").click()
    expect(teacher.field("Meaning, row 3375")).to_have_value(re.compile("3374"))
    teacher.button("Add a list").click()
    teacher.is_accessible()
    teacher.field("Your list").fill("tiger, otter, zebra")
    teacher.field("Replace the words").check()
    teacher.button("Add the words").click()
    teacher.sees("3 words")
    for tab in ("Settings", "Try it", "Share"):
        teacher.link(tab).click()
        teacher.is_accessible()
