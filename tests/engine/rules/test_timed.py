from tests.games import builtin_game
from tests.headless import Headless

MISSES = ["fuzzy", "books", "cooks", "looks", "hooks"]


def start(**options):
    return Headless(builtin_game(), address="timed", **options)


def test_a_new_word_follows_each_that_is_solved_or_missed():
    game = start()
    first, second, third, *_ = game.answers
    assert (game.guess("fuzzy", first).rows(), game.status) == ([], first.upper() + " is right")
    assert game.key_mark("z") is None
    assert game.guess(*MISSES, first).status == "The word was " + second.upper()
    assert game.guess(third).block("caption").text == "Timed · 2 words"
    assert len(set(game.answers)) == 60


def test_a_summary_of_every_word_takes_the_place_of_the_board():
    game = start()
    first, second, *_ = game.answers
    [summary] = game.guess(first).wait(180).texts("cover")
    assert summary.startswith(f"You solved 1 word.{first}1/6")
    assert summary.endswith("+100 points")
    assert (second in summary, "X/6" in summary) == (True, False)
    assert game.last("announce")["text"] == "You solved 1 word."


def test_another_tab_follows_to_the_end():
    game = start()
    first, second, *_ = game.answers
    game.guess(first)
    other = start(store=game.store, seed=2)
    other.guess(second)
    game.sweep()
    assert (game.block("caption").text, game.status) == ("Timed · 2 words", "")
    other.wait(181)
    game.sweep()
    assert game.texts("cover")[0].startswith("You solved 2 words.")


def test_a_reload_does_not_stop_the_clock():
    game = start()
    first, second, *_ = game.answers
    game.guess(first, "fuzzy")
    again = start(store=game.store, seed=2)
    again._now = game._now
    again.wait(100)
    assert (again.rows(), again.texts("timer")) == (["FUZZY"], ["1:20"])
    assert again.wait(81).guess(second).texts("cover")[0].startswith("You solved 1 word.")
    assert again.block("points").text == "Points 100 · Best 100"


def test_a_round_that_ran_out_while_away_has_statistics_and_sharing():
    game = start()
    first, second, *_ = game.answers
    game.guess("fuzzy", first, second, "fuzzy")
    later = start(store=game.store, today="2026-01-02", seed=2)
    assert later.shared().splitlines()[:4] == [
        "Wordkiln · Timed · 2 words",
        "",
        "🟩🟩🟩🟩🟩 2/6",
        "🟩🟩🟩🟩🟩 1/6",
    ]
    assert "Played1Best2Average2.0" in later.click("open-statistics").block("statistics").text


def test_a_round_that_runs_out_in_another_mode_counts_then_and_shows_its_end_once():
    game = start()
    game.guess(game.answers[0])
    game.send("address", address="practice")
    assert game.wait(170).block("points").text == "Points 0 · Best 0"
    assert game.wait(20).block("points").text == "Points 100 · Best 100"
    game.send("address", address="timed")
    assert game.texts("cover")[0].startswith("You solved 1 word.")
    assert start(store=game.store, seed=2).texts("cover") == []


def test_a_round_that_ran_out_between_visits_counts_in_any_mode():
    game = start()
    game.guess(game.answers[0])
    later = Headless(builtin_game(), game.store, "2026-01-02", seed=2)
    assert later.block("points").text == "Points 0 · Best 100"
