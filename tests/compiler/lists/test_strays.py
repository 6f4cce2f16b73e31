"""What stands in a list and is no answer: titles, labels, greetings, affixes, a bare header."""

from datetime import UTC, datetime

import pytest

from tests.compiler.lists.reading import reader
from wordkiln.compiler.compile import compile_game, locate
from wordkiln.compiler.lists.copy import as_workbook


@pytest.fixture
def read(tmp_path):
    return reader(tmp_path, with_sets=True)


@pytest.mark.parametrize(
    ("code", "title", "rest"),
    [
        ("en", "Ancient Egypt", "pharaoh\npyramid\nmummy"),
        ("en", "Ancient Egypt", "Pharaoh\nPyramid\nMummy"),
        ("en", "Ancient Egypt", "pharaoh\nRiver Nile\nmummy\nsphinx"),
        ("en", "Ancient Egypt", "pharaoh, pyramid, mummy"),
        ("en", "Weather", "rain\nsnow\nhail"),
        ("en", "Weather", "Rain: wet\nSnow: white\nHail: hard"),
        ("en", "Space", "comet\nMars\nmoon\nstar"),
        ("en", "Science: Forces", "push\npull\ngravity"),
        ("de", "Im Wald", "Fuchs\nEiche\nPilz"),
        ("he", "מילים להכתבה", "שלום\nילדה\nספר"),
    ],
)
def test_a_first_line_unlike_the_rest_is_asked_about(read, code, title, rest):
    assert read(f"{title}\n{rest}", code).startswith(f'a.txt:1: is "{title}" a heading')
    assert read(f"# {title}\n{rest}", code) == read(rest, code)
    assert read(f"word\n{title}\n{rest}", code).startswith(title.replace(": ", "=") + "|")


def test_so_is_the_second_line_of_a_title(read):
    assert 'is "The Romans" a heading' in read("Year 4 Autumn\nThe Romans\nlegion\nvilla\nforum")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "cell wall|nucleus|osmosis|enzyme"),
        ("en", "New Zealand|France|South Africa|Peru"),
        ("en", "February|because|Wednesday|friend"),
        ("en", "Africa|apple|bread|cat|dog|egg|fish"),
        ("de", "Hund|laufen|schlafen|müde"),
    ],
)
def test_a_first_line_that_belongs_is_a_word(read, code, words):
    assert read(words.replace("|", "\n"), code) == words


def test_a_game_that_has_dealt_its_first_line_keeps_building(tmp_path):
    def build(words):
        (tmp_path / "words.txt").write_text(words)
        return compile_game(locate(tmp_path), now=datetime(2026, 9, 1, tzinfo=UTC))

    (tmp_path / "game.yaml").write_text(
        "title: Trip\nwords: {answers: words.txt, guesses: any}\ndaily: {start: 2026-09-01}"
    )
    words = "New York\ntaxi\nsubway\nbagel"
    assert not build(words).game
    (tmp_path / "schedule.txt").write_text(build("word\n" + words).schedule_update.text)
    compiled = build(words)
    assert compiled.game
    assert [answer.written for answer in compiled.answers] == words.split("\n")


@pytest.mark.parametrize(
    ("code", "text", "answers"),
    [
        ("en", "Hi all,\n\ncat\ndog\nhen\n\nThanks,\nMrs Patel", "cat|dog|hen"),
        ("en", "cat\ndog\nhen\n\nGood luck!", "cat|dog|hen"),
        ("en", "1. Home\ncat\ndog\n2. Farm\npig\nhen", "cat|dog|pig|hen"),
        ("en", "Farm Life\nWeek 1\npig\nhen", "pig|hen"),
        ("en", "cat\ndog\nPage 1 of 2\npig\nPage 2 of 2\nhen\nox", "cat|dog|pig|hen|ox"),
        ("he", "חיות בית\nכלב\nחתול\n\nכלי כתיבה\nעט\nמחק", "כלב|חתול|עט|מחק"),
        ("he", "א. כלב\nב. חתול", "כלב|חתול"),
        ("ja", "【どうぶつ】\nねこ\nいぬ", "ねこ|いぬ"),
        ("es", "1º bola\n2º casa", "bola|casa"),
        ("hu", "1. nap\n2. hét\n3. év", "nap|hét|év"),
        (
            "de",
            "der\tHund\tdog\ndie\tKatze\tcat\ndas\tPferd\thorse",
            "Hund=dog|Katze=cat|Pferd=horse",
        ),
        ("de", "Haus, das, ¨-er - house\nKatze, f. - cat", "Haus=house|Katze=cat"),
        ("fr", "grand, e - tall\nvert, -e - green", "grand=tall|vert=green"),
        ("cy", "ceffyl (eg) ceffylau - horse\nci (eg) - dog", "ceffyl=horse|ci=dog"),
    ],
)
def test_what_surrounds_the_words_is_left_out(read, code, text, answers):
    assert read(text, code) == answers


def test_a_bonus_word_is_not_taken_for_a_clue(read):
    assert 'a.txt:4: is "Bonus" a heading' in read("1. cat\n2. dog\n3. hen\nBonus: giraffe")


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("kai - food\n-tanga - suffix\nwhaka- - prefix\nwhare - house", "kai=food|whare=house"),
        ("word,meaning\n-tanga,suffix\nkai,food\nwhaka-,prefix", "kai=food"),
        ("aroha\n-tanga\nwhare", "aroha|whare"),
        ("-tanga - suffix\n-hanga - suffix\nkai - food", "kai=food"),
        ("- aroha\n- -tanga\n- whare", "aroha|whare"),
        ("-cat\n-dog\n-hen\npig", "cat|dog|hen|pig"),
        ("cat\ndog\nhen\n-tiger", "cat|dog|hen|tiger"),
        ("cat\ndog\nhen\n-pig\n-cow", "cat|dog|hen|pig|cow"),
        ("-ful\n-less\nun-", "-ful|-less|un-"),
    ],
)
def test_an_affix_is_no_answer_and_a_dash_may_be_a_bullet(read, text, answers):
    assert read(text) == answers


@pytest.mark.parametrize(
    "row", ["Kupu,Whakamarama", "foo,bar", "Animal,Habitat,Diet", "name,level,topic,notes"]
)
def test_a_table_with_only_a_header_has_no_words(read, row):
    assert "is the only row" in read(row + "\n", name="a.csv")
    if row[0].isupper():
        assert "is the only row" in read(as_workbook([row.split(",")]), name="a.xlsx")


def test_nor_has_one_with_only_labels(read):
    assert "the list has no words" in read("Week 1,Week 2\n", name="a.csv")


@pytest.mark.parametrize("row", ["tiger,zebra,otter", "Tiger,Zebra,Otter,Horse"])
def test_a_row_of_words_is_still_a_list(read, row):
    assert read(row, name="a.csv") == row.replace(",", "|")


@pytest.mark.parametrize(
    "rows",
    [
        "Week 1,Week 2/cat,pig/dog,hen",
        "Spellings//Week 1,,Week 2/cat,,pig/dog,,hen",
        "No.,Week 1,Week 2/1,cat,pig/2,dog,hen",
        "Week 1,Week 2,Notes/cat,pig,easy ones/dog,hen",
        "Week 1,,Week 2/1,cat,1,pig/2,dog,2,hen",
        "Week 1,Week 2/1. cat,1. pig/2. dog,2. hen",
        "Week 1,Week 2/Words,Words/cat,pig/dog,hen",
        "Week 1,,Week 2/cat,dog,pig,hen",
        "Week 1,cat/Week 1,dog/Week 2,pig/Week 2,hen",
        "Week 1/cat/dog/Week 2/pig/hen",
    ],
)
def test_weeks_make_sets_however_they_are_laid_out(read, rows):
    answers = "cat@Week 1|dog@Week 1|pig@Week 2|hen@Week 2"
    lines = rows.split("/")
    assert read("\n".join(lines), name="a.csv") == answers
    assert read("\n".join(lines).replace(",", "\t")) == answers
    if "Notes" in rows:  # Pasted, with no file's name to say that it is a table.
        assert read("\n".join(lines)) == answers
    assert read(as_workbook([line.split(",") for line in lines]), name="a.xlsx") == answers


@pytest.mark.parametrize(
    ("code", "text", "answers"),
    [
        ("en", "Week 1,,Week 2\ncat,a pet,hen,a bird", "cat=a pet@Week 1|hen=a bird@Week 2"),
        ("en", "Wk 1,,Wk 2\nHint,Word,Hint,Word\npet,cat,egg,hen", "cat=pet@Wk 1|hen=egg@Wk 2"),
        ("en", "Wk 1,Clue,Wk 2,Clue\ncat,pet,hen,egg", "cat=pet@Wk 1|hen=egg@Wk 2"),
        ("en", "Wk 1,Wk 2\nox,cat\nWk 3,Wk 4\nhen,pig", "ox@Wk 1|cat@Wk 2|hen@Wk 3|pig@Wk 4"),
        ("en", "Set A,ox,cat,dog\nSet B,hen,pig,cow",
         "ox@Set A|cat@Set A|dog@Set A|hen@Set B|pig@Set B|cow@Set B"),
        ("hu", "1. hét\nalma\nkörte\n2. hét\negér", "alma@1. hét|körte@1. hét|egér@2. hét"),
        ("fr", "Liste n°1;Liste n°2\nchat;pomme", "chat@Liste n°1|pomme@Liste n°2"),
        ("fa", "درس ۱\nکتاب\nباران\nدرس ۲\nدرخت", "کتاب@درس ۱|باران@درس ۱|درخت@درس ۲"),
        ("en", "Box 7\ncat\ndog\nBox 8\nhen", "cat@Box 7|dog@Box 7|hen@Box 8"),
    ],
)  # fmt: skip
def test_labels_of_any_shape_and_language_make_sets(read, code, text, answers):
    assert read(text, code, "a.csv") == answers


def test_numbered_names_that_do_not_count_up_are_no_labels(read):
    assert '"Apollo 13" has "1"' in read("Apollo 11\nmoon\nApollo 13\nrocket")
