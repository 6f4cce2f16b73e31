"""Finding, line by line, what a maker's Python uses and the browser's Python lacks."""

import ast
import builtins
import io
import re
import sys
import tokenize
from collections.abc import Iterator

from wordkiln.compiler.page import micropython
from wordkiln.compiler.problems import Place, Problems, did_you_mean

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_SCOPES = (*_DEFINITIONS, ast.Lambda, ast.comprehension)
_GENERICS = {"list", "dict", "set", "tuple", "frozenset", "type"}
# What is wrong and what to do, by the name of the node; some exist only in newer Pythons.
_LACKING = {
    "Match": ("`match`", "Use `if` and `elif`."),
    "TryStar": ("`except*`", "Use `except`."),
    "TypeAlias": ("`type` statements", "Write the type where it is used."),
    "TypeVar": ("type parameters", "Remove them."),
    "TypeVarTuple": ("type parameters", "Remove them."),
    "ParamSpec": ("type parameters", "Remove them."),
    "TemplateStr": ("template strings", "Use an f-string."),
}
_INSTEAD = {
    "typing": "Import it on a line of its own at the top of the file, for annotations only.",
    "dataclasses": "Use a small class, a dict or `collections.namedtuple`.",
    "enum": "Use constants.",
    "Counter": "Count with a dict, or with `list.count`.",
    "format": "Use an f-string.",
}


def _run_time_nodes(root: ast.AST, *, top_level: bool = False) -> Iterator[ast.AST]:
    """Every node but annotations, which MicroPython ignores, and code it never reaches."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        if top_level and isinstance(node, _SCOPES):
            continue
        if isinstance(node, ast.If) and _only_elsewhere(node.test):
            waiting.extend(node.orelse)
            continue
        ignored = getattr(node, "annotation", None) or getattr(node, "returns", None)
        waiting.extend(child for child in ast.iter_child_nodes(node) if child is not ignored)


def _only_elsewhere(test: ast.expr) -> bool:
    match test:
        case ast.Name(id="TYPE_CHECKING"):
            return True
        case ast.Compare(ast.Name(id="__name__"), [ast.Eq()], [ast.Constant(value="__main__")]):
            return True
    return False


def names_bound(tree: ast.Module, *, top_level: bool = False) -> set[str]:
    """The names that the file defines, assigns or imports; "*" if it imports them wholesale."""
    names = set()
    for node in _run_time_nodes(tree, top_level=top_level):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                names.add(name)
            case ast.Attribute(attr=name, ctx=ast.Store()) if not top_level:
                names.add(name)
            case ast.alias(name=name, asname=other):
                names.add(other or name.split(".")[0])
            case _ if isinstance(own := getattr(node, "name", None), str):
                names.add(own)
    return names


class Dialect:
    def __init__(
        self,
        file: str,
        source: str,
        neighbours: dict[str, ast.Module | None],
        own_names: set[str],
        problems: Problems,
    ) -> None:
        """`neighbours` are the maker's modules that it imports; `own_names`, all that they bind."""
        self._file = file
        self._lines = source.encode().split(b"\n")
        self._neighbours = neighbours
        self._own_names = own_names
        self._problems = problems
        self._bound: set[str] = set()
        self._type_names: set[str] = set()
        self._annotated: dict[str, str] = {}
        self._modules: dict[str, str] = {}  # local name -> module
        self._in_f_string: set[ast.AST] = set()

    def check(self, tree: ast.Module, type_names: set[str]) -> None:
        """`type_names` were imported for annotations, and are gone when the code runs."""
        self._type_names = type_names
        self._bound = names_bound(tree)
        nodes = sorted(_run_time_nodes(tree), key=lambda node: getattr(node, "lineno", 0))
        for node in nodes:
            self._learn(node)
        for node in nodes:
            self._check_syntax(node)
            self._check_names(node)

    def _learn(self, node: ast.AST) -> None:
        match node:
            case ast.Import(names=aliases):
                self._modules |= {alias.asname or alias.name: alias.name for alias in aliases}
            case ast.arg(
                arg=name, annotation=ast.Name(id=kind) | ast.Subscript(value=ast.Name(id=kind))
            ):
                self._annotated[name] = kind if self._annotated.get(name, kind) == kind else ""
            case ast.JoinedStr():
                self._in_f_string.update(set(ast.walk(node)) - {node})

    def _place(self, node: ast.AST) -> Place:
        return Place(self._file, getattr(node, "lineno", 0))

    def _lacks(self, node: ast.AST, what: str, advice: str) -> None:
        self._problems.error(self._place(node), f"the browser's Python lacks {what}. {advice}")

    def _text(self, node: ast.AST, end: ast.expr) -> str:
        """The source from the start of `node` to the end of `end`."""
        lines = self._lines[self._place(node).line - 1 : end.end_lineno]
        lines[-1] = lines[-1][: end.end_col_offset]
        return b"\n".join(lines)[getattr(node, "col_offset", 0) :].decode(errors="replace")

    def _check_syntax(self, node: ast.AST) -> None:
        if lacking := _LACKING.get(type(node).__name__):
            self._lacks(node, *lacking)
        for decorator in getattr(node, "decorator_list", ()):
            if not re.fullmatch(r"[\w.]+(\(.*\))?", ast.unparse(decorator)):
                self._lacks(decorator, "expressions as decorators", "Give it a name first.")
        if isinstance(node, ast.Set):
            for item in node.elts:
                self._check_bare_walrus(item)
        elif isinstance(node, ast.Subscript):
            self._check_bare_walrus(node.slice)
        match node:
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                for item in items:
                    if isinstance(item, ast.Starred) and isinstance(item.ctx, ast.Load):
                        self._lacks(item, "`*` inside a list, tuple or set", "Join with `+`.")
            case ast.Dict(keys=keys) if None in keys:
                self._lacks(node, "`**` inside a dict", "Join with `|`.")
            case ast.arguments(posonlyargs=[first, *_]):
                self._lacks(first, "`/` among arguments", "Remove it.")
            case ast.ClassDef(keywords=[first, *_]):
                self._lacks(first, "keywords in a class statement", "Remove them.")
            case ast.comprehension(is_async=1, target=target):
                self._lacks(target, "`async` comprehensions", "Use a loop.")
            case ast.With(items=items) if items[-1].optional_vars and _in_brackets(
                self._text(node, items[-1].optional_vars)
            ):
                self._lacks(node, "brackets around the items of `with`", "Remove them.")
            case ast.Subscript(value=ast.Name(id=name)) if name in _GENERICS - self._bound:
                self._lacks(node, f"`{name}[...]` outside annotations", f"Write `{name}`.")
            case ast.BinOp(op=ast.BitOr(), left=ast.Name(id="int" | "str" | "float" | "list")):
                self._lacks(node, "`|` between types outside annotations", "Use a tuple of types.")
            case ast.Subscript(slice=ast.Slice(step=ast.expr() as step)):
                if not (isinstance(step, ast.Constant) and step.value in (1, None)):
                    self._check_step(node)
            case ast.Constant(value=str() | bytes()) | ast.JoinedStr():
                if node not in self._in_f_string:
                    self._check_string(node)

    def _check_bare_walrus(self, node: ast.expr) -> None:
        before = self._lines[node.lineno - 1][: node.col_offset]
        if isinstance(node, ast.NamedExpr) and not before.rstrip().endswith(b"("):
            self._lacks(node, "`:=` directly inside a set or an index", "Put it in brackets.")

    def _check_step(self, node: ast.Subscript) -> None:
        match node.value:
            case ast.List() | ast.ListComp() | ast.Call(func=ast.Name(id="list" | "sorted")):
                kind = "list"
            case ast.Constant() | ast.JoinedStr() | ast.Tuple():
                kind = "str"
            case other:
                kind = self._annotated.get(getattr(other, "id", ""), "")
        advice = 'Slice `list(text)`, or use `"".join(reversed(text))`.'
        if not isinstance(node.ctx, ast.Load):
            self._lacks(node, "changing a slice with a step", "Use a loop.")
        elif kind in ("str", "tuple", "bytes"):
            self._lacks(node, "slices with a step, except of lists", advice)
        elif kind != "list":
            self._problems.warn(
                self._place(node),
                f"in the browser's Python, a slice with a step works only on a list. {advice}",
            )

    def _check_string(self, node: ast.expr) -> None:
        text = self._text(node, node)
        prefix = re.split("['\"]", text, maxsplit=1)[0]
        if prefix != prefix.lower():
            self._lacks(node, f"the string prefix `{prefix}`", f"Write `{prefix.lower()}`.")
        if "r" not in prefix.lower() and "\\N{" in text.replace("\\\\", ""):
            self._lacks(node, "`\\N{...}`", "Write the character itself.")
        if isinstance(node, ast.JoinedStr) and _has_plain_braces(text):
            self._lacks(node, "plain text with braces next to an f-string", "Join them with `+`.")
        for field in ast.walk(node):
            if not isinstance(field, ast.FormattedValue):
                continue
            if self._repeats_quote(field, text[len(prefix) :]):
                self._lacks(node, "an f-string's own quotes inside its { }", "Use the other kind.")
            if field.conversion == ord("a") or any(map(_confuses, ast.walk(field.value))):
                self._lacks(
                    node,
                    "`!a`, nested f-strings, and quoted colons or braces inside an f-string's { }",
                    "Work the value out on the line before.",
                )

    def _repeats_quote(self, field: ast.FormattedValue, quoted: str) -> bool:
        """Before 3.12, CPython refuses this itself."""
        if sys.version_info < (3, 12):
            return False
        quote = quoted[:3] if quoted[:3] == quoted[0] * 3 else quoted[0]
        return quote in self._text(field.value, field.value)

    def _check_names(self, node: ast.AST) -> None:
        match node:
            case ast.Import(names=aliases):
                for alias in aliases:
                    self._check_module(node, alias.name)
            case ast.ImportFrom(level=level, module=module) if level:
                self._lacks(node, "relative imports here", f"Write `import {module or 'name'}`.")
            case ast.ImportFrom(module=str(module), names=aliases):
                self._check_module(node, module)
                for alias in aliases:
                    self._check_member(alias, module, alias.name)
            case ast.Attribute(value=ast.Name(id=name), ctx=ast.Load()) if name in self._modules:
                self._check_member(node, self._modules[name], node.attr)
            case ast.Name(id=name, ctx=ast.Load()):
                self._check_defined(node, name)
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name))) if name in self._modules:
                pass
            case ast.Call(func=ast.Attribute(attr=method)) if method not in self._own_names:
                if method in micropython.MISSING_METHODS:
                    self._lacks(node.func, f"the method `{method}`", "Write it out.")
                elif method in micropython.POSITIONAL_METHODS:
                    self._check_positional(node, method)
            case ast.Call(func=ast.Name(id=name)) if name not in self._bound:
                if name in micropython.POSITIONAL_FUNCTIONS:
                    self._check_positional(node, name)

    def _check_positional(self, call: ast.Call, name: str) -> None:
        for keyword in call.keywords:
            advice = "Remove it." if name == "zip" else "Pass the value without its name."
            self._lacks(keyword, f"the keyword `{keyword.arg}` of `{name}`", advice)

    def _check_defined(self, node: ast.AST, name: str) -> None:
        if name in self._bound or name in micropython.BUILTINS or "*" in self._bound:
            return
        if name in self._type_names:
            self._lacks(node, f"`{name}` outside annotations", "Use plain values and classes.")
        elif hasattr(builtins, name):
            self._lacks(node, f"`{name}`", _INSTEAD.get(name, "Do without it."))
        else:
            nearest = did_you_mean(name, sorted(self._bound | micropython.BUILTINS))
            self._problems.error(self._place(node), f'"{name}" is not defined.{nearest}')

    def _check_module(self, node: ast.AST, module: str) -> None:
        built_in = {*micropython.MODULES, *micropython.SYSTEM_MODULES}
        place = self._place(node)
        if module in micropython.BROWSER_MODULES:
            self._problems.error(
                place,
                f"`{module}` reaches into the browser, which a pure function must not. Take what "
                "it needs as arguments, and return the result.",
            )
        elif module in self._neighbours:
            if module in built_in:
                self._problems.error(
                    place, f"{module}.py has the name of one of Python's own modules. Rename it."
                )
        elif module in ("random", "time"):
            self._problems.warn(
                place,
                f"`{module}` makes a function impure, and a page may call it at any time. Pass "
                "chance in as an argument, from `_random`.",
            )
        elif module not in built_in:
            advice = _INSTEAD.get(module) or (
                f"It has {', '.join(micropython.MODULES)}, and the .py files in the game folder."
            )
            self._lacks(node, f"the module `{module}`", advice)

    def _check_member(self, node: ast.AST, module: str, name: str) -> None:
        if name == "*" or name.startswith("__"):
            return
        if tree := self._neighbours.get(module):
            names = names_bound(tree, top_level=True)
            if name not in names and "*" not in names:
                nearest = did_you_mean(name, sorted(names))
                self._problems.error(self._place(node), f'{module}.py has no "{name}".{nearest}')
        elif module in micropython.MODULES and name not in micropython.MODULES[module]:
            has = ", ".join(sorted(micropython.MODULES[module]))
            self._lacks(node, f"`{module}.{name}`", _INSTEAD.get(name, f"`{module}` has {has}."))


def _in_brackets(start_of_with: str) -> bool:
    return start_of_with.count("(") > start_of_with.count(")")


def _has_plain_braces(text: str) -> bool:
    """MicroPython reads all of adjacent literals as an f-string if one is."""
    tokens = tokenize.generate_tokens(io.StringIO(f"({text})").readline)
    plain = r"(?s)[rRuU]?['\"].*[{}]"
    return any(token.type == tokenize.STRING and re.match(plain, token.string) for token in tokens)


def _confuses(node: ast.AST) -> bool:
    """MicroPython splits an f-string at braces and colons without looking at quotes."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return any(sign in node.value for sign in "{}:")
    return isinstance(node, ast.JoinedStr)
