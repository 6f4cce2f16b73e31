from datetime import UTC, datetime

import pytest

from tests.compiler.games import SMALL_PAGE, Built, Folder
from wordkiln.compiler import answers, dictionaries
from wordkiln.compiler.compile import compile_game, locate
from wordkiln.compiler.source import BUILTIN
from wordkiln.engine.words.typed_row import TypedRow

NOW = datetime(2026, 9, 1, tzinfo=UTC)
TWENTY = (
    "cell, gene, xylem, enzyme, nucleus, osmosis, vacuole, membrane, cell wall, cytoplasm, "
    "organelle, chromosome, eukaryote, chloroplast, respiration, mitochondria, chlorophyll, "
    "transpiration, fertilisation, photosynthesis"
)
GUESSES = (
    "lamp house planet teacher elephant beautiful strawberry grandmother refrigerator "
    "international responsibility"
)


@pytest.fixture
def game(tmp_path):
    return Folder(tmp_path)


def numbered(count):
    return [f"abc{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(count)]


def test_each_of_twenty_mixed_words_can_be_typed_and_is_accepted(game):
    built = game.build(*TWENTY.split(", "))
    assert built.days(20) == TWENTY.replace(" ", "").split(",")
    for word in built.days(20):
        entry = TypedRow(built.alphabet, len(word))
        entry.type(word)
        assert entry.tiles == list(word)
        assert built.accepts(word)
    for guess in GUESSES.split():
        assert built.accepts(guess)
        assert built.accepts("z" * len(guess)) is False


@pytest.mark.parametrize("text", ["Tiger", "tiger ", "TIGER\r\n", "\ufeffTiger \r\n"])
def test_case_spaces_and_byte_order_marks_leave_the_word_tiger(game, text):
    game.write("words.csv", text)
    built = game.build()
    assert [answer.word for answer in built.compiled.answers] == built.days(1) == ["tiger"]


def test_false_null_and_no_are_words_in_the_schedule_too(game):
    game.build("false", "null", "no")
    assert game.build("tiger", day=2).days(3) == ["false", "null", "no"]


def test_an_answer_that_the_dictionary_lacks_is_accepted(game):
    assert game.build("zorbl").accepts("zorbl")


def test_all_mistakes_are_reported_together_with_their_lines(game):
    game.configure("trys: 5\ntheme: klin")
    built = game.build("tiger", "niños", "a", "x" * 21, "r2d2")
    assert built.game is None and built.update is None
    for expected in (
        'words.csv:3: "niños" has the letter "ñ", which English lacks',
        'words.csv:4: "a" would take 1 tile,',
        "would take 21 tiles",
        'words.csv:6: "r2d2"',
        'game.yaml:4: unknown key "trys". Did you mean "tries"?',
        "game.yaml:5:",
    ):
        assert expected in built.told("error")


def test_the_true_spelling_is_kept_for_display(game):
    built = game.build("Cell wall,Outside,A rigid layer", "café", "o'clock", "tiger")
    assert built.notes("cellwall") == ("Cell wall", "Outside", "A rigid layer")
    assert [built.notes(word)[0] for word in ("cafe", "oclock")] == ["café", "o'clock"]
    assert "notes-5" not in built.parts


def test_a_bar_splits_tiles_and_survives_the_schedule(game):
    game.configure("language: cy")
    assert game.build("dan|gos").notes("dan|gos")[0] == "dangos"
    assert len(game.build("llaeth", day=3).secret["days"].split()[0]) == 6


def test_case_follows_the_language(game):
    game.configure("language: tr")
    assert [each.word for each in game.build("ILIK", "İNCİR").compiled.answers] == ["ılık", "incir"]


def test_repeats_merge_with_their_clues_and_dates(game):
    built = game.build("bank,For money,,2026-09-02", "tiger", "BANK,By a river,Land,2026-09-03")
    assert built.notes("bank") == ("bank", "For money; By a river", "Land")
    assert built.days(3) == ["tiger", "bank", "bank"]
    assert 'words.csv:4: "BANK" repeats "bank" (words.csv:2)' in built.told("note")


def test_a_blocked_word_is_pointed_out_and_kept(game):
    built = game.build("tiger", "Bitch")
    assert 'words.csv:3: "Bitch" may offend' in built.told("warning")
    assert built.days(2)[1] == "bitch"


def test_only_the_lengths_in_use_get_a_dictionary(game):
    built = game.build("cell", "gene", "nucleus", "ox")
    assert built.data["length"] == 4
    assert [name for name in built.parts if "dict" in name] == ["dictionary-4", "dictionary-7"]
    assert built.accepts("zz") is None
    assert "no words of 2 tiles, so any letters are accepted" in built.told("note")


def test_a_makers_guesses_replace_the_dictionary(game):
    game.configure(words="answers: words.csv, guesses: more.txt")
    game.write("more.txt", "Zorbl\nélève\nr2d2\nplanet\n")
    built = game.build("tiger", "cell")
    assert built.parts["dictionary-5"] == " eleve tiger zorbl "
    assert built.accepts("zzzz") is None
    assert "more.txt:3: 1 of the 4 guesses cannot be spelt" in built.told("warning")


def test_guesses_in_another_language_are_an_error(game):
    game.configure(words="answers: words.csv, guesses: more.txt")
    game.write("more.txt", "книга\nкошка\n")
    assert "Check `language`" in game.build("tiger").told("error")


def test_changed_letters_recode_the_shipped_dictionary(game):
    game.configure("language: {code: en, letters: [th]}")
    built = game.build("thing")
    assert built.data["length"] == 4
    assert built.accepts("other") and built.accepts("lamp")


@pytest.mark.parametrize(
    ("words", "word", "credited"),
    [
        ("answers: words.csv", "tiger", True),
        ("answers: words.csv", "ox", False),
        ("answers: words.csv, guesses: any", "tiger", False),
        ("answers: words.csv, guesses: words.csv", "tiger", False),
        ("guesses: any", "tiger", True),
    ],
)
def test_credits_are_for_data_that_is_used(game, words, word, credited):
    game.configure(words=words)
    assert ("credits" in game.build(word).data["parts"]) == credited


def test_a_language_without_answers_asks_for_a_list(game):
    game.configure("language: ja", words="")
    assert "game.yaml:4: Wordkiln has no answers of its own for Japanese" in game.build().told(
        "error"
    )


@pytest.mark.parametrize(
    ("count", "extra"), [(19, "lie"), (20, "boards lie timed"), (50, "boards adversary lie timed")]
)
def test_modes_follow_the_list(game, count, extra):
    modes = game.build(*numbered(count), "cell").data["modes"]
    assert modes == ["daily", "practice", "archive", *extra.split(), "make"]


def test_a_game_with_no_daily_has_no_schedule(game):
    game.configure("modes: [practice]")
    built = game.build("tiger")
    assert (built.secret["answers"], built.update) == ("tiger", None)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("modes: [daily, boards]", '"boards" needs at least 20 answers of one length'),
        ("modes: [daily, lengths]", '"lengths" needs the language\'s own answers'),
        ("modes: [practice, archive]", '"archive" needs the mode "daily"'),
        ("modes: [make]", 'needs "daily" or "practice"'),
        ("modes: [daly]", 'Did you mean "daily"?'),
        ("tries: 0", "`tries` must be"),
        ("tries: true", "`tries` must be a whole number"),
        ("id: my game", "`id` may hold"),
        ("url: javascript:go()", "`url` must be"),
        ("daily: {timezone: Europe/Londn}", 'Did you mean "Europe/London"?'),
        ("daily: {start: 0}", "`daily.start` must be a date"),
        ("daily: {start: 01/09/2026}", "`daily.start` must be a date"),
        ("daily: {start: 1026-09-01}", "in the years 2000 to 2099"),
        ("words: {answers: word.csv}", 'no file "word.csv". Did you mean "words.csv"?'),
        ("words: {answers: ../words.csv}", "outside the game folder"),
        ("words: {guesses: dictonary}", 'Did you mean "dictionary"?'),
        ("words: words.csv", "`words` must be"),
        ("language: 5", "`language`"),
        ("language: [en]", "`language`"),
        ("theme: [kiln]", "theme"),
        ("text: hello", "`text` must be a mapping"),
    ],
)
def test_a_bad_setting_is_named_with_its_line(game, setting, message):
    words = "" if setting.startswith("words") else "words: {answers: words.csv}"
    game.write("game.yaml", f"{setting}\n{words}\n{SMALL_PAGE}")
    [error] = game.build("tiger").told("error").splitlines()
    assert error.startswith("game.yaml:1: ")
    assert message in error


def test_a_time_zone_is_passed_on_by_its_proper_name(game):
    game.write("game.yaml", f"daily: {{timezone: europe/london}}\n{SMALL_PAGE}")
    assert game.build().data["daily"]["timezone"] == "Europe/London"


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_published_address_is_that_of_a_folder(game, ending):
    game.configure(f"url: https://example.org/cells{ending}")
    assert game.build("tiger").game["look"]["url"] == "https://example.org/cells/"


def test_a_page_that_plays_no_word_game_ships_no_words(game):
    game.write("game.yaml", "page: {blocks: [{type: Text}]}")
    built = game.build()
    assert (built.secret["answers"], built.parts, built.update) == ("", {}, None)


def test_lists_over_the_limits_are_refused(game, monkeypatch):
    monkeypatch.setattr(answers, "MAX_ANSWERS", 3)
    monkeypatch.setattr(dictionaries, "MAX_GUESSES", 2)
    game.configure(words="answers: words.csv, guesses: words.csv")
    assert "the limit is 3 answers" in game.build(*numbered(4)).told("error")
    assert "the limit is 2." in game.build(*numbered(3)).told("error")


def test_a_game_is_found_by_folder_file_or_list(game, monkeypatch):
    assert locate(game.path) == locate(game.path / "game.yaml")
    assert locate(game.path / "words.csv").kind == "list"
    monkeypatch.chdir(game.path)
    assert locate(None) == locate(game.path)
    (game.path / "game.yaml").unlink()
    assert locate(None).kind == "builtin"
    assert "wordkiln new" in game.build().told("error")


def test_a_bare_list_needs_no_folder(game):
    game.write("cell_biology.txt", TWENTY)
    built = Built(compile_game(locate(game.path / "cell_biology.txt"), now=NOW))
    assert (built.data["title"], built.update) == ("Cell biology", None)
    assert len(set(built.days(20))) == 20


def test_the_built_in_game_has_every_mode():
    built = Built(compile_game(locate(BUILTIN), now=NOW))
    assert (built.data["id"], built.update, built.told("warning")) == ("wordkiln", None, "")
    assert len(built.data["modes"]) == 9
    assert built.data["other_lengths"] == [4, 6, 7, 8]
    assert built.notes(built.days(1)[0])[2]
