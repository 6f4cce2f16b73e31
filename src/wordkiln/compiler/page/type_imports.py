"""Taking out imports that serve only annotations, which MicroPython ignores."""

import ast

TYPE_MODULES = ("__future__", "typing", "collections.abc")


def without_type_imports(source: str, tree: ast.Module) -> tuple[str, set[str]]:
    """The source with every other line where it was, and the names that it no longer imports."""
    lines = source.encode().split(b"\n")
    names: set[str] = set()
    for node in reversed(tree.body):
        match node:
            case ast.ImportFrom(module=module, level=0) | ast.Import([ast.alias(module)]) if (
                module in TYPE_MODULES
            ):
                imported = {alias.asname or alias.name for alias in node.names}
            case _:
                continue
        names |= imported
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        # An empty tuple can span any number of lines, and is false.
        start = b"TYPE_CHECKING = (" if "TYPE_CHECKING" in imported else b"("
        filler = start + b"\n" * (last - first) + b")"
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = (before + filler + after).split(b"\n")
    return b"\n".join(lines).decode(), names
