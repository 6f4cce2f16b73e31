"""The GitHub Pages workflow that `new` writes, and where it installs Wordkiln from."""

import json
import re
from importlib.metadata import distribution
from importlib.resources import files
from urllib.parse import urlsplit

_VARIABLE = "vars.WORDKILN_SOURCE"
# A dotted name, and none of the endings that are kept for private networks.
_PUBLIC_HOST = re.compile(
    r"([a-z0-9-]+\.)+(?!(?:local|localhost|internal|lan|home|corp|arpa|test)$)[a-z]+"
)
# Nothing in it can end the quotes that it is written between.
_PLAIN = re.compile(r"[\w+:/.@~%#=-]+", re.ASCII)


def installed_from() -> str | None:
    """What pip needs to install this very commit, if it came from a public git address."""
    origin = json.loads(distribution("wordkiln").read_text("direct_url.json") or "{}")  # PEP 610
    if origin.get("vcs_info", {}).get("vcs") != "git":
        return None
    url = urlsplit(origin["url"])
    if url.scheme != "https" or not _PUBLIC_HOST.fullmatch(url.hostname or ""):
        return None
    # Put together from its parts, which leaves out any password or token.
    source = f"git+https://{url.netloc.rpartition('@')[2]}{url.path}"
    source += f"@{origin['vcs_info']['commit_id']}"
    if "subdirectory" in origin:
        source += f"#subdirectory={origin['subdirectory']}"
    return source if _PLAIN.fullmatch(source) else None


def pages_workflow(source: str | None) -> str:
    text = files("wordkiln.cli").joinpath("templates/pages.yml").read_text("utf-8")
    return text.replace(_VARIABLE, f"{_VARIABLE} || '{source}'") if source else text
