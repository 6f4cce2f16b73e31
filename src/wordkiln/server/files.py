"""Sends files that are held in memory."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from fastapi import HTTPException, Request, Response

from wordkiln.site.hosting import file_name, media_type, redirect_to_folder

FOREVER = "public, max-age=31536000, immutable"
_HERE = Path(__file__).parent
_COMPRESSED = (".js", ".css", ".wasm", ".html", ".svg")


def file_response(request: Request, name: str, content: bytes, caching: str) -> Response:
    suffix = Path(name).suffix
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if suffix in _COMPRESSED and "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = _gzipped(content), "gzip"
    if suffix in (".html", ".js"):
        # A game's page states the rest of its policy itself, and a worker keeps its script's.
        headers["Content-Security-Policy"] = "frame-ancestors 'self'"
    return Response(content, headers=headers, media_type=media_type(name))


def media_response(request: Request, name: str, content: bytes) -> Response:
    """Safari plays a sound only from a server that can send a part of it."""
    response = file_response(request, name, content, "private, no-cache")
    wanted = re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", request.headers.get("range", ""))
    if not wanted:
        return response
    first, last = int(wanted[1]), min(int(wanted[2] or len(content)), len(content) - 1)
    if first > last:
        raise HTTPException(416)
    response = file_response(request, name, content[first : last + 1], "private, no-cache")
    response.status_code = 206
    response.headers["Content-Range"] = f"bytes {first}-{last}/{len(content)}"
    return response


def site_response(request: Request, site: Mapping[str, bytes], path: str) -> Response:
    """One of the files that `site.publish` makes."""
    name = file_name(path)
    if name not in site:
        if redirect := redirect_to_folder(site, name):
            return redirect
        raise HTTPException(404)
    is_named_by_content = _digest(site[name]) in name
    return file_response(request, name, site[name], FOREVER if is_named_by_content else "no-cache")


@cache
def own_files() -> dict[str, bytes]:
    """The scripts and style sheets of the server's pages."""
    return {path.name: path.read_bytes() for path in sorted(_HERE.glob("**/static/*.*"))}


@cache
def own_version() -> str:
    """One for them all, so that a script can import another by its plain name."""
    return _digest(b"".join(own_files().values()))


def own_file_address(name: str) -> str:
    return f"/files/{own_version()}/{name}"


@lru_cache(64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


@lru_cache(64)
def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
