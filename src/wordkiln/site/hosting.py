"""What any web host does with a site's paths, for `play` and the server to do alike."""

import mimetypes
from collections.abc import Container
from pathlib import PurePosixPath
from urllib.parse import quote

from starlette.responses import RedirectResponse

# Python's own table: the system's may call a script text/plain, as Windows often does.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".m4a": "audio/mp4",
    ".ogg": "audio/ogg",
}


def file_name(path: str) -> str:
    return path if path.rpartition("/")[2] else path + "index.html"


def media_type(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")


def redirect_to_folder(site: Container[str], path: str) -> RedirectResponse | None:
    """From `de` to `de/`, without which the page's own links would miss."""
    if f"{path}/index.html" not in site:
        return None
    return RedirectResponse(quote(PurePosixPath(path).name) + "/")
