import base64
import io
import math
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from wordkiln.compiler.colours import palette
from wordkiln.site.icons import icons


def look(theme, logo=""):
    return {"light": palette(theme, False, {"correct": "#102030"}), "logo": logo}


def opened(content):
    return Image.open(io.BytesIO(content)).convert("RGB")


@pytest.mark.parametrize("theme", ["kiln", "classic"])
def test_icons_take_the_games_colours(theme):
    made = icons(look(theme), theme)
    sizes = {"icon-192.png": (192, 192), "icon-512.png": (512, 512), "preview.png": (1200, 630)}
    for name, size in sizes.items():
        picture = opened(made[name])
        assert picture.size == size
        assert (0x10, 0x20, 0x30) in [colour for _, colour in picture.getcolors()]
    assert "#102030" in [tile.get("fill") for tile in ElementTree.fromstring(made["icon.svg"])]


@pytest.mark.parametrize("theme", ["kiln", "classic"])
def test_a_phone_that_crops_the_icon_to_a_circle_cuts_no_tile(theme):
    picture = opened(icons(look(theme), theme)["icon-192.png"])
    outside = {
        picture.getpixel((x, y))
        for x in range(192)
        for y in range(192)
        if math.dist((x, y), (95.5, 95.5)) > 0.4 * 192
    }
    assert outside == {ImageColor.getrgb(look(theme)["light"]["background"])}


def test_a_logo_takes_the_place_of_the_tiles():
    file = io.BytesIO()
    Image.new("RGB", (40, 20), "red").save(file, "PNG")
    logo = "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
    made = icons(look("kiln", logo), "kiln")
    assert opened(made["preview.png"]).getpixel((600, 315)) == (255, 0, 0)
    assert ElementTree.fromstring(made["icon.svg"])[0].get("href") == logo
