"""Checking YAML against a pydantic model, in the maker's terms and with the maker's lines."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from wordkiln.compiler.problems import Place, Problems, did_you_mean
from wordkiln.compiler.source.nodes import Mapping, Sequence, Written, describe

if TYPE_CHECKING:
    from pydantic import BaseModel
    from pydantic_core import ErrorDetails

Model = TypeVar("Model", bound="BaseModel")
Route = tuple[str | int, ...]

_WANTED = {
    "string_type": "text",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "list_type": "a list",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
    "date_type": "a date such as 2026-09-01",
    "date_parsing": "a date such as 2026-09-01",
    "date_from_datetime_parsing": "a date such as 2026-09-01",
    "date_from_datetime_inexact": "a date such as 2026-09-01",
}
_DROP = object()


def validate(model: type[Model], value: object, problems: Problems) -> Model:
    """`value` as a `model`. A bad key is reported and takes its default, so checking goes on.

    A key left empty takes its default too. A required key that is bad or missing is left unset.
    """
    from pydantic import ValidationError

    root = Written(value, getattr(value, "place", Place("game.yaml")))
    repairs: dict[Route, object] = {}
    while True:
        data = _repaired(root.value, (), repairs)
        try:
            return model.model_validate({} if data is None or data is _DROP else data)
        except ValidationError as failure:
            faults = _by_route(failure.errors(), root)
        before = dict(repairs)
        for route, errors in faults.items():
            _repair(model, root, route, errors, repairs, problems)
        if repairs == before:
            return model.model_construct()


def _repaired(value: object, route: Route, repairs: dict[Route, object]) -> Any:
    if route in repairs:
        return repairs[route]
    if isinstance(value, dict):
        changed = {
            key: new
            for key, old in value.items()
            if (new := _repaired(old, (*route, key), repairs)) is not old
        }
        if changed:
            return {key: new for key, new in (value | changed).items() if new is not _DROP}
    elif isinstance(value, list):
        items = [_repaired(old, (*route, index), repairs) for index, old in enumerate(value)]
        if any(new is not old for new, old in zip(items, value, strict=True)):
            # A list goes whole: without one item, the others would be blamed on wrong lines.
            return _DROP if _DROP in items else items
    return value


def _child(parent: Written, step: Any) -> Written | None:
    node = parent.value
    if isinstance(node, dict) and step in node:
        known = isinstance(node, Mapping)
    elif isinstance(node, list) and isinstance(step, int) and step < len(node):
        known = isinstance(node, Sequence)
    else:
        return None
    holder: Any = node
    return holder.written(step) if known else Written(holder[step], parent.place, str(holder[step]))


def _at(root: Written, route: Route) -> Written:
    for step in route:
        root = _child(root, step) or root
    return root


def _by_route(errors: list[ErrorDetails], root: Written) -> dict[Route, list[ErrorDetails]]:
    """Errors by the value they concern. Of a union's branches, the one that got furthest speaks."""
    grouped: dict[Route, list[ErrorDetails]] = {}
    for error in errors:
        found = root
        route: Route = ()
        for step in error["loc"]:  # which also names union branches
            if child := _child(found, step):
                found, route = child, (*route, step)
        grouped.setdefault(route, []).append(error)
    entered = {route[:length] for route in grouped for length in range(len(route))}
    return {
        route: kept
        for route, group in grouped.items()
        if (kept := [e for e in group if route not in entered or e["type"] == "missing"])
    }


def _repair(
    model: type[BaseModel],
    root: Written,
    route: Route,
    errors: list[ErrorDetails],
    repairs: dict[Route, object],
    problems: Problems,
) -> None:
    value, place, spelling = _at(root, route)
    kinds = {error["type"] for error in errors}
    in_list = bool(route) and isinstance(route[-1], int)
    if (
        "string_type" in kinds
        and spelling
        and route not in repairs
        and (in_list or value is not None)
    ):
        repairs[route] = spelling  # `title: 2048` means the text
        return
    if "extra_forbidden" in kinds:
        parent = _at(root, route[:-1]).value
        key = str(route[-1])
        known = sorted(_keys_at(model, route[:-1]))
        homes = [home for home in known if key in _keys_at(model, (*route[:-1], home))]
        advice = did_you_mean(key, known, 0.6) or f" The keys here are {', '.join(known)}."
        if homes:
            advice = f' It belongs under "{homes[0]}", indented.'
        elif route[:-1] and key in _keys_at(model, route[:-2]):
            advice = f' It belongs beside "{route[-2]}", with the same indent.'
        key_place = parent.place_of_key(key) if isinstance(parent, Mapping) else place
        problems.error(key_place, f'unknown key "{key}".{advice}')
    elif "missing" in kinds:
        for key in (str(error["loc"][-1]) for error in errors if error["type"] == "missing"):
            if key not in value or value[key] is None:
                problems.error(place, f'{_name(route)} needs the key "{key}".')
    elif value is not None or in_list:
        message = _message(_name(route), value, errors)
        if route and kinds == {"model_type"} and (keys := list(_keys_at(model, route))):
            message += f" Its keys go on indented lines below it: {', '.join(keys)}."
        elif kinds == {"list_type"} and isinstance(value, str) and len(value) <= 40:
            message += f" Put it in brackets: [{value}]."
        problems.error(place, message)
    repairs[route] = _DROP


def _name(route: Route) -> str:
    keys = ".".join(step for step in route if isinstance(step, str))
    if not keys:
        return "this file"
    return f"each item of `{keys}`" if isinstance(route[-1], int) else f"`{keys}`"


def _message(name: str, value: object, errors: list[ErrorDetails]) -> str:
    wanted: dict[str, None] = {}
    nearest = ""
    for error in errors:
        context = error.get("ctx", {})
        if error["type"] == "value_error":
            return str(context["error"])
        if error["type"] == "literal_error":
            wanted[context["expected"].replace("'", '"')] = None
            if isinstance(value, str):
                nearest = did_you_mean(value, context["expected"].split("'")[1::2])
        elif error["type"] in _WANTED:
            wanted[_WANTED[error["type"]]] = None
        elif error["msg"].startswith("Input should be "):
            wanted[error["msg"].removeprefix("Input should be ")] = None
        else:
            reason = error["msg"].replace(" after validation", "")
            return f"{name} cannot be {describe(value)}: {reason[0].lower()}{reason[1:]}."
    return f"{name} must be {' or '.join(wanted)}, not {describe(value)}.{nearest}"


def _keys_at(annotation: Any, route: Route) -> Iterator[str]:
    """The keys of the models that `route` leads to."""
    fields = getattr(annotation, "model_fields", None)
    if fields is None:
        for argument in get_args(annotation):
            yield from _keys_at(argument, route)
        return
    by_key = {field.alias or name: field.annotation for name, field in fields.items()}
    if not route:
        yield from by_key
    else:
        yield from _keys_at(by_key.get(route[0], annotation), route[1:])
