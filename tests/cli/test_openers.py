import json

import pytest

from tests.coached import Coached
from tests.games import builtin_game, game_of
from wordkiln.api import openers
from wordkiln.api.openers import SHIPPED, opener_keys, rank_openers, with_openers
from wordkiln.compiler.language.shipped import LANGUAGES
from wordkiln.engine.json_text import to_json


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(openers, "user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


def own_game(count):
    return game_of(" ".join(sorted(builtin_game()["secret"]["answers"].split())[:count]))


def test_the_shipped_openers_are_current():
    """English stands for the coach; tests/languages holds each language's to its lists."""
    game = builtin_game()
    ranked = to_json(rank_openers(game, 5))
    shipped = (LANGUAGES / "en" / SHIPPED).read_text("utf-8")
    assert f'"{opener_keys(game)[5]}":{ranked}' in shipped, "run tools.wordlists openers"


def test_shipped_and_short_lists_need_no_ranking(cache, monkeypatch):
    monkeypatch.delattr(openers, "rank_openers")
    assert sorted(json.loads(with_openers(builtin_game())["parts"]["openers"])) == list("45678")
    assert "openers" not in with_openers(own_game(20))["parts"]


def test_a_makers_openers_are_ranked_once_for_each_list(cache, monkeypatch):
    first = with_openers(own_game(300))
    assert with_openers(own_game(301))["parts"]["openers"] != first["parts"]["openers"]
    monkeypatch.delattr(openers, "rank_openers")
    assert with_openers(own_game(300)) == first


def test_a_damaged_or_unwritable_cache_changes_nothing(cache):
    first = with_openers(own_game(300))
    [kept] = cache.iterdir()
    kept.write_text("[[")
    assert with_openers(own_game(300)) == first
    kept.unlink()
    cache.rmdir()
    cache.write_text("a file in the way")
    assert with_openers(own_game(300)) == first


def test_openers_spare_the_page_work_and_change_no_review(cache):
    seen = []
    for game in (own_game(300), with_openers(own_game(300))):
        page = Coached(game)
        page.guess(page.answers[0]).click("open-review")
        seen.append((page.block("review").text, len(page.last("need")["text"])))
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] > 5 * seen[1][1]
