"""`wordkiln text`, and the games that name its sheet."""

import csv
from datetime import UTC, datetime
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

from tests.spoken import VARIED
from wordkiln.cli.main import app
from wordkiln.compiler.compile import compile_game, locate
from wordkiln.compiler.language.shipped import shipped_text
from wordkiln.compiler.problems import Problems
from wordkiln.compiler.translation.game_text import present_text
from wordkiln.engine.words.interface_text import InterfaceText


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("kapa\n")


def configure(text, language="{code: lb, letters: a k p}"):
    settings = f"language: {language}\ntext: {text}\nwords: {{answers: words.txt}}\n"
    Path("game.yaml").write_text(settings + "page: {blocks: [{type: Board}]}", encoding="utf-8")


def write(*arguments):
    return CliRunner().invoke(app, ["text", *arguments], catch_exceptions=False)


def csv_rows():
    with Path("text.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def compiled():
    return compile_game(locate(Path()), now=datetime.now(UTC))


def say(key, **values):
    result = compiled()
    assert result.problems.errors == []
    return InterfaceText(result.game["data"]["language"]).say(key, **values)


def translate(*rows):
    configure("text.csv")
    Path("text.csv").write_text("\n".join(["Key,Plural form,Translation", *rows]), encoding="utf-8")


def test_the_sheet_has_every_string_in_order_with_its_place():
    write("--out", "text.csv")
    rows = csv_rows()
    assert list(dict.fromkeys(row["Key"] for row in rows)) == list(shipped_text("en"))
    assert all(row["English"] and row["Where it appears"] for row in rows)


def test_there_is_a_row_for_each_plural_form_of_the_language():
    write("--language", "ru", "--out", "text.csv")
    rows = [row for row in csv_rows() if row["Key"] == "hints_used"]
    assert [row["Plural form"].split()[0] for row in rows] == ["one", "few", "many", "other"]
    assert rows[1]["Plural form"] == "few (2, 3, 4, 22, …)"
    assert rows[1]["Translation"] == "{n} подсказки"


@pytest.mark.parametrize("code", VARIED)
def test_an_untouched_sheet_changes_nothing(code):
    def said():
        problems = Problems()
        spoken, _ = present_text(Path("game.yaml").resolve(), None, problems)
        assert problems.errors == []
        text = InterfaceText(spoken.for_engine())
        return [text.say(key, n=n) for key in shipped_text("en") for n in (0, 1, 2, 5, 11, 21)]

    configure("text.csv", code)
    before = said()
    assert write().exit_code == 0
    assert said() == before


def test_a_workbook_is_translated_added_to_and_never_overwritten():
    configure("text.xlsx")
    write()
    book = openpyxl.load_workbook("text.xlsx")
    page = book.active
    dropped = page["A2"].value
    page.delete_rows(2)
    row = next(cell.row for cell in page["A"] if cell.value == "too_short")
    page.cell(row, 3, "Kia maha ake ngā reta")
    page.cell(row, 7, "Ask Hemi")
    book.create_sheet("Notes")["A1"] = "kept"
    book.save("text.xlsx")

    assert "Added 1 row" in write().output
    book = openpyxl.load_workbook("text.xlsx")
    assert (book["Text"].cell(row, 7).value, book["Notes"]["A1"].value) == ("Ask Hemi", "kept")
    assert book["Text"]["A"][-1].value == dropped
    assert say("too_short") == "Kia maha ake ngā reta"
    saved = Path("text.xlsx").read_bytes()
    assert "unchanged" in write().output
    assert Path("text.xlsx").read_bytes() == saved


def test_another_file_is_left_alone():
    Path("marks.csv").write_text("name,mark\nAna,7\n")
    assert write("--out", "marks.csv").exit_code == 1
    assert Path("marks.csv").read_text() == "name,mark\nAna,7\n"


@pytest.mark.parametrize("name", ["text.xlsx", "text.csv"])
def test_a_makers_own_text_is_carried_over_and_is_no_formula(name):
    configure("{share: '=1+1'}")
    write("--out", name)
    if name == "text.csv":
        assert [row["Translation"] for row in csv_rows() if row["Key"] == "share"] == ["'=1+1"]
    else:
        cells = [cell for cell in openpyxl.load_workbook(name).active["C"] if cell.value == "=1+1"]
        assert [cell.data_type for cell in cells] == ["s"]
    configure(name)
    assert say("share") == "=1+1"


def test_unfinished_plural_forms_stay_as_they_were():
    translate("hints_used,one (1),Kotahi", "hints_used,other,")
    assert [say("hints_used", n=n) for n in (1, 2)] == ["Kotahi", "2 hints"]


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("lost,,Ko {wrod}", 'Did you mean "word"?'),
        ("lost,,Ko {word", "stray curly bracket"),
        ("lost,,Ko (word)", "has lost {word}"),
        ("lost,,#NAME?", "for a formula"),
        ("lost,few,Ko {word}", "no plural forms"),
        ("won,lots,{n}", "not a plural form"),
        ("share,,Tuku", "another translation in row 2"),
        (",,Tuku", "Put its key back"),
        ("close,,K?ti", "when the file was saved"),
        ("close,,Kati, koa", "do not match the headings"),
    ],
)
def test_a_mistake_is_an_error_at_its_row(row, told):
    translate("share,,Tohaina", row)
    [error] = map(str, compiled().problems.errors)
    assert error.startswith("text.csv:3: ")
    assert told in error


def test_csv_may_have_a_title_semicolons_and_other_columns():
    configure("text.csv")
    Path("text.csv").write_text("Our game\n\nNote;translation ;KEY\nx;Kāti, koa;close\n", "utf-16")
    assert say("close") == "Kāti, koa"


def test_a_sheet_translated_in_the_wrong_column_is_remarked_on():
    configure("text.csv")
    Path("text.csv").write_text("Key,English,Translation\nhelp,Hëllef,\n", encoding="utf-8")
    assert any("typed over the English" in each.message for each in compiled().problems.all)
