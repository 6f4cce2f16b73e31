"""`_ref`, `_var` and aliases: many files become one value."""

from dataclasses import dataclass, field
from pathlib import Path

from wordkiln.compiler.problems import Place, Problems, did_you_mean
from wordkiln.compiler.source.files import BUILTIN, inside, read_source
from wordkiln.compiler.source.limits import MAX_FILES, Budget, TooLarge
from wordkiln.compiler.source.nodes import Mapping, Sequence, Written, describe
from wordkiln.compiler.source.parse import parse

BUILTIN_PREFIX = "wordkiln:"
# Each directive's keys; the first is required, and may be given alone.
DIRECTIVES = {"_ref": ("path", "vars", "key"), "_var": ("key", "default")}
_TEXT_SUFFIXES = (".md", ".markdown", ".txt")
_MERGE = "<<"


def load(folder: Path, file: str, problems: Problems) -> object:
    """The file's value with everything included; None if it is empty or cannot be read."""
    try:
        written = _Expansion(folder, problems).start(file)
    except TooLarge as refusal:
        problems.error(refusal.place, str(refusal))
        return None
    return written.value if written else None


@dataclass(frozen=True)
class _File:
    name: str
    path: Path
    content: Written


@dataclass
class _Scope:
    """One inclusion of a file."""

    chain: tuple[_File, ...]  # from the first file to this one
    variables: Mapping
    included_at: Place | None = None
    used: set[str] = field(default_factory=set)


class _Expansion:
    """Its methods give None for a value that is lost to a mistake they have reported."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        self._folder = folder
        self._problems = problems
        self._files: dict[str, _File | None] = {}
        self._missing: dict[str, list[str]] = {}
        self._parsed = Budget()
        self._expanded = Budget()

    def start(self, name: str) -> Written | None:
        file = self._open(name, Place(name))
        if file is None:
            return None
        return self._expand(file.content, _Scope((file,), Mapping(Place(name))), 0)

    def _open(self, name: str, place: Place) -> _File | None:
        if name not in self._files:
            if len(self._files) >= MAX_FILES:
                raise TooLarge(place, f"a game may include at most {MAX_FILES} files. Merge some.")
            self._files[name] = self._read(name)
        for message in self._missing.get(name, ()):
            self._problems.error(place, message)
        return self._files[name]

    def _read(self, name: str) -> _File | None:
        built_in = name.startswith(BUILTIN_PREFIX)
        folder, prefix = (BUILTIN, BUILTIN_PREFIX) if built_in else (self._folder, "")
        search = Problems()
        path = inside(folder, name, None, search, prefix)
        if path is None:
            self._missing[name] = [problem.message for problem in search.errors]
            return None
        text = read_source(path, name, self._problems)
        if text is None:
            return None
        if path.suffix.lower() in _TEXT_SUFFIXES:
            return _File(name, path, Written(text, Place(name, 1), text))
        content = parse(text, name, self._parsed, self._problems)
        return _File(name, path, content) if content else None

    def _expand(self, written: Written, scope: _Scope, depth: int) -> Written | None:
        value, place, spelling = written
        self._expanded.spend(place, depth, len(spelling))
        if isinstance(value, Sequence):
            return Written(self._sequence(value, scope, depth + 1), place)
        if not isinstance(value, Mapping):
            return written
        directive = _directive_of(value)
        if directive is None:
            return Written(self._mapping(value, scope, depth + 1), place)
        arguments = self._arguments(directive, value, scope, depth + 1)
        if arguments is None:
            return None
        follow = self._include if directive == "_ref" else self._variable
        return follow(arguments, scope, depth + 1)

    def _sequence(self, source: Sequence, scope: _Scope, depth: int) -> Sequence:
        sequence = Sequence(source.place)
        sequence.incomplete = source.incomplete
        for entry in source.entries:
            if item := self._expand(entry, scope, depth):
                sequence.put(item)
            else:
                sequence.incomplete = True
        return sequence

    def _mapping(self, source: Mapping, scope: _Scope, depth: int) -> Mapping:
        mapping = Mapping(source.place)
        mapping.incomplete = source.incomplete
        for key in source:
            self._expanded.spend(source.place, depth, len(key))
            item = self._expand(source.written(key), scope, depth)
            if item is None:
                mapping.incomplete = True
            elif key == _MERGE:
                self._merge(item, mapping)
            else:
                mapping.put(key, source.place_of_key(key), item)
        return mapping

    def _merge(self, written: Written, mapping: Mapping) -> None:
        """`<<` lends its keys; the mapping's own win, whether they come before it or after."""
        lenders = written.value.entries if isinstance(written.value, Sequence) else [written]
        for lender, place, _ in lenders:
            if not isinstance(lender, Mapping):
                self._problems.error(place, f"`<<` takes a mapping, not {describe(lender)}.")
                continue
            for key in lender:
                if key not in mapping:
                    mapping.put(key, lender.place_of_key(key), lender.written(key))

    def _arguments(self, name: str, node: Mapping, scope: _Scope, depth: int) -> Mapping | None:
        """A directive's arguments in their long form."""
        keys = DIRECTIVES[name]
        for other in node:
            if other != name:
                advice = f"Write `{name}: {{{keys[0]}: ..., {other}: ...}}`."
                self._problems.error(
                    node.place_of_key(other),
                    f'"{other}" cannot stand beside `{name}`, which replaces the whole mapping. '
                    + (advice if other in keys else "Pass it in `vars`, or merge with `<<`."),
                )
        given = self._expand(node.written(name), scope, depth)
        if given is None:
            return None
        arguments = given.value
        if not isinstance(arguments, Mapping):
            arguments = Mapping(given.place)
            arguments.put(keys[0], given.place, given)
        unknown = [key for key in arguments if key not in keys]
        for key in unknown:
            self._problems.error(
                arguments.place_of_key(key),
                f'unknown key "{key}" in `{name}`.'
                + (did_you_mean(key, keys) or f" It takes {', '.join(keys)}."),
            )
        if unknown or arguments.incomplete:
            return None
        if not isinstance(first := arguments.get(keys[0]), str):
            self._problems.error(
                arguments.place_of(keys[0]),
                f"`{name}` needs a {keys[0]} as text, not {describe(first)}.",
            )
            return None
        return arguments

    def _variable(self, arguments: Mapping, scope: _Scope, depth: int) -> Written | None:
        name = arguments["key"]
        scope.used.add(name)
        if name in scope.variables:
            # Copied, so that each use counts towards the limits.
            return self._expand(scope.variables.written(name), scope, depth)
        if "default" in arguments:
            return arguments.written("default")
        if not scope.variables.incomplete:
            origin = (
                f"by the `_ref` at {scope.included_at}"
                if scope.included_at
                else "here, since no `_ref` includes this file"
            )
            advice = did_you_mean(name, scope.variables) or " Pass it in `vars`, or give a default."
            self._problems.error(
                arguments.place_of("key"), f'the variable "{name}" is not given {origin}.{advice}'
            )
        return None

    def _include(self, arguments: Mapping, scope: _Scope, depth: int) -> Written | None:
        place = arguments.place_of("path")
        variables = arguments.get("vars")
        if variables is None:
            variables = Mapping(place)
        elif not isinstance(variables, Mapping):
            self._problems.error(
                arguments.place_of("vars"), f"`vars` must be a mapping, not {describe(variables)}."
            )
            return None
        file = self._open(arguments["path"], place)
        if file is None:
            return None
        if any(file.path == earlier.path for earlier in scope.chain):
            chain = " → ".join(link.name for link in (*scope.chain, file))
            self._problems.error(
                place, f"these files include each other: {chain}. Break the cycle."
            )
            return None
        inner = _Scope((*scope.chain, file), variables, place)
        if "key" in arguments:
            return self._part(file, arguments.written("key"), inner, depth)
        content = self._expand(file.content, inner, depth)
        for name in variables:
            if name not in inner.used:
                self._problems.warn(
                    variables.place_of_key(name),
                    f'{file.name} does not use the variable "{name}".'
                    + did_you_mean(name, sorted(inner.used - variables.keys())),
                )
        return content

    def _part(self, file: _File, key: Written, scope: _Scope, depth: int) -> Written | None:
        """Only the part at a dotted `key` is expanded, so a file of many parts stays cheap."""
        found = file.content
        for step in key.spelling.split("."):
            if isinstance(found.value, Mapping) and (
                _directive_of(found.value) or _MERGE in found.value
            ):
                if (expanded := self._expand(found, scope, depth)) is None:
                    return None
                found = expanded
            node = found.value
            if isinstance(node, Mapping) and step in node:
                found = node.written(step)
            elif isinstance(node, Sequence) and step in map(str, range(len(node))):
                found = node.written(int(step))
            else:
                nearest = did_you_mean(step, node) if isinstance(node, Mapping) else ""
                self._problems.error(key.place, f'{file.name} has no "{key.spelling}".{nearest}')
                return None
        return self._expand(found, scope, depth)


def _directive_of(mapping: Mapping) -> str | None:
    return "_ref" if "_ref" in mapping else "_var" if "_var" in mapping else None
