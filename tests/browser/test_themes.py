from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.browser.driving import Player
from wordkiln.cli.main import app

THEMED = """
words: {answers: words.txt}
theme:
  colors: {correct: "#663399"}
  dark: {background: "#001122"}
  font: Georgia
  logo: logo.png
  css: style.css
"""
STYLE = """
[data-tile] { border-radius: 3px; background-image: url(logo.png) }
body::after { content: "</style><p id='escaped'>"; display: none }
"""


def test_a_single_file_wears_its_theme_and_plays_from_disk(tmp_path, device):
    (tmp_path / "game.yaml").write_text(THEMED)
    (tmp_path / "style.css").write_text(STYLE)
    (tmp_path / "words.txt").write_text("maple\n")
    Image.new("RGB", (8, 8), "red").save(tmp_path / "logo.png")
    file = tmp_path / "maple.html"
    CliRunner().invoke(app, ["build", str(tmp_path), "--single-file", "--out", str(file)])

    page = device(color_scheme="dark").new_page()
    Player(page).visit(file.as_uri()).guess("maple")
    tile = page.locator("[data-board] [data-tile]").first
    expect(tile).to_have_css("background-color", "rgb(102, 51, 153)")
    expect(tile).to_have_css("border-radius", "3px")
    expect(tile).to_have_css("font-family", "Georgia, system-ui, sans-serif")
    expect(page.locator("html")).to_have_css("background-color", "rgb(0, 17, 34)")
    expect(page.locator("#escaped")).to_have_count(0)
