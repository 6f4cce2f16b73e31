"""Answers one of the reader's questions, by rewriting the text so that it is no longer in doubt."""

from wordkiln.engine.words.lists.entries import COMMAS
from wordkiln.engine.words.lists.reading import Reading, Remark
from wordkiln.engine.words.lists.rows import tidy_lines

_ANSWERS = {
    "word_or_clue": ("clue", "word"),
    "phrase_or_words": ("phrase", "words"),
    "heading_or_word": ("heading", "word"),
    "header_or_entry": ("heading", "word"),
    "meaning_or_clue": ("meaning", "clue"),
}
_SIGNS = (":", " - ", " – ", " — ")


def answers_to(reading: Reading) -> tuple[str, ...]:
    """Those that its first question can be given."""
    code = reading.questions[0][0]
    if code != "which_column" or reading.header:
        return _ANSWERS.get(code, ())
    # Columns of short cells may be the word, clue and meaning that the form asks for, or a grid.
    width = max([len(cells) for _, cells in reading.rows])
    return ("meaning", "words") if width == 3 else ("words",) if width > 3 else ()


def answered(text: str, question: Remark, answer: str) -> str:
    """`answer` is one of `answers_to`. It holds for every line of the same kind."""
    code, at, lines = question[0], question[1] - 1, tidy_lines(text)
    delimiter = _delimiter(lines[at])
    if answer == "heading":
        lines[at] = "# " + lines[at]
    elif answer == "meaning":
        lines.insert(0, delimiter.join(["word", "clue", "meaning"]))
    elif code == "header_or_entry":
        lines.insert(at, "word" + ("\t" if delimiter == " " else delimiter) + "clue")
        lines[at + 1 :] = [_with_tab(line, delimiter) for line in lines[at + 1 :]]
    elif code == "heading_or_word" or answer == "phrase":
        lines.insert(0, "word")
    else:
        parts = 1 if answer == "clue" else -1
        joint = ": " if answer == "clue" else "\n"
        for number, line in enumerate(lines):
            if number == at or not (line.startswith("#") or any([s in line for s in _SIGNS])):
                cells = line.strip().split(delimiter if delimiter != " " else None, parts)
                lines[number] = joint.join([cell.strip() for cell in cells if cell.strip()])
    return "\n".join(lines)


def _delimiter(line: str) -> str:
    found = [(line.find(sign) * (sign != "\t"), sign) for sign in "\t|" + COMMAS if sign in line]
    return min(found)[1] if found else " "


def _with_tab(line: str, delimiter: str) -> str:
    """Under a header, only a delimiter parts a word from its clue."""
    found = [(line.find(sign), sign) for sign in _SIGNS + ("=", "  ") if sign in line]
    return line.replace(min(found)[1], "\t", 1) if found and delimiter == " " else line
