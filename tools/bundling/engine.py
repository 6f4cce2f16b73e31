"""The engine for MicroPython: stripped of what only people and type checkers read, and divided
into the part that a first guess needs and the parts that load later."""

import ast
from pathlib import Path

from tools.bundling.node import ROOT

SOURCE = ROOT / "src"
_FIRST = ["wordkiln.page.app", "wordkiln.page.maker_modules"]
_COACH = ["wordkiln.engine.referee.coaching"]
_MEMBER = {  # for a server's page
    "wordkiln.engine.referee.remote",
    "wordkiln.engine.rules.race",
    *(
        f"wordkiln.page.{name}"
        for name in ("member_app", "member_apps", "live_app", "live_screens", "friends_app")
    ),
}
# The beginnings of the names of what only Make a puzzle needs.
_MAKING = (
    "wordkiln.engine.records.made_puzzles",
    "wordkiln.engine.session.draft",
    "wordkiln.engine.session.moves.puzzle_making",
    "wordkiln.engine.session.views.puzzle_form",
    "wordkiln.engine.words.lists",
    "wordkiln.page.panels.puzzle_maker",
)


def engine_parts() -> dict[str, dict[str, bytes]]:
    """Part name -> path -> content. Each module follows those that it imports."""
    paths = [
        path for room in ("engine", "page") for path in SOURCE.glob(f"wordkiln/{room}/**/*.py")
    ]
    trees = {_module_name(path): _stripped(path) for path in paths}
    files = {_module_name(path): path.relative_to(SOURCE).as_posix() for path in paths}
    first = set(_with_imports(_FIRST, trees))
    coach = set(_with_imports(_COACH, trees))
    making = {name for name in trees if name.startswith(_MAKING)}
    later = set(_with_imports(sorted(trees.keys() - coach - making - _MEMBER), trees))
    # The coach's code may arrive before the rest, so it brings all that it needs.
    parts = {"engine": first, "later": later - first, "coach": coach - first}
    parts |= {"making": making - later, "member": _MEMBER}
    order = _with_imports(sorted(trees), trees)
    return {
        part: {files[name]: _compact(trees[name]) for name in order if name in names}
        for part, names in parts.items()
    }


def first_strings(parts: dict[str, dict[str, bytes]]) -> list[str]:
    """Those that could be a key of the interface text, in the code that starts a page."""
    sources = [*parts["engine"].values(), *parts["member"].values()]
    nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
    found = {node.value for node in nodes if isinstance(node, ast.Constant)}
    return sorted(each for each in found if isinstance(each, str) and each.isidentifier())


def _module_name(path: Path) -> str:
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


def _with_imports(roots: list[str], trees: dict[str, ast.Module]) -> list[str]:
    """Imports inside functions do not count: that is how code asks for a later part."""
    met: set[str] = set()
    found: list[str] = []

    def add(name: str) -> None:
        if name not in trees or name in met:
            return
        met.add(name)
        add(name.rpartition(".")[0])
        for node in trees[name].body:
            if isinstance(node, ast.ImportFrom) and node.module:
                for imported in [node.module, *(f"{node.module}.{a.name}" for a in node.names)]:
                    add(imported)
        found.append(name)

    for root in roots:
        add(root)
    return found


def _compact(tree: ast.Module) -> bytes:
    lines = [line for line in ast.unparse(tree).splitlines() if line]
    indented = [
        " " * ((len(line) - len(line.lstrip(" "))) // 4) + line.lstrip(" ") for line in lines
    ]
    return "\n".join(indented).encode()


def _stripped(path: Path) -> ast.Module:
    tree: ast.Module = _Stripper().visit(ast.parse(path.read_text("utf-8")))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in list(tree.body):
        if isinstance(node, ast.ImportFrom):
            node.names = [name for name in node.names if (name.asname or name.name) in used]
            if not node.names:
                tree.body.remove(node)
    return ast.fix_missing_locations(tree)


def _is_named(node: ast.expr, *names: str) -> bool:
    return isinstance(node, ast.Name) and node.id in names


class _Stripper(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if getattr(node, "body", None) == [] and not isinstance(node, ast.Module):
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None or _is_named(node.annotation, "TypeAlias"):
            return None
        return ast.Assign([node.target], self.visit(node.value), lineno=node.lineno)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        only_a_type = isinstance(node.value, ast.Call) and _is_named(node.value.func, "TypeVar")
        return None if only_a_type else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        only_a_type = any(_is_named(base, "TypedDict", "Protocol") for base in node.bases)
        return None if only_a_type else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if _is_named(node.test, "TYPE_CHECKING") else self.generic_visit(node)
