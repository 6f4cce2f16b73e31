import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.server.school import MAKER_KEY
from tests.server.studio.maker import read
from wordkiln.server.refusal import Refusal
from wordkiln.server.studio.limits import LARGEST_LIST_FILE, MOST_ROWS
from wordkiln.server.studio.questions import Reply
from wordkiln.server.studio.reading import read_upload


@pytest.fixture
def reading(tmp_path):
    def of(content, *replies, name="", language="en"):
        content = content.encode() if isinstance(content, str) else content
        given = [
            Reply(**each) if isinstance(each, dict) else Reply(choice=each) for each in replies
        ]
        return read_upload(tmp_path, content, name, language, given)

    return of


def rows(found):
    assert not found.question, found.question
    return ["|".join(each.model_dump().values()).rstrip("|") for each in found.entries]


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for row in cells:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("", "1. tiger - a cat\r\n2. otter - a swimmer"),
        ("LIST.CSV", "Word;Clue\ntiger;a cat\notter;a swimmer".encode("utf-16")),
        ("a.json", '{"tiger": "a cat", "otter": "a swimmer"}'),
        ("deck.txt", "#separator:tab\n#html:true\ntiger\t<i>a cat</i>\notter\ta swimmer"),
        ("a.xlsx", workbook(A=[["word", "clue"], ["tiger", "a cat"], ["otter", "a swimmer"]])),
        ("../../con:\0.t/xt", "tiger - a cat\notter - a swimmer"),
    ],
    ids=["pasted", "csv", "json", "anki", "xlsx", "odd name"],
)
def test_each_kind_of_list_becomes_rows(reading, tmp_path, name, content):
    assert rows(reading(content, name=name)) == ["tiger|a cat", "otter|a swimmer"]
    assert [path.stem for path in tmp_path.iterdir()] == ["upload"]


@pytest.mark.parametrize(
    ("text", "asked", "first", "second"),
    [
        (
            "cat dog pig\nhen cow fox",
            "one answer, or several",
            ["cat dog pig", "hen cow fox"],
            ["cat", "dog", "pig", "hen", "cow", "fox"],
        ),
        (
            "big,large\nsmall,tiny\nfast,quick",
            'the clue to "big"',
            ["big|large", "small|tiny", "fast|quick"],
            ["big", "large", "small", "tiny", "fast", "quick"],
        ),
        (
            "apple a red fruit\npear a green fruit",
            'the clue to "apple"',
            ["apple|a red fruit", "pear|a green fruit"],
            ["apple a red fruit", "pear a green fruit"],
        ),
        (
            "Animals\ntiger\nzebra\notter",
            "a heading, or a word",
            ["tiger", "zebra", "otter"],
            ["Animals", "tiger", "zebra", "otter"],
        ),
        (
            "Animals\nTiger\nZebra\n\nFruits\nApple\nLemon",
            "a heading, or a word",
            ["Tiger", "Zebra", "Apple", "Lemon"],
            ["Animals", "Tiger", "Zebra", "Fruits", "Apple", "Lemon"],
        ),
        (
            "Topic: Pets\ncat\ndog\nhen",
            "a heading, or a word",
            ["cat", "dog", "hen"],
            ["Topic|Pets", "cat", "dog", "hen"],
        ),
        (
            "Beast\tAbout\ntiger\tcat\notter\tswimmer",
            "name the columns",
            ["tiger|cat", "otter|swimmer"],
            ["Beast|About", "tiger|cat", "otter|swimmer"],
        ),
        (
            "tiger,a cat,with stripes\notter,a swimmer\nzebra,a horse",
            "a meaning, or the end of the clue",
            ["tiger|a cat|with stripes", "otter|a swimmer", "zebra|a horse"],
            ["tiger|a cat, with stripes", "otter|a swimmer", "zebra|a horse"],
        ),
        (
            "word,date\ntiger,03/04/2026\notter,soon",
            "Which day",
            ["tiger|||2026-04-03", "otter|||soon"],
            ["tiger|||2026-03-04", "otter|||soon"],
        ),
    ],
)
def test_each_reply_to_a_question_gives_its_own_reading(reading, text, asked, first, second):
    assert asked in reading(text).question.text
    assert (rows(reading(text, 0)), rows(reading(text, 1))) == (first, second)
    assert reading(text, 2).question


def test_columns_are_given_their_roles(reading):
    text = "a striped cat\ttiger\na river swimmer\totter\na striped horse\tzebra"
    assert reading(text).question.sample[0] == ["a striped cat", "tiger"]
    assert reading(text).question.guess.roles == ["clue", "word"]
    assert reading(text, {"roles": ["clue", ""]}).question
    found = reading(text, {"roles": ["clue", "word"], "has_header": True})
    assert rows(found) == ["otter|a river swimmer", "zebra|a striped horse"]


def test_a_cell_beyond_the_header_is_offered_as_the_rest_of_its_clue(reading):
    text = "word,clue\ntiger,big, and striped\notter,a swimmer"
    guess = reading(text).question.guess.model_dump()
    assert rows(reading(text, guess)) == ["tiger|big, and striped", "otter|a swimmer"]


def test_only_the_sheet_or_array_that_is_chosen_is_read(reading):
    book = workbook(Spellings=[["tiger"], ["otter"]], Marks=[["Amira", 7], ["Ben", 9]])
    assert reading(book, name="a.xlsx").question.choices[:2] == ["Spellings", "Marks"]
    assert rows(reading(book, 0, name="a.xlsx")) == ["tiger", "otter"]
    code = 'PETS = ["cat", "dog"]\nWILD = ["fox", "elk"]'
    assert rows(reading(code, 1, name="a.py")) == ["fox", "elk"]


def test_what_was_left_out_is_told_and_a_row_without_its_word_is_kept(reading):
    found = reading("Big cats\nword,clue,level\ntiger,stripes,x\n,spots,y\nlion,a mane,z")
    assert rows(found) == ["tiger|stripes", "|spots", "lion|a mane"]
    assert found.title == "Big cats"
    assert [(note.text[:14], note.offer) for note in found.notes] == [
        ('"Big cats" was', "add"),
        ("Columns that w", ""),
    ]


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("", " \n", "no words"),
        ("", 'word,clue\ntiger,"a cat\notter,wet', "Line 2"),
        ("", "tiger\n" * (MOST_ROWS + 1), "5,000"),
        ("", "tiger\n" * 100_000, "5,000"),
        ("", "\ufeffhttps://sheets.example/d/abc/edit\n", "a link"),
        ("a.docx", "PK", "cannot be read as a word list"),
        ("a.xlsx", "tiger", "cannot be opened"),
        ("rules.py", "def score(guess, answer): ...", "No list of words"),
        *[(name, "tiger", "not a word list") for name in ("a.css", "a.svg", "a.html", "page.yaml")],
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_list_is_refused_with_the_cause(reading, name, content, told):
    with pytest.raises(Refusal, match=told) as refused:
        reading(content, name=name)
    assert "`" not in refused.value.message


def test_a_list_over_the_limit_is_refused_before_it_is_read(school):
    def unread():
        raise AssertionError("The body was asked for.")
        yield

    size = {"Content-Length": str(LARGEST_LIST_FILE + 1)}
    browser = school.browser(MAKER_KEY)
    assert browser.post("/make/list", content=unread(), headers=size).status_code == 413
    assert school.browser().post("/make/list", content=unread()).status_code == 401
    assert "10 MB" in read(browser, iter([b" " * (LARGEST_LIST_FILE + 1)])).json()["message"]


_PIECES = ["tiger", "Animals", "a red fox", "word", "Week 1", "3/4/2026", "#", '"', " ", " - "]


@given(
    text=st.lists(st.sampled_from([*_PIECES, *",\t:\n\n\n"]), max_size=30).map("".join),
    choice=st.integers(0, 1),
)
def test_any_list_comes_to_rows_or_a_refusal_once_its_questions_have_replies(
    tmp_path_factory, text, choice
):
    folder, replies = tmp_path_factory.getbasetemp(), []
    with suppress(Refusal):
        while asked := (found := read_upload(folder, text.encode(), "", "und", replies)).question:
            replies.append(Reply(choice=choice) if asked.choices else Reply(roles=["word", "clue"]))
            assert len(replies) < 4
        assert found.entries


@pytest.mark.parametrize(
    ("content", "sets"),
    [
        ("Week 1\n1. cat—a pet\n2. hen—a bird\n\nWeek 2:\n1. red—a colour", "Week 1,Week 1,Week 2"),
        ("Spellings\nWeek 1: cat, hen\nWeek 2: red, blue", "Week 1,Week 1,Week 2,Week 2"),
        ("Animals:\ncat\nhen\nColours:\nred\nblue", "Animals,Animals,Colours,Colours"),
        ("Week\tWord\tClue\n1\tcat\ta pet\n2\tred\thot\n2\tblue\tcold", "Week 1,Week 2,Week 2"),
        ("Unit,Word,Clue\nPets,cat,it purrs\nPaint,red,hot\nPaint,blue,cold", "Pets,Paint,Paint"),
        ("Week 3\ncat\nhen", ","),
        ("Week 1\tWeek 2\ncat\tred\nhen\tblue", "Week 1,Week 1,Week 2,Week 2"),
    ],
)
def test_weeks_become_sets(reading, content, sets):
    found = reading(content)
    assert ",".join(each.set for each in found.entries) == sets
    assert any("left out" in note.text for note in found.notes) == (not sets.strip(","))
