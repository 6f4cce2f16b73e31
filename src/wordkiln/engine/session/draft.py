"""The puzzle that is being made. It outlasts its dialog."""

from wordkiln.engine.records.made_puzzles import MadePuzzle, MadePuzzles
from wordkiln.engine.referee.links import MOST_WORDS, check_entry
from wordkiln.engine.referee.requests import Refused
from wordkiln.engine.referee.word_series import Entry, Terms
from wordkiln.engine.session.visit import Visit
from wordkiln.engine.words.lists import read_text
from wordkiln.engine.words.lists.answering import answers_to
from wordkiln.engine.words.lists.evidence import Evidence
from wordkiln.engine.words.lists.reading import Remark

LONGEST_TEXT = 30_000  # characters; above the most words with the longest clues and meanings


class Draft:
    def __init__(self, visit: Visit) -> None:
        self._book = visit.book
        self.remembered = MadePuzzles(visit.store)
        self.text = ""
        self.terms = Terms()
        self.shows_terms = False
        self.made: MadePuzzle | None = None  # while there is one, its link takes the form's place
        # What the form shows of the text, which lags behind while a long one is being typed.
        self.text_read = ""
        self.entries: list[Entry] = []
        self.faults: list[str] = []
        self.question: Remark | None = None
        self.answers: tuple[str, ...] = ()  # those that the question can be given
        self.left_out: list[Remark] = []
        self.doubtful: list[str] = []

    def read(self) -> None:
        text, book = self.text, self._book
        self.text_read, self.question, self.answers = text, None, ()
        self.entries, self.faults, self.left_out, self.doubtful = [], [], [], []
        if len(text) > LONGEST_TEXT:
            self.question = ("too_many", 0, "", "")
        elif text.strip():
            evidence = Evidence(book.game["language"]["code"], book.alphabet)
            reading = read_text(text, evidence, MOST_WORDS)
            self.left_out = reading.left_out
            self.doubtful = [entry.word for entry in reading.doubtful]
            if len(reading.header) == 1 and text.split() == reading.header:
                self.entries, self.left_out = [(text.strip(), "", "")], []  # the word "word"
            elif reading.questions:
                self.question, self.answers = reading.questions[0], answers_to(reading)
            else:
                self.entries = [(each.word, each.clue, each.meaning) for each in reading.entries]
        for word, clue, meaning in self.entries:
            try:
                check_entry(word, clue, meaning, book.alphabet)
            except Refused as refusal:
                self.faults.append(book.text.say(refusal.args[0], **refusal.args[1]))


def draft_of(visit: Visit) -> Draft:
    draft: Draft = visit.draft or Draft(visit)
    visit.draft = draft
    return draft
