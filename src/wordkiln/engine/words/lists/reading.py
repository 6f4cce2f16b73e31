"""What came of reading a list."""

from typing import TypeAlias

from wordkiln.engine.words.lists.evidence import Evidence

# A code, a line (from 1; 0 is the whole list), and up to two texts from the list.
Remark: TypeAlias = tuple[str, int, str, str]


class Entry:
    __slots__ = ("cells", "clue", "line", "meaning", "word")

    def __init__(self, line: int, word: str, clue: str, meaning: str, cells: list[str]) -> None:
        self.line = line
        self.word = word
        self.clue = clue
        self.meaning = meaning
        self.cells = cells  # its row, for the other columns


class Reading:
    """While there are `questions`, the entries are no more than a guess. Their codes:

    empty            there are no words; a text is the only row, which looks like a header
    too_many         there are more entries than the limit
    word_or_clue     is the first text another word, or the clue to the second?
    phrase_or_words  is the text one answer, or several?
    heading_or_word  is the text a heading? The second is what follows it on its line
    header_or_entry  does the row, given as text, name the columns?
    which_column     which column holds the words?
    meaning_or_clue  is the text a meaning, or the end of a clue that has a comma?
    extra_cell       the text stands beyond the header's last column
    no_word          the text is a clue or meaning with no word
    open_quote       a cell's quotation mark is never closed
    missing_column   no header has the text, which is one of `names`; the second is the top row

    The codes of `left_out`:

    heading, header, above_header   the text is not a word
    total                           the text is a last row such as "Total 12"
    affix                           the text is part of a word, as "-tanga" is
    marks, counts                   bullets or numbers before the words, or counts after them
    aside                           the second text, such as "(n.)", is no part of the first
    column, numbers                 the column of that name or letter is not used; the second text
                                    names a column that has its role
    row                             a row with no word, clue or meaning
    """

    def __init__(
        self, evidence: Evidence, limit: int, names: dict[str, str], is_table: bool
    ) -> None:
        self.evidence = evidence
        self.limit = limit
        self.names = names
        self.rows: list[tuple[int, list[str]]] = []  # as they were cut, to answer a question with
        self.entries: list[Entry] = []
        self.questions: list[Remark] = []
        self.left_out: list[Remark] = []
        self.doubtful: list[Entry] = []  # read as words, though they might be headings
        self.is_table = is_table  # whether it was saved as one, whatever it holds
        self.layout = "sheet"  # or "table", for delimited text, or "lines"
        self.delimiter = ""  # of a table
        self.header: list[str] = []
        self.header_line = 0
        self.columns: dict[str, int] = {}  # by role
        self.first_column = 0  # where a sheet that is read as lines has them
        self.marked: set[int] = set()  # the lines that began with a bullet or a number
        self.stressed: set[int] = set()  # those in bold, merged across, or above a table's rule

    def ask(self, code: str, line: int, text: str = "", other: str = "") -> None:
        self.questions.append((code, line, text, other))

    def leave_out(self, code: str, line: int, text: str = "", other: str = "") -> None:
        self.left_out.append((code, line, text, other))
