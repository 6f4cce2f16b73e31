"""Takes out the lines that a chat, a document or a program puts around a list."""

from wordkiln.engine.words.lists.reading import Reading

_LONGEST = 5000  # lines; nobody decorates a longer list


def without_furniture(lines: list[str], reading: Reading) -> list[str]:
    """Rules, code fences, an array's ends and dressed-up headings all become blank lines."""
    kept = [line if line[:1].isalpha() and "= [" not in line else _content(line) for line in lines]
    written = [at for at, line in enumerate(kept) if line.strip()] if len(kept) < _LONGEST else []
    is_capitalised = reading.evidence.is_capitalised
    dressed = [at for at in written if _is_dressed(lines, at, is_capitalised(lines[at]))]
    indented = {at for at in written if kept[at][:1] == "\t" or kept[at][:2] == "  "}
    outer = [at for at in written if at not in indented]
    # Under each heading, several indented words; one indented line would be a clue.
    is_outline = len(indented) > len(outer) > 0 and all([at + 1 in indented for at in outer])
    if is_outline and (outer[1:] or is_capitalised(kept[outer[0]])):
        dressed += [at for at in outer if not any([c in kept[at].strip() for c in '\t,;"'])]
    for at in sorted(set(dressed)) if len(set(dressed)) * 2 <= len(written) else []:
        reading.leave_out("heading", at + 1, kept[at].strip())
        kept[at] = ""
    return kept


def above_table_rule(lines: list[str]) -> list[int]:
    """The lines, from 1, that Markdown's |---|---| makes a header."""
    return [
        at
        for at, rule in enumerate(lines[:50])
        if at and "|" in lines[at - 1] and "|" in rule and "-" in rule and not rule.strip("-|: ")
    ]


def _content(line: str) -> str:
    if not line.strip("-=_*|:[]; \t") or line.startswith("```"):
        return ""
    parts = line.split("= [", 1)
    words = parts[0].split()
    is_code = len(words) < 2 or words[0] in ("const", "let", "var", "export")
    is_array = parts[1:] and is_code and "," not in parts[0] and parts[1].strip()[:1] in "\"'"
    return parts[1] if is_array else line


def _is_dressed(lines: list[str], at: int, is_capitalised: bool) -> bool:
    """As **Pets**, [Pets] and -- Pets -- are, or a line that is underlined."""
    text = lines[at].strip()
    for opening, closing in (("**", "**"), ("[", "]"), ("【", "】"), ("--", "--"), ("==", "==")):
        if text.startswith(opening) and text.endswith(closing):
            return not any([c in text.strip("*") for c in ',"*'])
    rule = lines[at + 1].strip() if at + 1 < len(lines) else ""
    is_rule = len(rule) > 3 and not rule.strip("-=") and abs(len(rule) - len(text)) < 3
    return is_rule and is_capitalised and not any([c in text for c in "\t,;|"])
