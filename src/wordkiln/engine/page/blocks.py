"""Draws the general blocks, and hands the game's own to their painters."""

from typing import TYPE_CHECKING, Any

from wordkiln.engine.maker_code import PageError
from wordkiln.engine.page.elements import NOTHING, Element, button, element, face
from wordkiln.engine.page.icons import ICONS
from wordkiln.engine.page.values import as_text, condition
from wordkiln.engine.session import MESSAGE, Session

if TYPE_CHECKING:
    from wordkiln.engine.page.tree import Instance

CONTAINERS = ("Page", "Box", "List")


def is_open(dialog: "Instance") -> bool:
    return bool(dialog.read("dialog", []) == dialog.id)


def draw_block(block: "Instance", inside: list[Element]) -> Element:
    kind = block.template.type
    tag, attributes, content = _GENERAL.get(kind, _game_block)(block, inside)
    own = {}
    if block.id:
        own["data-block"] = block.id
    if block.style:
        own["style"] = attributes.get("style", "") + block.style
    if "onClick" in block.template.events:
        own["data-on"] = "block " + block.address
        if tag != "button":
            attributes = attributes | {"role": "button", "tabindex": "0"}
    return tag, attributes | own, content


def _choice(block: "Instance", name: str, choices: tuple[Any, ...]) -> Any:
    value = block.properties.get(name)
    if value is not None and value not in choices:
        raise PageError(name + " must be one of " + ", ".join([str(each) for each in choices]))
    return value


def _page(_: "Instance", inside: list[Element]) -> Element:
    return element("div", "page", inside)


def _box(block: "Instance", inside: list[Element]) -> Element:
    given = block.properties
    name = "box row" if _choice(block, "direction", ("column", "row")) == "row" else "box"
    attributes = {"class": name + " wrap" if condition(given.get("wrap")) else name}
    label = as_text(given.get("label"))
    if label:
        attributes |= {"role": "group", "aria-label": label}
    return "div", attributes, inside


def _text(block: "Instance", _: list[Element]) -> Element:
    given = block.properties
    heading = _choice(block, "heading", (1, 2, 3))
    attributes = {"class": "text"}
    label = as_text(given.get("label"))
    if label:
        attributes["aria-label"] = label
    if condition(given.get("live")):
        attributes["aria-live" if heading else "role"] = "polite" if heading else "status"
    elif label and not heading:
        attributes["role"] = "img"
    return "h" + as_text(heading) if heading else "div", attributes, as_text(given.get("content"))


def _markdown(block: "Instance", _: list[Element]) -> Element:
    return element("div", "prose", block.properties.get("nodes", []))


def _button(block: "Instance", _: list[Element]) -> Element:
    given = block.properties
    title, label = as_text(given.get("title")), as_text(given.get("label")) or None
    icon = _choice(block, "icon", tuple(sorted(ICONS)))
    attributes = {
        "class": "button " + (_choice(block, "look", ("primary", "quiet")) or ""),
        "aria-label": label,
        "title": None if title else label,
        "data-icon": icon,
        "disabled": condition(given.get("disabled")),
    }
    return "button", attributes, face(title, icon)


def _dialog(block: "Instance", inside: list[Element]) -> Element:
    if not is_open(block):
        return "dialog", {}, ""
    block.page.watch(MESSAGE, [], block)
    return dialog(block.page.session, as_text(block.properties.get("title")), inside)


def dialog(session: Session, title: str, inside: list[Element]) -> Element:
    """An open dialog. The page's message line is out of reach behind it, so it has its own."""
    close = {"aria-label": session.say("close"), "data-icon": "close"}
    head = [element("h2", "", title), button("", "close", "quiet", close)]
    content: list[Element] = [
        element("div", "dialog-head", head),
        ("div", {"class": "dialog-body", "tabindex": "0"}, inside),
        ("p", {"class": "dialog-note", "role": "status"}, [message(session)]),
    ]
    return "dialog", {"data-open": True, "aria-label": title or None}, content


def message(session: Session) -> Element:
    # Another tag makes another element, so a screen reader hears a repeated message again.
    return ("span", "em")[session.messages_told % 2], {}, session.message


def _game_block(block: "Instance", _: list[Element]) -> Element:
    return block.page.paint(block) or NOTHING


_GENERAL = {
    "Page": _page,
    "Box": _box,
    "List": _box,
    "Text": _text,
    "Markdown": _markdown,
    "Button": _button,
    "Dialog": _dialog,
}
