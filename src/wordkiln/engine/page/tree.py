"""A page's blocks on screen. Each remembers what it read, and is evaluated again only when that
has changed."""

from typing import TYPE_CHECKING, Any

from wordkiln.engine.game import Block
from wordkiln.engine.maker_code import PageError
from wordkiln.engine.page.blocks import draw_block, is_open
from wordkiln.engine.page.elements import NOTHING, Element
from wordkiln.engine.page.operators import Expression, compile_expression
from wordkiln.engine.page.style import declaration
from wordkiln.engine.page.values import (
    Path,
    as_list,
    as_text,
    condition,
    equal,
    parse_path,
    place_path,
)

if TYPE_CHECKING:
    from wordkiln.engine.page.evaluator import Evaluator


class Template:
    """A declared block with its expressions compiled, shared by all its copies in Lists."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.type = block["type"]
        self.path = parse_path(block["id"]) if "id" in block else None
        self.events = block.get("events", {})
        self.visible = compile_expression(block.get("visible", True))
        self.properties = compile_expression(block.get("properties", {}))
        self.shortcut = compile_expression(self.events.get("onClick", {}).get("shortcut"))
        self.fixed_style = ""
        self.style: list[tuple[str, Expression]] = []
        for name, value in block.get("style", []):
            if self.style or type(value) is dict:
                self.style.append((name, compile_expression(value)))
            else:
                self.fixed_style += declaration(name, value)
        self._children: list[Template] | None = None

    def children(self) -> list["Template"]:
        """Compiled when first shown, which for most dialogs is never."""
        if self._children is None:
            self._children = [Template(block) for block in self.block.get("blocks", [])]
        return self._children


class Instance:
    def __init__(
        self, page: "Evaluator", template: Template, parent: "Instance | None", indexes: list[int]
    ) -> None:
        self.page = page
        self.template = template
        self.parent = parent
        self.indexes = indexes
        self.id = ""
        self.visible = False
        self.properties: dict[str, Any] = {}
        self.style = self.shortcut = ""
        self.children: list[Instance] = []
        # The same on every run, so that clicks on the pre-rendered page can be replayed.
        self.address = ""
        self.memory: Any = None  # for a game block to keep between drawings
        self._made: list[Instance] = []  # kept when hidden, so that nothing mounts twice
        self._reads: list[tuple[str, Path, Any]] = []
        self._element = NOTHING
        self._mounted = False
        self._stale = True  # must be evaluated
        self._touched = True  # must be drawn: it is stale, or something in it is

    def read(self, source: str, path: Path) -> Any:
        value = self.page.value(source, path)
        self._reads.append((source, path, value))
        self.page.watch(source, path, self)
        return value

    def ask(self, operator: str, argument: Any) -> Any:
        return self.page.ask(operator, argument)

    def recheck(self) -> None:
        """Called when something near what it read has changed."""
        for source, path, value in self._reads:
            if not self._stale and not equal(value, self.page.value(source, path)):
                self._stale = True
                self.touch()

    def touch(self) -> None:
        self._touched = True
        if self.parent:
            self.parent.touch()

    def draw(self) -> Element:
        if not self._touched:
            return self._element
        self._touched = False
        try:
            if self._stale:
                self._evaluate()
            inside = [child.draw() for child in self.children]
            self._element = draw_block(self, inside) if self.visible else NOTHING
        except PageError as error:
            self.page.report(error, self.template.block.get("at", ""))
            self._show(False, "", [])
            self._element = NOTHING
        return self._element

    def _evaluate(self) -> None:
        template = self.template
        self._stale = False
        self._reads = []
        if not condition(template.visible(self)):
            self._show(False, "", [])
            return
        if not self._mounted:
            self._mounted = True
            if "onMount" in template.events and self.parent:
                self.page.mounting.append(self)
            if template.path:
                self.id = ".".join([str(step) for step in place_path(template.path, self.indexes)])
        self.properties = template.properties(self)
        self.style = template.fixed_style
        for name, value in template.style:
            self.style += declaration(name, value(self))
        disabled = condition(self.properties.get("disabled"))
        self._show(True, "" if disabled else as_text(template.shortcut(self)), self._inside())

    def _inside(self) -> list["Instance"]:
        template = self.template
        if template.type == "Dialog" and not is_open(self):
            return []
        kinds = template.children()
        repeats = template.type == "List"
        count = len(kinds)
        if repeats:
            path = place_path(template.path or [], self.indexes)
            count *= len(as_list(self.read("_state", path)))
        while len(self._made) < count:
            index, kind = divmod(len(self._made), len(kinds))
            indexes = self.indexes + [index] if repeats else self.indexes
            self._made.append(self.page.make(kinds[kind], self, indexes, len(self._made)))
        return self._made[:count]

    def _show(self, visible: bool, shortcut: str, children: list["Instance"]) -> None:
        if (visible, shortcut, len(children)) != (self.visible, self.shortcut, len(self.children)):
            self.page.forget_shortcuts()
        self.visible, self.shortcut, self.children = visible, shortcut, children
