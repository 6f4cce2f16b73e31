"""The Textual application: keys, clicks and the clock go to the session, and the screen follows."""

import copy
import os
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import App, ComposeResult

from wordkiln.engine.game import Look
from wordkiln.engine.session import Session
from wordkiln.engine.sharing import share_text
from wordkiln.terminal import clipboard, panels
from wordkiln.terminal.ink import Ink, Lines, plain
from wordkiln.terminal.table import menu_buttons, notes, round_buttons, table
from wordkiln.terminal.theme import theme_for
from wordkiln.terminal.visit import Visit
from wordkiln.terminal.widgets import Canvas, Command, Dialog, Selectable

if TYPE_CHECKING:
    from wordkiln.engine.coach.review import ReviewRow


class TerminalGame(App[None]):
    """`us_characters` gives, for a key's position, what a US keyboard types there."""

    ENABLE_COMMAND_PALETTE = False
    CSS = "#table { height: 100%; }"

    def __init__(
        self,
        visit: Visit,
        look: Look,
        us_characters: dict[str, str],
        review: Callable[[Session], "list[ReviewRow]"],
    ) -> None:
        # Otherwise Textual answers NO_COLOR with greys, in place of the terminal's own colours.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.visit, self.session = visit, visit.session
        self.shared = ""  # the last result shared
        self._look = look
        self._positions = {character: code for code, character in us_characters.items()}
        self._review = review
        self._last_import = ""  # offered again, in case it was mistyped
        self._looks: dict[str, str] = {}
        self._restyle()
        self.table = Canvas(lambda width: table(self.session, self.ink, width, self.size.height))
        self.table.id = "table"

    def compose(self) -> ComposeResult:
        yield self.table

    def on_ready(self) -> None:
        # A long history is read only now, with the board already on screen.
        self._every_second()
        self.set_interval(1, self._every_second)

    def _every_second(self) -> None:
        self.visit.tick()
        self.visit.catch_up()
        self._show()

    @property
    def dialog(self) -> Dialog | None:
        return next((s for s in reversed(self.screen_stack) if isinstance(s, Dialog)), None)

    # Input

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken here, before any widget, so that fast typing keeps its order."""
        in_a_field = self.dialog is not None and self.dialog.field is not None
        if event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif isinstance(event, events.Key) and (event.key == "escape" or not in_a_field):
            self._press(event.key, event.character if event.is_printable else None)
        elif isinstance(event, events.Paste) and not self.dialog:
            self.obey("paste " + unicodedata.normalize("NFC", event.text.strip()))
        else:
            await super().on_event(event)

    def _press(self, key: str, character: str | None) -> None:
        dialog, session = self.dialog, self.session
        canvas = dialog.canvas if dialog else self.table
        buttons = round_buttons(session) + menu_buttons(session)
        shortcuts = {button.key: button.command for button in buttons}
        if key == "enter" and canvas.selected:
            self.obey(canvas.selected)
        elif dialog:
            if key == "escape" or (key == "enter" and isinstance(dialog, Selectable)):
                self.obey("close")
            else:
                dialog.press(key)
        elif key in ("tab", "shift+tab"):
            canvas.select_next(1 if key == "tab" else -1)
        elif key in shortcuts:
            self.obey(shortcuts[key])
        elif key == "f9" and notes(session, self.ink, self.size.width):
            self.obey("open notes")
        elif key in ("enter", "backspace"):
            self.obey("key " + key.capitalize())
        elif character:
            if not session.alphabet.knows(character) and character != " ":
                by_position = session.layout["positions"]
                character = by_position.get(self._positions.get(character, ""), character)
            self.obey("key " + character)

    def on_command(self, message: Command) -> None:
        self.obey(message.command)

    def obey(self, command: str) -> None:
        """A command is the name of a `_do_` method, then any argument."""
        name, _, argument = command.partition(" ")
        self.visit.tick()
        self.table.deselect()
        getattr(self, "_do_" + name)(argument)
        self._show()

    # Playing

    def _do_key(self, key: str) -> None:
        if key == "Enter":
            with self.visit.saving():
                self.session.submit()
        elif key == "Backspace":
            self.session.delete()
        else:
            self.session.type(key)

    def _do_paste(self, text: str) -> None:
        self.session.type(text)

    def _do_clue(self, _: str) -> None:
        self.session.tell("")
        self.session.show_clue()

    def _do_new(self, _: str) -> None:
        self.session.new_game()
        if self.session.asking:
            self._open("leave_title", panels.leaving, selected="leave")

    def _do_leave(self, _: str) -> None:
        with self.visit.saving():
            self.session.new_game(self.session.asking, True)
        self._do_close("")

    def _do_go(self, mode: str) -> None:
        self.session.open(mode)
        self._do_close("")

    def _do_choose(self, choice: str) -> None:
        with self.visit.saving():
            self.session.choose(*choice.split(" ", 1))

    def _do_quit(self, _: str) -> None:
        self.exit()

    # Dialogs

    def _do_open(self, name: str) -> None:
        if name == "statistics":
            self._open(name, partial(panels.statistics, self.session.mode))
        elif name == "notes":
            self._open("", notes)
        else:
            self.session.tell("")
            self._open(name, panels.PANELS[name])

    def _do_statistics(self, mode: str) -> None:
        self._fill(partial(panels.statistics, mode))

    def _do_close(self, _: str) -> None:
        self.session.keep_playing()
        if self.dialog:
            self.pop_screen()

    def _open(
        self,
        title: str,
        panel: panels.Panel,
        kind: type[Dialog] = Dialog,
        field: tuple[str, str] | None = None,
        selected: str = "",
    ) -> Dialog:
        self.session.settle()
        heading = self.session.say(title) if title else self.session.game["title"]
        foot = self._drawing(partial(panels.foot, field[0] if field else ""))
        dialog = kind(heading, self._drawing(panel), foot, field, selected)
        self.push_screen(dialog)
        return dialog

    def _fill(self, panel: panels.Panel) -> None:
        if self.dialog:
            self.dialog.canvas.draw = self._drawing(panel)

    def _drawing(self, panel: panels.Panel) -> Callable[[int], Lines]:
        return lambda width: self.ink.flush(panel(self.session, self.ink, width), width)

    def _fill_later(self, dialog: Dialog, work: Callable[[], panels.Panel]) -> None:
        """Slow work goes to a thread, so that keys are still answered."""

        def fill(panel: panels.Panel) -> None:
            if self.dialog is dialog:
                self._fill(panel)
                self._show()

        self.run_worker(lambda: self.call_later(fill, work()), thread=True)

    def _do_share(self, _: str) -> None:
        text = self.shared = "\n".join(map(plain, share_text(self.session).split("\n")))
        # The terminal may ignore this and never says, so it does not count as copied.
        self.copy_to_clipboard(text)
        dialog = self._open("share", partial(panels.sharing, text, False), Selectable)
        self._fill_later(dialog, lambda: partial(panels.sharing, text, clipboard.copy(text)))

    def _do_review(self, _: str) -> None:
        dialog = self._open("review", panels.waiting)
        # The player may move on while the thread works.
        session = copy.copy(self.session)
        self._fill_later(dialog, lambda: partial(panels.review, self._review(session)))

    def _do_ask(self, way: str) -> None:
        from wordkiln.terminal.backup_files import free_name, latest_backup

        offered = free_name(self.session) if way == "export" else self._last_import
        self._open(way, panels.file_prompt, field=(way, offered or latest_backup(self.session)))

    def _do_confirm(self, _: str) -> None:
        if self.dialog and self.dialog.field and self.dialog.answer:
            self.obey(self.dialog.answer)

    def _do_export(self, path: str) -> None:
        from wordkiln.terminal.backup_files import export_to

        self.visit.catch_up()
        self.session.tell(export_to(self.session, path))
        self._do_close("")

    def _do_import(self, path: str) -> None:
        from wordkiln.terminal.backup_files import import_from

        self._last_import = path
        with self.visit.saving():
            told = import_from(self.session, path)
        self.visit.catch_up()
        self.session.tell(told)
        self._do_close("")

    # Output

    def _show(self) -> None:
        for effect in self.visit.take_effects():
            if effect["type"] == "flips":
                flip = partial(self._flip, self.session.round, effect["guess"])
                for delay in effect["delays"]:
                    self.set_timer(max(1, delay) / 1000, flip)
        self._restyle()
        for screen in self.screen_stack:
            for canvas in screen.query(Canvas):
                canvas.redraw()

    def _flip(self, played: object, guess: int) -> None:
        if self.session.round is played:
            self.session.flip(guess)
            self._show()

    def _restyle(self) -> None:
        if self._looks != self.session.preferences.values:
            self._looks = dict(self.session.preferences.values)
            self.ink = Ink(self.session, self._look, self.console, self.no_color)
            theme = theme_for(self.ink)
            self.register_theme(theme)
            self.theme = theme.name
