"""The statistics of one mode, with a chart of guess counts."""

from wordkiln.engine import modes
from wordkiln.engine.page.elements import Element, element
from wordkiln.engine.page.evaluator import Evaluator
from wordkiln.engine.page.panels.controls import choices, section
from wordkiln.engine.page.tree import Instance
from wordkiln.engine.session import CLOCK
from wordkiln.engine.statistics import Statistics, modes_played
from wordkiln.engine.telling import countdown, mode_name


def paint(block: Instance) -> Element:
    page, session = block.page, block.page.session
    mode = page.scratch.get("statistics", session.mode)
    state = (mode, session.history.revision, session.today, session.shown)
    if not block.memory or block.memory[0] != state:
        block.memory = state, _figures(page, mode)  # too much work to repeat with the countdown
    content: list[Element] = block.memory[1]
    if modes.is_daily(mode):
        page.watch(CLOCK, [], block)
        waiting = session.say("next_puzzle", time=countdown(session))
        content = content + [element("p", "facts", waiting)]
    return element("div", "panel", content)


def _figures(page: Evaluator, mode: str) -> list[Element]:
    session = page.session
    say = session.say
    tabs: list[str] = [name for name in ("daily", "practice") if name in session.modes]
    tabs += sorted(set(modes_played(session.history) + [session.mode]) - set(tabs))
    options = [(mode_name(session, tab), "Statistics.show " + tab, tab == mode) for tab in tabs]

    totals = Statistics(session.history, mode, session.today)
    figures = [
        element("div", "", [element("dt", "", name), element("dd", "", value)])
        for name, value in totals.figures(say)
    ]
    chart = totals.chart(mode, session.game["tries"])
    longest = max([1] + [wins for _, wins in chart])
    latest = len(session.shown.guesses) if session.shown.won and session.shown.mode == mode else 0
    bars: list[Element] = []
    for guesses, wins in chart:
        look = {"class": "bar", "style": f"--share:{100 * wins // longest}%"}
        bar = ("span", look | {"data-latest": guesses == latest}, str(wins))
        label = {"role": "img", "aria-label": say("wins_in", n=guesses, wins=wins)}
        bars.append(("div", label, [element("span", "", str(guesses)), bar]))
    return [
        choices(say("modes"), options),
        element("dl", "figures", figures),
        section(say("guess_counts"), "", [element("div", "chart", bars)]),
    ]


def show(page: Evaluator, mode: str) -> None:
    page.remember("statistics", mode)
