"""Renders the server's own pages, in a game's colours."""

import base64
import hashlib
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
import segno
from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup

from wordkiln.compiler.colours import palette
from wordkiln.engine.words.alphabet import BREAK
from wordkiln.server import limits
from wordkiln.server.builds import Face
from wordkiln.server.files import own_file_address

_HERE = Path(__file__).parent
_OWN_THEME = "kiln"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{}'; connect-src 'self'; "
    "img-src 'self' data: blob:; media-src 'self' blob:; frame-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)


@lru_cache(256)  # A page that keeps itself up to date asks for the same one again and again.
def _qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", border=3))


def _count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(sorted(_HERE.glob("**/templates"))),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    undefined=jinja2.StrictUndefined,
)
templates.filters["spelling"] = lambda word: word["written"].replace(BREAK, "")
templates.globals |= {"file": own_file_address, "limits": limits, "count": _count, "qr": _qr_code}


def page(template: str, face: Face | None = None, status: int = 200, **values: Any) -> HTMLResponse:
    """With a game's `face`, it takes that game's look."""
    theme = face["data"]["theme"] if face else _OWN_THEME
    if face:
        light, dark = face["look"]["light"], face["look"]["dark"]
    else:
        light, dark = palette(theme, False, {}), palette(theme, True, {})
    colours = f"{_rule(light)}@media(prefers-color-scheme:dark){{{_rule(dark)}}}"
    digest = base64.b64encode(hashlib.sha256(colours.encode()).digest()).decode()
    html = templates.get_template(template).render(theme=theme, colours=colours, **values)
    return HTMLResponse(html, status, {"Content-Security-Policy": _POLICY.format(digest)})


def go_to(address: str) -> RedirectResponse:
    return RedirectResponse(address, 303)


def _rule(colours: dict[str, str]) -> str:
    return ":root{" + "".join(f"--{name}:{value};" for name, value in colours.items()) + "}"
