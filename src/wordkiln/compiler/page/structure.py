"""The fixed skeleton of blocks and actions: mappings and lists that no operator can stand for."""

from collections.abc import Collection, Iterator

from wordkiln.compiler.page.catalogue import OPERATORS
from wordkiln.compiler.page.survey import Survey, suggest
from wordkiln.compiler.page.values import operator_of
from wordkiln.compiler.problems import did_you_mean
from wordkiln.compiler.source import Mapping, Sequence, describe
from wordkiln.compiler.source.nodes import Written


class Structure:
    """Its methods report what is not as wanted, and give None or nothing in its place."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._error = survey.problems.error

    def section(self, owner: Mapping, key: str) -> Mapping | None:
        """The mapping under `key`; an empty one if it is left out."""
        if owner.get(key) is not None:
            return self.mapping(owner.written(key), f"`{key}`")
        return None if owner.incomplete else Mapping(owner.place)

    def check_keys(self, given: Mapping, keys: Collection[str], name: str) -> None:
        for key in given:
            if key not in keys:
                self.survey.partial = True
                self._error(
                    given.place_of_key(key), f'unknown key "{key}" in {name}.{suggest(key, keys)}'
                )

    def sequence(self, owner: Mapping, key: str) -> list[Written]:
        """The blocks or actions under `key`, which may be left out."""
        value = owner.get(key)
        if isinstance(value, Sequence):
            self.survey.partial |= value.incomplete
            return list(_flattened(value))
        if value is not None:
            self.survey.partial = True
            self._error(
                owner.place_of(key),
                f'`{key}` must be a list, not {describe(value)}. Start each item with "- ".',
            )
        return []

    def type_name(self, given: Mapping, types: Collection[str], noun: str) -> str | None:
        """The `type` of a block or an action, if it is one of `types`."""
        name = given.get("type")
        if isinstance(name, str) and name in types:
            return name
        self.survey.partial = True
        if name is not None:
            shown = name if isinstance(name, str) else describe(name)
            self._error(given.place_of("type"), f'unknown {noun} "{shown}".{suggest(shown, types)}')
        elif not given.incomplete:
            example = next(iter(types))
            self._error(given.place, f"this {noun} needs a `type`, such as `type: {example}`.")
        return None

    def mapping(self, written: Written, name: str) -> Mapping | None:
        """A part of the page's structure, for which no operator can stand."""
        value = written.value
        if isinstance(value, Mapping) and not (operator := operator_of(value)):
            self.survey.partial |= value.incomplete
            return value
        self.survey.partial = True
        if not isinstance(value, Mapping):
            self._error(written.place, f"{name} must be a mapping, not {describe(value)}.")
        elif operator in OPERATORS:
            self._error(
                written.place,
                f"{name} cannot be computed by `{operator}`. Write its keys out, and put "
                "operators in their values.",
            )
        else:
            nearest = did_you_mean(operator, ("_ref", "_var"))
            self._error(value.place_of_key(operator), f'unknown key "{operator}".{nearest}')
        return None


def _flattened(items: Sequence) -> Iterator[Written]:
    """An included file may hold several blocks or actions, which take its place in the list."""
    for item in items.entries:
        if isinstance(item.value, Sequence):
            yield from _flattened(item.value)
        else:
            yield item
