"""What a page draws: elements as plain data, and the patches from one drawing to the next."""

from typing import Any, Sequence, TypeAlias

from wordkiln.page.icons import ICONS

# Tag, attributes (None or false: left out), and either text or child elements.
Element: TypeAlias = tuple[str, dict[str, Any], "str | Sequence[Element]"]
# Child indexes from the root, tag, attributes, and either text or the number of children.
Patch: TypeAlias = tuple[list[int], str, dict[str, Any], str | int]

NOTHING: Element = ("span", {"hidden": True}, "")


def element(tag: str, name: str, content: "str | Sequence[Element]" = "") -> Element:
    """An element whose only attribute is its class."""
    return tag, {"class": name} if name else {}, content


def button(title: str, command: str, look: str = "", attributes: Any = None) -> Element:
    attributes = {"class": "button " + look, "data-on": command} | (attributes or {})
    return "button", attributes, face(title, attributes.get("data-icon"))


def face(title: str, icon: str | None) -> "str | Sequence[Element]":
    """What a button shows."""
    if not icon:
        return title
    path: Element = ("path", {"d": ICONS[icon]}, "")
    drawing: Element = ("svg", {"viewBox": "0 0 24 24", "aria-hidden": "true"}, [path])
    return [drawing, element("span", "", title)] if title else [drawing]


def diff(old: Element | None, new: Element, path: list[int], patches: list[Patch]) -> None:
    """Parents come before their children. Whatever was reused costs nothing."""
    tag, attributes, content = new
    if isinstance(content, str):
        if old != new:
            patches.append((path, tag, attributes, content))
        return
    count = len(content)
    kept: Sequence[Element | None]
    if not old or old[0] != tag or isinstance(old[2], str):
        kept = [None] * count
        patches.append((path, tag, attributes, count))
    else:
        kept = old[2]
        if len(kept) != count or old[1] != attributes:
            kept = list(kept) + [None] * (count - len(kept))
            patches.append((path, tag, attributes, count))
    for index in range(count):
        if content[index] is not kept[index]:
            diff(kept[index], content[index], path + [index], patches)
