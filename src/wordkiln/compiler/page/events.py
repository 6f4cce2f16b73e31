"""Compiling a block's events and their actions."""

from dataclasses import replace
from typing import Any

from wordkiln.compiler.page.catalogue import ACTIONS, EVENTS
from wordkiln.compiler.page.shapes import ANY, CONDITION, NAME, SHOWN, record
from wordkiln.compiler.page.shortcuts import read_shortcut
from wordkiln.compiler.page.structure import Structure
from wordkiln.compiler.page.survey import suggest
from wordkiln.compiler.page.values import Values
from wordkiln.compiler.problems import Place
from wordkiln.compiler.source import Mapping
from wordkiln.engine.game import Action, Event

EVENT_KEYS = ("shortcut", "try", "catch")
ACTION_KEYS = ("type", "id", "skip", "params")


class Events:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._in_action = replace(values, in_action=True)
        self._survey = values.survey
        self._structure = Structure(values.survey)
        self._error = values.survey.problems.error

    def compile(self, block: Mapping) -> dict[str, Event]:
        given = self._structure.section(block, "events")
        if given is None:
            return {}
        events = {}
        for name in given:
            if name not in EVENTS:
                self._error(
                    given.place_of_key(name), f'unknown event "{name}".{suggest(name, EVENTS)}'
                )
            events[name] = self._event(given, name)
        return events

    def _event(self, events: Mapping, name: str) -> Event:
        given = events[name]
        ids: dict[str, Place] = {}
        if not isinstance(given, Mapping) or "type" in given:
            return {"actions": self._actions(events, name, ids)}
        self._survey.partial |= given.incomplete
        self._structure.check_keys(given, EVENT_KEYS, "an event")
        event: Event = {"actions": self._actions(given, "try", ids)}
        if catch := self._actions(given, "catch", ids):
            event["catch"] = catch
        if given.get("shortcut") is not None:
            written = given.written("shortcut")
            shortcut = self._values.compile(written, SHOWN, "`shortcut`")
            if name == "onMount":
                self._error(written.place, "a shortcut presses a block, so it belongs in onClick.")
            elif isinstance(shortcut, dict):
                event["shortcut"] = shortcut
            elif shortcut is not None and (key := read_shortcut(written, self._survey.problems)):
                event["shortcut"] = key.replace("Space", " ")  # as browsers name it
        return event

    def _actions(self, owner: Mapping, key: str, ids: dict[str, Place]) -> list[Action]:
        actions = []
        for written in self._structure.sequence(owner, key):
            if (given := self._structure.mapping(written, "an action")) is not None:
                self._claim_id(given, ids)
                actions.append(self._action(given))
        return actions

    def _claim_id(self, action: Mapping, ids: dict[str, Place]) -> None:
        if action.get("id") is None:
            return
        name = self._values.compile(action.written("id"), NAME.written_out, "`id`")
        if name in ids:
            self._error(
                action.place_of("id"),
                f'the action id "{name}" is repeated; it is also at {ids[name]}. Rename one.',
            )
        elif name is not None:
            ids[name] = action.place_of("id")

    def _action(self, given: Mapping) -> Action:
        self._structure.check_keys(given, ACTION_KEYS, "an action")
        name = self._structure.type_name(given, ACTIONS, "action")
        action: Action = {"type": name or "", "at": str(given.place), "params": {}}
        if "skip" in given:
            skip = self._in_action.compile(given.written("skip"), CONDITION, "`skip`")
            if skip is not None:
                action["skip"] = skip
        params = self._structure.section(given, "params")
        if params is None:
            return action
        if name is None:
            self._in_action.entries(params, ANY, "", 0)
            return action
        kind = ACTIONS[name]
        self._survey.plays |= kind.plays
        if kind.params is None:
            action["params"] = self._state_changes(params)
        else:
            action["params"] = self._in_action.entries(
                params, record(kind.params), name, 0, "param"
            )
        if name == "OpenDialog" and isinstance(dialog := action["params"].get("id"), str):
            self._survey.dialogs_opened.append((dialog, params.place_of("id")))
        return action

    def _state_changes(self, params: Mapping) -> dict[str, Any]:
        if not params and not params.incomplete:
            self._error(params.place, "SetState needs `params`: the paths to write, with values.")
        for path in params:
            self._values.check_path(path, params.place_of_key(path))
            steps = path.split(".")
            self._survey.state_written.add(steps[0])
            # The browser's Python keeps no order among keys, so the outcome would be chance.
            for length in range(1, len(steps)):
                if (whole := ".".join(steps[:length])) in params:
                    self._error(
                        params.place_of_key(path),
                        f'one SetState cannot write both "{whole}" and "{path}", which is inside '
                        "it. Use two.",
                    )
        return self._in_action.entries(params, ANY, "SetState", 0)
