import base64
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from wordkiln.compiler.colours import THEMES, contrast, contrasts, palette
from wordkiln.compiler.problems import Problems
from wordkiln.compiler.source import load
from wordkiln.compiler.theme import compile_theme


@pytest.fixture
def theme(tmp_path):
    def compiled(text, css=None, encoding="utf-8"):
        (tmp_path / "game.yaml").write_text(text, "utf-8")
        if css is not None:
            (tmp_path / "style.css").write_text(css, encoding)
        problems = Problems()
        settings = load(tmp_path, "game.yaml", problems)
        place = settings.place_of("theme")
        base, look = compile_theme(tmp_path, settings.get("theme"), place, "", problems)
        return base, look, [f"{problem.severity} {problem}" for problem in problems.all]

    return compiled


def test_contrast_matches_known_values():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("dark", [False, True])
def test_shipped_themes_are_legible(name, dark):
    assert contrasts(palette(name, dark, {}))[0].ratio >= 4.5


@given(st.binary(min_size=3, max_size=3))
def test_letters_are_legible_on_a_tile_of_any_colour(rgb):
    colours = palette("kiln", False, {"correct": "#" + rgb.hex()})
    assert contrast(colours["on-correct"], colours["correct"]) >= 4.5


def test_a_theme_is_kiln_unless_named(theme):
    assert theme("title: x")[0] == "kiln"
    assert theme("theme: classic")[0] == "classic"
    assert theme("theme: clasic")[2] == [
        'error game.yaml:1: unknown theme "clasic". Did you mean "classic"?'
    ]


def test_colours_apply_to_both_schemes_unless_one_has_its_own(theme):
    _, look, problems = theme(
        "theme: {colors: {correct: Purple, present: '#FC0'}, dark: {correct: 'rgb(1, 2, 3)'}}"
    )
    assert problems == []
    assert (look["light"]["correct"], look["dark"]["correct"]) == ("#800080", "#010203")
    assert look["light"]["present"] == look["dark"]["present"] == "#ffcc00"


@pytest.mark.parametrize("background", ["ivory", "navy"])
def test_a_background_alone_stays_legible_in_both_schemes(theme, background):
    assert theme(f"theme: {{colors: {{background: {background}}}}}")[2] == []


def test_faint_text_is_pointed_out_with_its_line(theme):
    [problem] = theme("theme:\n  light:\n    text: '#aaaaaa'\n")[2]
    assert problem.startswith("warning game.yaml:3: in the light scheme, text on background")
    assert "2.1:1" in problem


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("correct: #17697a", "in quotes"),
        ("correct: 'red;}body{color:red'", "not a solid colour"),
        ("correct: '#11223344'", "not a solid colour"),
        ("correct: rgb(300,0,0)", "not a solid colour"),
        ("correct: 112233", "not a solid colour"),
        ("corect: red", 'Did you mean "correct"?'),
    ],
)
def test_a_bad_colour_is_explained(theme, line, said):
    [problem] = theme(f"theme:\n  colors:\n    {line}\n")[2]
    assert problem.startswith("error game.yaml:3:")
    assert said in problem


def test_a_font_is_a_name_or_a_file(theme, tmp_path):
    assert theme("theme: {font: 'Book Antiqua, serif'}")[1]["font"] == '"Book Antiqua", serif'
    (tmp_path / "hand.woff2").write_bytes(b"wOF2")
    assert "data:font/woff2;base64,d09GMg==" in theme("theme: {font: hand.woff2}")[1]["css"]


@pytest.mark.parametrize("font", ["a;}body{x:y", "https://fonts.example/a.woff2", "../a.ttf"])
def test_a_font_from_elsewhere_is_refused(theme, font):
    assert theme(f"theme: {{font: '{font}'}}")[2][0].startswith("error game.yaml:1")


def test_a_photo_as_logo_is_shrunk_and_loses_its_camera_data(theme, tmp_path):
    exif = Image.Exif()
    exif[0x010F] = "A private camera"
    Image.new("RGB", (2000, 1000), "red").save(tmp_path / "logo.JPG", exif=exif)
    logo = base64.b64decode(theme("theme: {logo: logo.JPG}")[1]["logo"].partition(",")[2])
    assert Image.open(io.BytesIO(logo)).size == (384, 192)
    assert b"private" not in logo


def test_a_logo_that_is_no_picture_is_explained(theme, tmp_path):
    (tmp_path / "logo.png").write_text("not a picture")
    assert "cannot be read as a picture" in theme("theme: {logo: logo.png}")[2][0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_style_sheet_carries_its_own_files(theme, tmp_path, encoding):
    (tmp_path / "a b.png").write_bytes(b"png")
    css = "p{content:'é';background:url(a%20b.png),url('a b.png?v=2');filter:url(#f)}"
    _, look, problems = theme("theme: {css: style.css}", css, encoding)
    data = "data:image/png;base64,cG5n"
    assert problems == []
    assert look["css"] == f'p{{content:"é";background:url({data}),url("{data}");filter:url(#f)}}'


@pytest.mark.parametrize(
    "css",
    [
        "p{background:url(https://x.example/a.png)}",
        "p{background:URL( '//x.example/a.png' )}",
        r"p{background:\75rl('\68ttps\3a//x.example/a.png')}",
        "p{background:image-set('https://x.example/a.png' 1x)}",
        "p{background:image-set(var(--a) 1x)}",
        "@import 'https://x.example/a.css';",
        "@media print{@font-face{src:url(../a.woff2)}}",
        "p{background:url(game.yaml)}",
        "p{background:url(missing.png)}",
        "p{" + "(" * 5000,
        "p{color:red}}",
    ],
    ids=lambda css: css[:50],
)
def test_a_style_sheet_cannot_reach_outside_the_game(theme, css):
    _, look, problems = theme("theme: {css: style.css}", f"/* mine */\n{css}")
    assert problems[0].startswith("error style.css:2:")
    assert look["css"] == ""


def test_a_style_sheet_that_is_not_text_is_explained(theme, tmp_path):
    (tmp_path / "style.css").write_bytes(bytes(range(256)) + b"\x81")
    assert "not a text file" in theme("theme: {css: style.css}")[2][0]
