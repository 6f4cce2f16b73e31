import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.compiler.lists import files, read_list
from wordkiln.compiler.lists.evidence import ListEvidence
from wordkiln.compiler.problems import Problems


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")

    def read(content, name="words.txt", language="en"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        problems = Problems()
        listed = read_list(folder / name, name, problems, ListEvidence(language)).entries
        return listed, [f"{problem.severity} {problem}" for problem in problems.all]

    return read


def words(listed):
    return [entry.word for entry in listed]


@pytest.mark.parametrize("name", ["words.txt", "words.csv", "words.tsv", "words"])
@pytest.mark.parametrize(
    "text",
    [
        "false\nnull\nno\ncell wall",
        "\ufefffalse \r\n null\r\nno\xa0\r\ncell  wall\r\n",
        "false\rnull\rno\rcell wall\r",
        "\n\nfalse\n\nnull\n\n\nno\ncell wall\n\n",
        "false, null, no, cell wall\n",
        "false;null;no;cell wall;\n",
        "false\tnull\tno\tcell wall\n",
        '"false"\n"null"\n"no"\n"cell wall"\n',
        "# Week 1\nfalse\nnu\u200bll\n# Week 2\nno\ncell wall\n",
        "```csv\nfalse\nnull\nno\ncell wall\n```\n",
    ],
)
def test_untidy_lists_read_like_clean_ones(read, name, text):
    listed, told = read(text, name)
    assert (words(listed), told) == (["false", "null", "no", "cell wall"], [])


def test_words_between_commas_keep_their_lines(read):
    listed, _ = read("maple, tiger,\n\ncloud, cell wall, bread")
    assert [(entry.word, entry.place.line) for entry in listed] == [
        ("maple", 1), ("tiger", 1), ("cloud", 3), ("cell wall", 3), ("bread", 3),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("language", "page", "listed"),
    [
        ("en", "cp1252", ["café"]),
        ("fr", "cp1252", ["élève", "cœur", "été"]),
        ("es", "cp1252", ["niño", "árbol"]),
        ("de", "cp1252", ["größe", "grüße"]),
        ("pl", "cp1250", ["żółty", "łąka"]),
        ("tr", "cp1254", ["sınır", "İNCİR"]),
        ("ru", "cp1251", ["ёжик", "книга"]),
        ("el", "cp1253", ["σκάλα", "λόγος"]),
        ("ja", "cp932", ["さくら", "ねこ"]),
    ],
)
def test_encodings_of_excel_and_notepad(read, language, page, listed):
    text = "\r\n".join(listed)
    big_endian = f"\ufeff{text}".encode("utf-16-be")
    for content in (*(text.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16")), big_endian):
        found, told = read(content, language=language)
        assert (words(found), told) == (listed, [])
    found, [note] = read(text.encode(page), language=language)
    assert words(found) == listed
    assert f'read as {page}, giving "{listed[0]}"' in note


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'word,clue,meaning\ntiger,"Big, striped",A cat\nmaple,,\n'),
        ("a.txt", 'word,clue,meaning\ntiger,"Big, striped",A cat\nmaple\n'),
        ("a.csv", "Definition ; HINT ; Term:\nA cat;Big, striped;tiger\n;;\n;;maple\n"),
        ("a.csv", "sep=;\nword;clue;meaning\ntiger;Big, striped;A cat\nmaple;;\n"),
        ("a.csv", 'word, clue, meaning\ntiger, "Big,\nstriped" , A cat\nmaple'),
        ("a.tsv", "Word\tClue (optional)\tMeaning\ntiger\tBig, striped\tA cat\nmaple\n"),
        ("a.csv", "Animals, trees;;\n\nword;clue;meaning\ntiger;Big, striped;A cat\nmaple;;\n"),
        ("a.csv", "Vocabulary\nword;clue;meaning\ntiger;Big, striped;A cat\nmaple;;\n"),
        ("a.csv", "#;word;clue;meaning\n1;tiger;Big, striped;A cat\n2;maple;;\n"),
        ("a.csv", "Animal;Clue;Meaning\ntiger;Big, striped;A cat\nmaple\n"),
        ("a.csv", "word;clue;meaning\ntiger;Big, striped;A cat\nword;clue;meaning\nmaple\n"),
        ("a.csv", "tiger;Big, striped;A cat\nmaple\n"),
        ("a.csv", "1;tiger;Big, striped;A cat\n2;maple\n"),
        ("a.txt", "tiger\tBig, striped\tA cat\nmaple\n"),
    ],
)
def test_tables_of_every_shape_give_the_same_entries(read, name, text):
    listed, told = read(text, name)
    assert [entry[:3] for entry in listed] == [
        ("tiger", "Big, striped", "A cat"),
        ("maple", "", ""),
    ]
    assert not [problem for problem in told if problem.startswith("error")]


@pytest.mark.parametrize(
    ("name", "text", "left_out"),
    [
        ("a.txt", "Words\ntiger\nmaple\ncloud", "Words"),
        ("a.txt", "Week 3 spellings\ntiger\nmaple\ncloud", "Week 3 spellings"),
        ("a.txt", "Cell biology\n\ntiger\nmaple\ncloud", "Cell biology"),
        ("a.txt", "Animals:\ntiger, maple, cloud", "Animals:"),
        ("a.csv", "Animals\n\nword\ntiger\nmaple\ncloud", "Animals"),
        ("a.csv", "Animals\nword\ntiger\nmaple\ncloud", "Animals"),
        ("a.csv", "term\ntiger\nmaple\ncloud", "term"),
        ("a.csv", "Answer\ntiger\nmaple\ncloud", "Answer"),
        ("a.csv", "Our list,\n,\ntiger,A cat\nmaple,A tree\ncloud,Up high", "Our list"),
        ("a.csv", "word,level\ntiger,1\nmaple,2\ncloud,1", "level"),
    ],
)
def test_what_is_left_out_is_named(read, name, text, left_out):
    listed, told = read(text, name)
    assert words(listed) == ["tiger", "maple", "cloud"]
    assert any(f'"{left_out}"' in problem for problem in told)


@pytest.mark.parametrize(
    "listed",
    [
        ["answer", "because", "cloud"],
        ["tiger", "word", "clue", "date"],
        ["cell wall", "word", "maple"],
        ["date", "meaning", "word"],
    ],
)
def test_words_that_look_like_headers_stay_words(read, listed):
    assert words(read("\n".join(listed))[0]) == listed
    assert words(read(", ".join(listed))[0]) == listed


def test_a_first_row_about_dates_is_no_header(read):
    listed, _ = read("date,fruit\nmaple,tree\n", "a.csv")
    assert [entry[:2] for entry in listed] == [("date", "fruit"), ("maple", "tree")]


def test_a_name_that_fits_the_list_is_kept_and_pointed_out(read):
    listed, [warning] = read("Paris\nbread\napple\nlemon")
    assert words(listed)[0] == "Paris"
    assert warning.startswith('warning words.txt:1: "Paris" is read as a word')


def test_a_header_lets_its_namesake_be_a_word(read):
    assert words(read("word\nanswer\nword\ntiger", "a.csv")[0]) == ["answer", "word", "tiger"]
    assert words(read("word\nword\ntiger", "a.csv")[0]) == ["word", "tiger"]


def test_a_numbered_glossary(read):
    listed, _ = read("1. tiger - big, striped\n2) x-ray: sees bones\n• maple")
    assert [entry[:2] for entry in listed] == [
        ("tiger", "big, striped"), ("x-ray", "sees bones"), ("maple", ""),
    ]  # fmt: skip


def test_a_hunspell_file_gives_its_stems(read):
    assert words(read("3\ncath/AB\nci\nllaeth/C\tpo:noun\n", "cy.dic")[0]) == [
        "cath",
        "ci",
        "llaeth",
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "\n \n", "a.txt: the list has no words"),
        ("a.csv", "word,clue\n", "a.csv: the list has no words"),
        ("a.txt", "tiger, big cat\nmaple, a tree", 'a.txt:1: is "big cat" a word, or the clue'),
        ("a.csv", 'word,clue\ntiger,"Big\nmaple,Tree\n', "a.csv:2: a cell here"),
        ("a.csv", "word,clue\ntiger,Big, striped\n", 'a.csv:2: "striped" is beyond'),
        ("a.csv", "ant,Is small\nbee,Hums, stings\ncat,Purrs", 'a.csv:2: is "stings" a meaning'),
        ("a.csv", "word,clue\ntiger,Cat\n,A tree\n", 'a.csv:3: "A tree" has no word'),
        ("a.csv", "ant,bee,cat\ndog,eel,fox\n", "a.csv:1: it is not clear which column"),
        ("a.csv", "A big cat,tiger\nA tree,maple\n", "a.csv:1: it is not clear which column"),
        ("a.csv", "clue,meaning\nBig,A cat\nTall,A tree", "a.csv:1: no column holds the words"),
        ("a.csv", b"PK\x03\x04\x14\x00\x00\x00\x08\x00\x81\x8d", "a.csv: this is not text"),
        ("a.rtf", r"{\rtf1 tiger}", "a.rtf: a .rtf file cannot be read"),
    ],
)
def test_an_unclear_list_is_refused_with_its_cause(read, name, content, message):
    assert any(problem.startswith(f"error {message}") for problem in read(content, name)[1])


def test_a_file_over_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10)
    listed, [error] = read("tiger\nmaple\n")
    assert not listed
    assert "over the limit" in error


@given(
    st.lists(
        st.text("ab,;\"'é =#", min_size=1).map(lambda clue: " ".join(clue.split())), min_size=1
    ),
    st.sampled_from(",;\t"),
)
def test_any_clue_survives_a_csv_writer(read, clues, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(
        [("word", "clue"), *(("ant", c) for c in clues)]
    )
    assert [entry.clue for entry in read(file.getvalue(), "a.csv")[0]] == clues


@given(
    st.lists(st.sampled_from([*'\n\n,;\t" #-:', "word", "clue", "date", "ant", "1", "1/2/26"])),
    st.sampled_from(["a.txt", "a.csv"]),
)
def test_any_text_gives_words_or_an_error(read, pieces, name):
    listed, told = read("".join(pieces), name)
    assert all(words(listed))
    assert listed or any(problem.startswith("error") for problem in told)
