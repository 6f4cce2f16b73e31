"""A game as the files of a static site, or as one HTML file."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path

import jinja2

from wordkiln.engine.game import Game, GameData, Look
from wordkiln.engine.json_text import to_json
from wordkiln.engine.maker_code import PACKAGE
from wordkiln.engine.waiting import COACH, LATER, MAKING
from wordkiln.site import media, notices
from wordkiln.site.editions import Edition, with_menu
from wordkiln.site.first_text import divide_text
from wordkiln.site.first_view import FirstView
from wordkiln.site.icons import icons
from wordkiln.site.parts import pack_modules, pack_text

_HERE = Path(__file__).parent
_BUNDLED = _HERE / "bundled"
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# Not the coach's worker: offline, only the service worker of its own folder could supply it.
_ALIKE_IN_EDITIONS = {"main.js", "qr.js", "languages.js", "wasm.bin", "engine.bin"} | {
    part + ending for part in (LATER, COACH, MAKING) for ending in (".bin", "-styles.css")
}


def publish(
    game: Game, *, live: bool = False, course: bool = False, edition: Edition | None = None
) -> dict[str, bytes]:
    """`live` is for `play`: nothing is kept offline, and the page shows a maker's mistakes.

    `course` is for site/scorm.py: the platform keeps the progress, and nothing is kept offline.
    An `edition` in a folder leaves out the files that it finds at the top of its site.
    """
    game, up = (with_menu(game, edition), edition.up) if edition else (game, "")
    assets = _assets(game) | ({"scorm.js": _bundled("scorm.js")} if course else {})
    if edition:
        editions = json.dumps({"main": edition.main, "names": edition.names})
        assets["languages.js"] = f"self.editions={editions};".encode() + _bundled("languages.js")
    # A name that changes with the content can never be answered from a stale cache.
    names = {name: name.replace(".", f"-{_digest(data)}.") for name, data in assets.items()}
    names |= {name: up + names[name] for name in names if name in _ALIKE_IN_EDITIONS}
    files = {names[name]: data for name, data in assets.items()}
    files |= {up + name: data for name, data in icons(game["look"], game["data"]["theme"]).items()}
    files["manifest.webmanifest"] = _manifest(game, up)
    addresses = {Path(name).stem: address for name, address in names.items()}

    view = FirstView(game["data"])
    page = _page(game, view, addresses, live=live, single=False, up=up)
    handles = " ".join(game["media"]).encode()
    version = _digest(page + files["manifest.webmanifest"] + files[up + "icon.svg"] + handles)
    kept = sorted(set(files) - {up + "preview.png"})
    files = {name: data for name, data in files.items() if not name.startswith("../")}
    files[notices.FILE] = notices.notices_text(game).encode("utf-8-sig")  # Hosts name no charset.
    if course:
        return files | {"index.html": page} | media.media_files(game["media"])
    files["index.html"] = page.replace(b'"version": ""', f'"version": "{version}"'.encode())
    if not live:
        build = json.dumps(
            {"version": version, "files": kept} | media.for_service_worker(game["media"])
        )
        files["service-worker.js"] = f"self.build={build};".encode() + _bundled("service-worker.js")
        files["version.txt"] = version.encode()
    return files | media.media_files(game["media"])


def single_file(game: Game) -> bytes:
    assets = _assets(game) | {
        "icon.svg": icons(game["look"], game["data"]["theme"])["icon.svg"],
    }
    addresses = {Path(name).stem: _data_url(name, data) for name, data in assets.items()}
    page = _page(game, FirstView(game["data"]), addresses, live=False, single=True)
    return page + f"\n{notices.notices_comment(game)}".encode()


def publish_for_members(
    game: Game, shared_at: str, *, has_media: bool
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """For a server that referees: the page with its own files, and those that all games share.

    `game` must hold no secret. The shared files are to be served under `shared_at`.
    """
    assets = _assets(game, for_members=True)
    assets["icon.svg"] = icons(game["look"], game["data"]["theme"])["icon.svg"]
    assets |= {"member.bin": _bundled("member.bin"), "referee.js": _bundled("referee.js")}
    assets |= {"media.js": _bundled("media.js")} if has_media else {}
    own, shared, addresses = {}, {}, {}
    for name, content in assets.items():
        named = name.replace(".", f"-{_digest(content)}.")
        # media.js looks for the media beside itself.
        if name == "media.js" or name.startswith(("game.", "text.", "credits.", "icon.", "theme.")):
            own[named], addresses[Path(name).stem] = content, named
        else:
            shared[named], addresses[Path(name).stem] = content, shared_at + named
    page = _page(game, FirstView(game["data"]), addresses, live=False, single=False)
    return own | {"index.html": page}, shared


def _assets(game: Game, for_members: bool = False) -> dict[str, bytes]:
    data = game["data"]
    first, rest = divide_text(data, _bundled("first-strings.txt").decode().split(), for_members)
    data = {**data, "language": {**data["language"], "text": first}}
    texts = game["parts"] | {"credits": notices.credits_of(game)}
    code = [LATER, COACH, MAKING] if data["page"]["plays"] else [LATER]
    for_engine: GameData = {**data, "parts": sorted([*texts, *code]), "python": {}}
    texts["text"] = to_json(rest)
    texts["game"] = to_json(for_engine) + "\n" + to_json(game["secret"])
    assets = {f"{name}.bin": pack_text(name, text) for name, text in texts.items()}
    assets |= {name: _bundled(name) for name in ("main.js", "qr.js", "wasm.bin", "engine.bin")}
    for part in code:
        assets[f"{part}.bin"] = _bundled(f"{part}.bin")
        if part != COACH:
            assets[f"{part}-styles.css"] = _bundled(f"{part}.css")
    if COACH in code:
        assets["rank-worker.js"] = _bundled("rank-worker.js")
    if game["media"]:
        assets["media.js"] = _bundled("media.js")
    if own_styles := _own_styles(game["look"]):
        assets["theme.css"] = own_styles.encode()
    if data["python"]:
        modules = {f"{PACKAGE}/{path}": text.encode() for path, text in data["python"].items()}
        assets["maker.bin"] = pack_modules(modules)
    return assets


def _page(
    game: Game,
    view: FirstView,
    addresses: dict[str, str],
    *,
    live: bool,
    single: bool,
    up: str = "",
) -> bytes:
    data, look = game["data"], game["look"]
    files = dict(addresses)
    main, icon, stylesheet = (
        files.pop("main"),
        files.pop("icon", up + "icon.svg"),
        files.pop("theme", ""),
    )
    scorm, referee = files.pop("scorm", ""), files.pop("referee", "")
    boot = _bundled("boot.js").decode().strip()
    styles = _bundled("game.css").decode() + _colours(look)
    media_script = files.pop("media", "")
    if media_script:
        styles += _bundled("media.css").decode()
    first = ("wasm", "maker", "member")  # python.js times the rest
    first_needed = [files[name] for name in first if name in files]
    page: str = _template().render(
        title=data["title"],
        description=look["description"],
        url=look["url"],
        up=up,
        language=data["language"],
        theme=data["theme"],
        look=look,
        policy=_policy(boot, single),
        styles=styles,
        stylesheet=stylesheet,
        icon=icon,
        main=main,
        scorm=scorm,
        referee=referee,
        media_script=media_script,
        embedded=media.embedded(game["media"]) if single else {},
        single=single,
        preloads=[] if single else first_needed,
        boot=boot,
        view=view.html,
        say=view.say,
        config={
            "id": data["id"],
            "timezone": data["daily"]["timezone"],
            "files": files,
            "version": "",
            "live": live,
            "echo": data["page"]["plays"] and not referee and view.keys_are_tiles(),
        },
    )
    return page.encode()


@cache
def _template() -> jinja2.Template:
    source = (_HERE / "page.html").read_text("utf-8")
    return jinja2.Environment(autoescape=True, trim_blocks=True).from_string(source)


def _policy(inline_script: str, single: bool) -> str:
    digest = base64.b64encode(hashlib.sha256(inline_script.encode()).digest()).decode()
    own = "data: blob:" if single else "'self'"
    return (
        f"default-src {own}; script-src {own} 'wasm-unsafe-eval' 'sha256-{digest}'; "
        f"connect-src {own}; style-src {own} 'unsafe-inline'; img-src {own} data:; "
        "media-src blob:; font-src data:; object-src 'none'; base-uri 'none'; form-action 'none'"
    )


def _colours(look: Look) -> str:
    # "only" tells a browser that darkens pages by force to leave the marks as they are.
    light, dark = (
        f"color-scheme:{scheme};" + "".join(f"--{name}:{value};" for name, value in colours.items())
        for scheme, colours in (("only light", look["light"]), ("dark", look["dark"]))
    )
    font = f"--font:{look['font']};--title-font:var(--font)" if look["font"] else ""
    return (
        f":root{{{light}{font}}}:root[data-scheme=dark]{{{dark}}}"
        f"@media(prefers-color-scheme:dark){{:root:not([data-scheme=light]){{{dark}}}}}"
    )


def _own_styles(look: Look) -> str:
    """Kept out of the page itself, since fonts and pictures make them large."""
    return look["css"] + (f':root{{--logo:url("{look["logo"]}")}}' if look["logo"] else "")


def _manifest(game: Game, up: str) -> bytes:
    data, look = game["data"], game["look"]
    manifest = {
        "name": data["title"],
        "description": look["description"],
        "lang": data["language"]["code"],
        "dir": data["language"]["direction"],
        "start_url": "index.html",  # Not every host gives it for the folder.
        "scope": "./",
        "display": "standalone",
        "background_color": look["light"]["background"],
        "theme_color": look["light"]["background"],
        "icons": [
            {"src": f"{up}icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in (192, 512)
        ],
    }
    return to_json(manifest).encode()


def _bundled(name: str) -> bytes:
    return (_BUNDLED / name).read_bytes()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _data_url(name: str, content: bytes) -> str:
    media_type = _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
