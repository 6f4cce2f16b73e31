"""A theme's pictures and fonts as data: URLs, so that the page never has to fetch them."""

import base64
import io
from pathlib import Path

from wordkiln.compiler.problems import Place, Problems
from wordkiln.compiler.source import inside

FONT_TYPES = {".woff2": "font/woff2", ".woff": "font/woff", ".ttf": "font/ttf", ".otf": "font/otf"}
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".svg": "image/svg+xml",
}
MAX_EMBEDDED_MB = 5
MAX_LOGO_MEGAPIXELS = 50
LOGO_PIXELS = 384


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def embed(folder: Path, name: str, place: Place, problems: Problems) -> str:
    """The file as it is, or "" after an error."""
    types = PICTURE_TYPES | FONT_TYPES
    media_type = types.get(Path(name).suffix.lower())
    if media_type is None:
        problems.error(place, f'"{name}" is not a picture or a font. Use {", ".join(types)}.')
    elif path := inside(folder, name, place, problems):
        if path.stat().st_size <= MAX_EMBEDDED_MB * 1_000_000:
            return _data_url(media_type, path.read_bytes())
        problems.error(
            place,
            f'"{name}" is over {MAX_EMBEDDED_MB} MB, and every player would wait for it. '
            "Use a smaller file.",
        )
    return ""


def embed_logo(folder: Path, name: str, place: Place, problems: Problems) -> str:
    """Redrawn small, which also drops what a camera recorded, such as where a photo was taken."""
    if Path(name).suffix.lower() == ".svg":
        return embed(folder, name, place, problems)
    path = inside(folder, name, place, problems)
    if path is None:
        return ""
    from PIL import Image, ImageOps

    too_large = f'"{name}" is over {MAX_LOGO_MEGAPIXELS} megapixels. Use a smaller picture.'
    try:
        with Image.open(path, formats=["PNG", "JPEG", "GIF", "WEBP"]) as picture:
            if picture.width * picture.height > MAX_LOGO_MEGAPIXELS * 1_000_000:
                problems.error(place, too_large)
                return ""
            picture.draft(None, (LOGO_PIXELS, LOGO_PIXELS))
            logo = ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        problems.error(place, too_large)
        return ""
    except (OSError, SyntaxError, ValueError):
        problems.error(
            place, f'"{name}" cannot be read as a picture. Save it as PNG, JPEG, WebP or SVG.'
        )
        return ""
    logo.thumbnail((LOGO_PIXELS, LOGO_PIXELS))
    logo.info.clear()
    small = io.BytesIO()
    logo.save(small, "WEBP", quality=90)
    return _data_url("image/webp", small.getvalue())
