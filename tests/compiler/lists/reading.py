"""Reads a list as a build does, with a language's letters and dictionary to go by."""

import functools

from wordkiln.compiler.answers import make_answers
from wordkiln.compiler.language import load_language
from wordkiln.compiler.maker_list import read_answers
from wordkiln.compiler.problems import Problems
from wordkiln.compiler.settings import WordSettings


@functools.cache
def language(code):
    return load_language(code, None, None, Problems())


def reader(folder, *, with_sets=False):
    def read(content, code="en", name="a.txt"):
        """The answers as "word=clue@set" between bars, or the first error."""
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        problems = Problems()
        found = read_answers(folder / name, name, WordSettings(), language(code), problems)
        answers = make_answers(found.entries, language(code), problems, lambda *_: None)
        if problems.errors:
            return str(problems.errors[0])
        texts = ("=".join(filter(None, (a.written, a.clue, a.meaning))) for a in answers)
        sets = (list(answer.sets) if with_sets else [] for answer in answers)
        return "|".join("@".join([text, *names]) for text, names in zip(texts, sets, strict=True))

    return read
