"""The player's settings, and backup."""

from wordkiln.engine.backup import LARGEST_BACKUP, backup_name, export_backup, import_backup
from wordkiln.engine.explaining import difficulty_in_force
from wordkiln.engine.page.elements import Element, button, element
from wordkiln.engine.page.evaluator import Evaluator
from wordkiln.engine.page.panels.controls import choices, section
from wordkiln.engine.page.tree import Instance
from wordkiln.engine.session import Session


def paint(block: Instance) -> Element:
    session = block.page.session
    say = session.say
    content = []
    if session.referee.standard_marks:
        level = difficulty_in_force(session)
        content.append(_setting(session, "difficulty", level, say("difficulty_" + level + "_note")))
    for name in ("scheme", "palette", "motion", "layout"):
        if len(session.preferences.choices[name]) > 1:
            content.append(_setting(session, name, session.preferences.values[name], ""))
    backup = [button(say("export"), "Settings.export"), button(say("import"), "Settings.pick")]
    inside = [element("div", "actions start", backup)]
    unreadable = len(session.history.unreadable)
    if unreadable:
        inside.append(element("p", "muted", say("set_aside", n=unreadable)))
    return element("div", "panel", content + [section(say("backup"), say("backup_note"), inside)])


def _setting(session: Session, name: str, chosen: str, note: str) -> Element:
    options = [
        (
            value if name == "layout" else session.say(name + "_" + value.replace("-", "_")),
            "Settings.choose " + name + " " + value,
            value == chosen,
        )
        for value in session.preferences.choices[name]
    ]
    inside = [choices(session.say(name), options)] + [element("p", "muted", note)] * bool(note)
    return section(session.say(name), "", inside)


def choose(page: Evaluator, choice: str) -> None:
    page.session.choose(*choice.split(" ", 1))


def export(page: Evaluator, _: str) -> None:
    """The browser first hands over any history that it has not yet, then calls `download`."""
    page.session.effects.append({"type": "sweep", "then": "Settings.download"})


def download(page: Evaluator, _: str) -> None:
    session = page.session
    name = backup_name(session)
    session.effects.append({"type": "download", "name": name, "text": export_backup(session)})


def pick(page: Evaluator, _: str) -> None:
    effect = {"type": "pick", "then": "Settings.restore", "largest": LARGEST_BACKUP}
    page.session.effects.append(effect)


def restore(page: Evaluator, text: str) -> None:
    page.session.tell(import_backup(page.session, text))
