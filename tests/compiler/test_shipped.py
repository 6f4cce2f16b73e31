"""Builds take the shipped words on trust, so they are proved here."""

import pytest

from wordkiln.compiler import shipped
from wordkiln.compiler.language import load_language
from wordkiln.compiler.problems import Problems


@pytest.mark.parametrize("code", ["en", "es", "fr", "pt", "ru", "tr"])
def test_shipped_words_are_playable_as_they_stand(code):
    language = load_language(code, None, None, Problems())
    blocked = shipped.blocked_words(language)
    assert shipped.MAIN_LENGTH in shipped.answer_lengths(language)
    for length in shipped.answer_lengths(language):
        answers = shipped.own_answers(language, length)
        lines = (language.folder / f"answers-{length}.tsv").read_text("utf-8").splitlines()
        assert len(answers) == len(lines)
        assert [
            a.word for a in answers if a.code in blocked or not language.can_type(a.tiles)
        ] == []
        guesses = shipped.own_guesses(language, {length})[length]
        assert language.encode_all(guesses) == (guesses, [])
        assert {len(guess) for guess in guesses} == {length}
