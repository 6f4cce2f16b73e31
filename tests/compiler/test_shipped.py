"""Builds take the shipped words on trust, so they are proved here."""

from datetime import UTC, datetime

import pytest

from tests.compiler.games import Built
from wordkiln.compiler import shipped
from wordkiln.compiler.compile import compile_game, locate
from wordkiln.compiler.language import load_language
from wordkiln.compiler.problems import Problems
from wordkiln.compiler.source import BUILTIN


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


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "mulch ankle clump"),
        ("es", "morse cegar regla"),
        ("fr", "avare essor maree"),
        ("pt", "nacao gelar tropa"),
        ("ru", "брошь босой шитье"),
        ("tr", "kaçış iyice kovan"),
    ],
)
def test_the_built_in_games_days_have_not_moved(code, words):
    """These games have no schedule file: adding or removing an answer moves their players' days."""
    built = Built(
        compile_game(locate(BUILTIN), language=code, now=datetime(2030, 6, 1, tzinfo=UTC))
    )
    days = "2026-01-01", "2027-01-01", "2035-01-01"
    assert [built.days(1, since=day)[0] for day in days] == words.split()
