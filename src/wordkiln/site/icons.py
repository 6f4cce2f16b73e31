"""A game's icons and link preview: its logo, or tiles in its own colours and shape."""

import base64
import html
import io
import json
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from wordkiln.engine.game import Look

_ICON = [["correct", "present"], ["present", "correct"]]
_PREVIEW = [
    ["present", "absent", "present", "correct", "absent"],
    ["correct", "present", "present", "correct", "correct"],
    ["correct"] * 5,
]
# Corner radii as shares of a tile's side: top, then foot. A kiln's tile is an arch.
_CORNERS = {"kiln": (0.46, 0.08), "classic": (0.14, 0.14)}
_GAP = 0.1
# Phones may crop an icon to a circle of 80% of its side; this square fits inside that.
_SAFE = 0.56


def icons(look: Look, theme: str) -> dict[str, bytes]:
    return _drawn(json.dumps(look), theme).copy()


@lru_cache(1)  # Every edition of a site has the same.
def _drawn(look_as_json: str, theme: str) -> dict[str, bytes]:
    look: Look = json.loads(look_as_json)
    return {
        "icon.svg": _svg(look, theme).encode(),
        "icon-192.png": _png(look, theme, (192, 192), _ICON, 192 * _SAFE),
        "icon-512.png": _png(look, theme, (512, 512), _ICON, 512 * _SAFE),
        "preview.png": _png(look, theme, (1200, 630), _PREVIEW, 440),
    }


def _svg(look: Look, theme: str) -> str:
    if look["logo"]:
        # As an <image>, a logo can neither run scripts nor fetch anything.
        drawing = f'<image width="64" height="64" href="{html.escape(look["logo"])}"/>'
    else:
        top, foot = (round(30 * share) for share in _CORNERS[theme])
        drawing = "".join(
            f'<path fill="{look["light"][mark]}" d="M{34 * x} {34 * y + top}'
            f"a{top} {top} 0 0 1 {top}-{top}h{30 - 2 * top}a{top} {top} 0 0 1 {top} {top}"
            f"v{30 - top - foot}a{foot} {foot} 0 0 1-{foot} {foot}h-{30 - 2 * foot}"
            f'a{foot} {foot} 0 0 1-{foot}-{foot}z"/>'
            for y, row in enumerate(_ICON)
            for x, mark in enumerate(row)
        )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{drawing}</svg>'


def _png(
    look: Look, theme: str, size: tuple[int, int], rows: list[list[str]], height: float
) -> bytes:
    # Pillow cannot draw an SVG, so such a logo is the icon in the browser's tab alone.
    if look["logo"] and not look["logo"].startswith("data:image/svg"):
        picture = _logo(look, size, round(height))
    else:
        picture = _tiles(look, theme, size, rows, height)
    file = io.BytesIO()
    file.name = "icon.png"  # Given a name and no format, Pillow imports only that one writer.
    picture.save(file)
    return file.getvalue()


def _logo(look: Look, size: tuple[int, int], side: int) -> Image.Image:
    picture = Image.new("RGB", size, look["light"]["background"])
    with Image.open(io.BytesIO(base64.b64decode(look["logo"].partition(",")[2]))) as original:
        logo = ImageOps.contain(original.convert("RGBA"), (side, side))
    picture.paste(logo, ((size[0] - logo.width) // 2, (size[1] - logo.height) // 2), logo)
    return picture


def _tiles(
    look: Look, theme: str, size: tuple[int, int], rows: list[list[str]], height: float
) -> Image.Image:
    """Drawn with a palette of 64 shades for each mark: far quicker to compress than RGB."""
    side = round(height / (len(rows) * (1 + _GAP) - _GAP))
    step = round(side * (1 + _GAP))
    left = (size[0] - step * (len(rows[0]) - 1) - side) // 2
    top = (size[1] - step * (len(rows) - 1) - side) // 2
    shape = _tile_shape(theme, side)
    ground = bytes.fromhex(look["light"]["background"][1:])

    picture = Image.new("L", size)
    palette: list[int] = []
    tiles = {}
    for index, mark in enumerate(("correct", "present", "absent")):
        colour = bytes.fromhex(look["light"][mark][1:])
        for shade in range(64):
            palette += (a + (b - a) * shade // 63 for a, b in zip(ground, colour, strict=True))
        tiles[mark] = shape.point([64 * index + cover // 4 for cover in range(256)])
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            picture.paste(tiles[mark], (left + x * step, top + y * step))
    picture.putpalette(palette)
    return picture


def _tile_shape(theme: str, side: int) -> Image.Image:
    large = 4 * side  # Pillow draws hard edges; scaling down smooths them.
    top, foot = (large * share for share in _CORNERS[theme])
    shape = Image.new("L", (large, large))
    draw = ImageDraw.Draw(shape)
    draw.rounded_rectangle((0, 0, large - 1, large - 1), top, fill=255)
    draw.rounded_rectangle((0, large / 2 - foot, large - 1, large - 1), foot, fill=255)
    return shape.reduce(4)
