"""The making of a language's lists, from a small dictionary."""

import pytest

from tools.wordlists import cache, making, sources
from tools.wordlists.notice import notice
from tools.wordlists.recipe import Words

RECIPE = "sources: [{hunspell: small, debian: small}]\ncredit: By someone.\nlicence: "
RULES = "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\nPFX P Y 1\nPFX P 0 l ."
STEMS = "passe passé chat/S merde cœur Lille l'eau xviiᵉ"


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "DICTIONARIES", tmp_path)
    monkeypatch.setattr(sources, "version_of", lambda _: "1")
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")
    monkeypatch.setattr(making, "FEWEST_ANSWERS", 1)

    def written(code="fr", stems=STEMS, licence="MPL-2.0", **lists):
        (tmp_path / "small.aff").write_text(RULES)
        (tmp_path / "small.dic").write_text("\n".join(["9", *stems.split()]), "utf-8")
        (tmp_path / code).mkdir()
        (tmp_path / code / "recipe.yaml").write_text(RECIPE + licence)
        words = Words(code, tmp_path, tmp_path)
        for name, listed in lists.items():
            words.write(name, listed.split())
        return words

    return written


def guesses(words):
    making.make_lists(words)
    return (words.folder / "guesses-5.txt").read_text("utf-8").split()


def test_guesses_are_folded_forms_without_names_or_joined_words(recipe):
    words = recipe(answers="cœur", added="vélos", removed="merde")
    assert guesses(words) == ["chats", "coeur", "passe", "velos"]


def test_only_a_form_with_a_particle_must_have_been_met(recipe, monkeypatch):
    monkeypatch.setattr(making, "frequency_in", lambda _: {"lchat": 1e-6}.get)
    words = recipe(
        stems="passe chat/SP ours/P roi/SP", licence="MPL-2.0\nparticles: true", answers="passe"
    )
    assert guesses(words) == ["chats", "lchat", "passe"]


def test_a_bar_is_kept_where_two_tiles_would_be_read_as_one(recipe):
    words = recipe("cy", "llygad", answers="llygad", added="tan|gi")
    assert guesses(words) == ["llygad", "tan|gi"]


def test_every_fault_is_reported_and_nothing_is_written(recipe):
    words = recipe(
        answers="passe passé merde zzzzz", blocked="merde", added="chat", removed="lille"
    )
    with pytest.raises(SystemExit) as refusal:
        making.make_lists(words)
    faults = [line.rpartition(": ")[2] for line in str(refusal.value).splitlines()]
    assert faults == ["zzzzz", "passe passé", "merde", "chat", "lille"]
    assert not (words.folder / "guesses-5.txt").exists()


def test_put_keeps_the_good_words_and_names_the_others(recipe):
    words = recipe(answers="passe")
    told = making.put(words, "answers", ["CŒUR", "passé", "lille"])
    assert words.read("answers") == {"cœur", "passe"}
    assert "passé" in told and "lille" in told


@pytest.mark.parametrize("licence", ["CC-BY-NC-4.0", "GPL-2.0", "BSD-3-Clause"])
def test_a_licence_that_is_non_commercial_vague_or_unquoted_is_refused(recipe, licence):
    with pytest.raises(SystemExit):
        notice(recipe(licence=licence))
