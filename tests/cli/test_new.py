import errno
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook, load_workbook
from typer.testing import CliRunner

from tests.spoken import VARIED
from wordkiln.cli.main import app
from wordkiln.compiler.compile import compile_game, locate

VOCABULARY = Path(__file__).parents[2] / "examples" / "vocabulary" / "words.csv"


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(VOCABULARY, "list.csv")


def new(*arguments):
    return CliRunner().invoke(app, ["new", *arguments], catch_exceptions=False)


def compiled(folder):
    result = compile_game(locate(Path(folder)), now=datetime.now(UTC))
    assert result.problems.errors == []
    return result


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_a_new_game_is_complete_and_begins_today():
    assert new("cell-biology", "--words", "list.csv").exit_code == 0
    made = compiled("cell-biology")
    data = made.game["data"]
    assert (data["title"], data["theme"]) == ("Cell biology", "kiln")
    assert data["daily"]["start"] == date.today().isoformat()
    assert len(made.answers) == 20
    assert not Path("cell-biology/schedule.txt").exists()
    assert Path("cell-biology/list.csv").read_bytes() == VOCABULARY.read_bytes()
    schema = Path("cell-biology/game.yaml").read_text().partition("$schema=")[2].split()[0]
    assert Path("cell-biology", schema).is_file()


def test_games_of_one_title_have_different_ids():
    new("a", "--title", "Cells")
    new("b", "--title", "Cells")
    assert compiled("a").game["data"]["id"] != compiled("b").game["data"]["id"]


@pytest.mark.parametrize(
    "title", ['Year 7: "cells" #1', "null", "1e3", "$start {_ref: x}", "a\ntries: 1", "細胞 🧬"]
)
def test_a_title_stays_text(title):
    assert new("game", "--title", title).exit_code == 0
    assert compiled("game").game["data"]["title"].split() == title.split()


@pytest.mark.parametrize("name", ["game.yaml", "list.csv", "schedule.txt"])
def test_nothing_is_overwritten(name):
    Path("game").mkdir()
    Path("game", name).write_text("mine")
    before = everything()
    result = new("game", "--words", "list.csv")
    assert result.exit_code == 1
    assert f"{name} already exists" in result.stderr
    assert everything() == before


def test_the_folder_that_holds_the_list_can_become_the_game():
    Path(".gitignore").write_text("mine")
    assert new(".", "--words", "list.csv").exit_code == 0
    assert len(compiled(".").answers) == 20
    assert Path(".gitignore").read_text() == "mine"


def test_a_list_with_errors_makes_nothing():
    Path("bad.txt").write_text("tiger\nniños\n", "utf-8")
    before = everything()
    result = new("deep/game", "--words", "bad.txt")
    assert result.exit_code == 1
    assert "bad.txt:2" in result.stderr
    assert everything() == before


def test_a_full_disk_leaves_nothing_half_made(monkeypatch):
    before, real = everything(), Path.replace

    def replace(path, target):
        if target.name == "words.csv":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    assert "No space left" in new("deep/game").stderr
    assert everything() == before


def test_lists_whose_names_clash_are_both_kept():
    for folder, text in (("a", "tiger\n"), ("b", "xylem\n")):
        Path(folder).mkdir()
        Path(folder, "schedule.txt").write_text(text)
    assert new("game", "--words", "a/schedule.txt", "--guesses", "b/schedule.txt").exit_code == 0
    assert compiled("game").game["parts"]["dictionary-5"].split() == ["tiger", "xylem"]


@pytest.mark.parametrize("language", [*VARIED, "German"])
def test_a_shipped_language_has_a_starter_list(language):
    assert new("game", "--language", language).exit_code == 0
    assert len(compiled("game").answers) >= 2


def test_an_unknown_language_is_drafted_from_the_list():
    Path("haw.txt").write_text("aloha\nʻohana\nkāne\n", "utf-8")
    assert new("game", "--words", "haw.txt", "--language", "haw").exit_code == 0
    language = yaml.safe_load(Path("game/game.yaml").read_bytes())["language"]
    assert set(language["letters"]) == set("aāeēiīoōuūhklmnpwʻ")
    assert compiled("game").game["data"]["language"]["code"] == "haw"


def test_an_unknown_language_needs_a_list():
    result = new("game", "--language", "haw")
    assert result.exit_code == 1
    assert "--words" in result.stderr


def test_a_copied_page_is_made_of_the_folders_own_files():
    new("game", "--page")
    header = Path("game/parts/header.yaml")
    assert not any("wordkiln:" in path.read_text() for path in Path("game").rglob("*.yaml"))
    header.write_text("type: Text\nproperties: {content: My own header}")
    assert "My own header" in str(compiled("game").game["data"]["page"])


@pytest.mark.parametrize("year", [2020, 2090])
def test_a_fully_dated_list_starts_on_its_first_date(year):
    Path("dated.csv").write_text(f"word,date\nmaple,{year}-03-02\ntiger,{year}-03-01\n")
    assert "warning" not in new("term", "--words", "dated.csv").stderr
    made = compiled("term")
    assert made.game["data"]["daily"]["start"] == f"{year}-03-01"


def test_the_first_rows_are_shown_as_they_were_read():
    Path("a.txt").write_text("Week 1\n1. Cell wall - plants have one\n2. gene\n")
    shown = [line.split("  ") for line in new("game", "--words", "a.txt").stdout.splitlines()[2:5]]
    assert [[cell.strip() for cell in row if cell] for row in shown] == [
        ["word", "tiles", "clue"], ["Cell wall", "8", "plants have one"], ["gene", "4"],
    ]  # fmt: skip


def test_letters_that_share_a_tile_are_remarked_on():
    Path("a.txt").write_text("kutya\nablak\n")
    told = new("game", "--words", "a.txt", "--language", "hu").stdout
    assert '"kutya" has 4 tiles, k u ty a. The answers have 4 to 5 tiles.' in told


def test_only_what_the_game_uses_is_copied_from_a_workbook():
    workbook = Workbook()
    workbook.active.append(["Term", "Marks", "Hint", "Pupil"])
    workbook.active.append(["tiger", "Alice 34", "=a cat", "Bob"])
    workbook.active["C2"].data_type = "s"
    workbook.active.column_dimensions["B"].hidden = True
    workbook.create_sheet("Class").append(["Carol", 71])
    workbook.save("a.xlsx")
    assert new("game", "--words", "a.xlsx").exit_code == 0
    [sheet] = load_workbook("game/a.xlsx")
    assert list(sheet.values) == [("word", "clue"), ("tiger", "=a cat")]
    assert sheet["B2"].data_type == "s"
    assert compiled("game").answers[0].clue == "=a cat"


def save_with_hidden_marks(path):
    workbook = Workbook()
    workbook.active.append(["tiger"])
    workbook.create_sheet("Class").append(["Carol", 71])
    workbook["Class"].sheet_state = "hidden"
    path.parent.mkdir()
    workbook.save(path)


def test_a_workbook_in_the_folder_that_holds_more_is_kept_out_of_git():
    save_with_hidden_marks(Path("game/a [1].xlsx"))
    assert new("game", "--words", "game/a [1].xlsx").exit_code == 0
    assert r"/a \[1\].xlsx" in Path("game/.gitignore").read_text().splitlines()
    assert load_workbook("game/a [1]-words.xlsx").sheetnames == ["Words"]
    Path("game/a [1].xlsx").unlink()
    assert [answer.word for answer in compiled("game").answers] == ["tiger"]


def test_such_a_workbook_is_refused_where_the_gitignore_is_the_makers():
    save_with_hidden_marks(Path("game/a.xlsx"))
    Path("game/.gitignore").write_text("dist/\n")
    assert "Move the file out of the folder" in new("game", "--words", "game/a.xlsx").stderr
    assert not Path("game/game.yaml").exists()


def test_a_dictionary_is_taken_by_its_own_columns():
    Path("a.csv").write_text(
        'Speaker,Entry no,Form,Sense\nAna,1,ao (1),world\nAna,2,"kai, kainga",food\nTui,3,co2,gas\n'
    )
    options = ["--column", "word=Form", "--column", "meaning=sense", "--lengths", "3-6"]
    result = new("game", "--words", "a.csv", *options, "--skip-unplayable")
    assert "2 of the 4 entries are skipped" in result.stderr
    assert [(a.word, a.meaning) for a in compiled("game").answers] == [
        ("kai", "food"), ("kainga", "food"),
    ]  # fmt: skip
    assert "Ana" not in Path("game/a.csv").read_text("utf-8")
    assert CliRunner().invoke(app, ["words", "game", "--skipped"]).stdout.splitlines() == [
        'a.csv:2: "ao" has 2 tiles, which is not among `words.lengths`.',
        'a.csv:5: "co2" has "2", which is not a letter of English.',
    ]


def test_a_language_can_be_drafted_from_sums():
    Path("sums.txt").write_text("12+35=47\n60-8=52\n9+9=18\n")
    assert new("game", "--words", "sums.txt", "--language", "sums").exit_code == 0
    assert [a.word for a in compiled("game").answers] == ["12+35=47", "60-8=52", "9+9=18"]


@pytest.mark.parametrize("name", ["Maori", "māori", "mri"])
def test_a_language_is_known_by_its_name_without_accents_or_its_longer_code(name):
    Path("kupu.txt").write_text("whare\nngeru\n")
    assert "no alphabet" not in new("kupu", "--words", "kupu.txt", "--language", name).output
    language = yaml.safe_load(Path("kupu/game.yaml").read_text("utf-8"))["language"]
    assert (language["code"], language["letters"][-1]) == ("mi", "wh")


def test_a_misspelt_language_is_remarked_on():
    Path("kupu.txt").write_text("whare\nngeru\n")
    made = new("kupu", "--words", "kupu.txt", "--language", "Moari")
    assert 'knows no alphabet for "Moari"' in made.output


def test_letters_that_only_a_loanword_has_are_remarked_on():
    Path("kupu.txt").write_text("whare\nngeru\nTV\n")
    made = new("kupu", "--words", "kupu.txt", "--language", "mi")
    assert "adds these letters to the usual alphabet: v\n" in made.output
