"""The Textual widgets that show drawn lines and turn clicks and keys on them into commands."""

import unicodedata
from collections.abc import Callable, Iterator

from rich.control import Control
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.geometry import Region, Size
from textual.message import Message
from textual.screen import ModalScreen
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from wordkiln.terminal.ink import Lines, plain

_SELECTED = Style(reverse=True, dim=False)
_PRINTABLE = r"[^\x00-\x1f\x7f-\x9f]*"


class Command(Message):
    def __init__(self, command: str) -> None:
        super().__init__()
        self.command = command


class Canvas(Widget):
    """Shows what `draw` makes for a width. One of its buttons may be selected by keyboard."""

    ALLOW_SELECT = False

    def __init__(self, draw: Callable[[int], Lines]) -> None:
        super().__init__()
        self.selected = ""
        self.lines: Lines = []
        self.draw = draw

    def redraw(self) -> None:
        """Paints only a change, since painting would undo a selection made in the terminal."""
        before = self.lines, self.selected
        if self.size.width:
            self.lines = self.draw(self.size.width)
            if self.selected not in self._buttons():
                self.selected = ""
        if (self.lines, self.selected) != before:
            self.refresh(layout=len(self.lines) != len(before[0]))

    def deselect(self) -> None:
        if self.selected:
            self.selected = ""
            self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.draw(width))

    def render_line(self, y: int) -> Strip:
        line = self.lines[y].copy() if y < len(self.lines) else Text()
        for span in list(line.spans):
            if self.selected and _command(span) == self.selected:
                line.stylize(_SELECTED, span.start, span.end)
        strip = Strip(line.render(self.app.console)).adjust_cell_length(self.size.width)
        return Strip(_pinned(strip.apply_style(self.rich_style), self.region.x), self.size.width)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if command := event.style.meta.get("command"):
            self.post_message(Command(command))

    def select_next(self, step: int) -> int:
        """Returns the line of the button now selected."""
        buttons = self._buttons()
        if not buttons:
            return 0
        order = list(buttons)[::step]
        after = order.index(self.selected) + 1 if self.selected in order else 0
        self.selected = order[after % len(order)]
        self.refresh()
        return buttons[self.selected]

    def _buttons(self) -> dict[str, int]:
        found = {_command(span): y for y, line in enumerate(self.lines) for span in line.spans}
        return {name: y for name, y in found.items() if name and not name.startswith("key ")}


def _pinned(strip: Strip, column: int) -> Iterator[Segment]:
    """Terminals disagree on whether a vowel sign such as ा takes a cell of its own. After a tile
    or key with one, the cursor is sent to its column, so the next stays where clicks expect it."""
    for segment in strip:
        yield segment
        column += segment.cell_length
        signs = sum(unicodedata.category(character) == "Mc" for character in segment.text)
        if signs and segment.text.endswith(" " * signs):
            yield Control.move_to_column(column).segment


def _command(span: Span) -> str:
    return str(span.style.meta.get("command", "")) if isinstance(span.style, Style) else ""


class Dialog(ModalScreen[None]):
    """A titled panel. With `field`, a command and a first value, it asks for a line of text."""

    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background; }
    Dialog:ansi { background: ansi_default; }
    Dialog > Vertical {
        width: 74; max-width: 100%; height: auto; max-height: 100%;
        background: $background;
        border: round $border-blurred;
        border-title-color: $primary;
        border-title-style: bold;
    }
    Dialog VerticalScroll { height: auto; scrollbar-size-vertical: 1; padding: 0 2; margin: 1 0; }
    Dialog Canvas { height: auto; }
    Dialog Input { margin: 0 2; }
    Dialog Input:focus { border: round $primary; background: $background; }
    Dialog #foot { height: 1; margin: 0 2; }
    """

    def __init__(
        self,
        title: str,
        draw: Callable[[int], Lines],
        foot: Callable[[int], Lines],
        field: tuple[str, str] | None = None,
        selected: str = "",
    ) -> None:
        super().__init__()
        self.canvas = Canvas(draw)
        self.canvas.selected = selected
        self._scroller = VerticalScroll(self.canvas, can_focus=False)
        self._foot = Canvas(foot)
        self._foot.id = "foot"
        self._heading = title
        self.field = field

    def compose(self) -> ComposeResult:
        asked = [Input(plain(self.field[1]), restrict=_PRINTABLE)] if self.field else []
        frame = Vertical(self._scroller, *asked, self._foot)
        frame.border_title = Text(plain(self._heading))
        yield frame

    def on_resize(self, event: events.Resize) -> None:
        self._scroller.styles.max_height = max(3, event.size.height - (8 if self.field else 5))

    def on_input_submitted(self) -> None:
        self.post_message(Command("confirm"))

    @property
    def answer(self) -> str:
        """The field's command with what was typed, or "" if that is nothing."""
        typed = self.query_one(Input).value.strip()
        return f"{self.field[0]} {typed}" if self.field and typed else ""

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.post_message(Command("close"))

    def press(self, key: str) -> None:
        scroller = self._scroller
        pages = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
        steps = {"tab": 1, "right": 1, "down": 1, "shift+tab": -1, "left": -1, "up": -1}
        if key in pages and scroller.max_scroll_y:
            scroller.scroll_relative(y=pages[key], animate=False)
        elif key in steps:
            line = self.canvas.select_next(steps[key])
            scroller.scroll_to_region(Region(0, line, 1, 2), animate=False)


class Selectable(Dialog):
    """Text alone on the screen, with the mouse left to the terminal so that it can be selected."""

    DEFAULT_CSS = """
    Selectable { align: left top; }
    Selectable > Vertical { width: 100%; border: none; }
    Selectable VerticalScroll { padding: 0; }
    Selectable #foot { margin: 0; }
    """

    def on_screen_resume(self) -> None:
        self._report_mouse("l")

    def on_screen_suspend(self) -> None:
        self._report_mouse("h")

    def _report_mouse(self, switch: str) -> None:
        # Textual has no public way to let go of the mouse while it runs.
        if driver := self.app._driver:
            driver.write(f"\x1b[?1000{switch}\x1b[?1003{switch}")
