import csv
import io
import tempfile
from dataclasses import replace
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from wordrace.protocol.errors import Refused
from wordrace.school import spreadsheets
from wordrace.store.matches import Answer, Played, Result
from wordrace.store.scores import Entrant

ENGLISH = spreadsheets.wording("en")
FORMULAS = ["=1+1", "+49 30", "-2+3", "@SUM(A1)", "＝1+1", '=HYPERLINK("x","y")']


def played(name, item="das Buch", given=""):
    return Played(
        [Entrant("m", "p1", name, team=1, score=70, built=0)],
        [Result(1, "p1", "plural", item, None, None, 70)],
        [Answer(1, "p1", 1, "plural", item, "er", False, given, None)],
    )


def workbook(match, language="en"):
    return load_workbook(io.BytesIO(spreadsheets.as_xlsx(match, spreadsheets.wording(language))))


def csv_rows(match, **dialect):
    text = spreadsheets.as_csv(match, ENGLISH).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), **dialect))


def test_csv_tells_excel_its_encoding_and_keeps_a_name_whole():
    match = played('Jörg, "der Große"')
    assert spreadsheets.as_csv(match, ENGLISH).startswith(b"\xef\xbb\xbf")
    assert csv_rows(match)[1] == ['Jörg, "der Große"', "1", "70", "0", "Whales", "70"]


def test_xlsx_has_numbers_as_numbers_by_pupil_item_and_answer():
    sheets = workbook(played("Jörg", given="Buchs"))
    assert {sheet.title: list(sheet.values)[1] for sheet in sheets} == {
        "Pupils": ("Jörg", 1, 70, 0, "Whales", 70),
        "Items": ("das Buch", "plural", 1, 0, 0, None, "Buchs (1)"),
        "Answers": (1, "Jörg", "das Buch", False, "Buchs", None, "er"),
    }


def test_an_unknown_order_is_not_listed_as_a_mistake_and_help_is_counted():
    answer = Answer(1, "p1", 1, "sentence", "Ich bin da.", "", False, "da bin ich", None, helps=2)
    heading, row = workbook(replace(played("Ada"), answers=[answer]))["Answers"].values
    cells = dict(zip(heading, row, strict=True))
    assert (cells["mistake"], cells["other order"], cells["help"]) == (None, "da bin ich", 2)


@pytest.mark.parametrize("text", FORMULAS)
def test_a_name_never_becomes_a_formula_in_csv(text):
    assert csv_rows(played(text))[1][0] == f"'{text}"


def test_a_spreadsheet_that_splits_at_semicolons_finds_no_formula():
    assert len(csv_rows(played("a;=1+1"), delimiter=";")[1]) == 1


@pytest.mark.parametrize("text", [*FORMULAS, "#N/A", "007", "{=1}", "http://a.example", "<r>a</r>"])
def test_names_items_and_mistakes_stay_text_in_xlsx(text):
    sheets = workbook(played(text, item=text, given=text))
    cells = [cell for sheet in sheets for row in sheet for cell in row]
    assert [cell.data_type for cell in cells if cell.value == text] == ["s"] * 5
    assert "f" not in {cell.data_type for cell in cells}


@pytest.mark.parametrize(
    ("text", "stored"), [("a\x01b\uffff", "a b_xFFFF_"), ("_x0041_", "_x005F_x0041_")]
)
def test_xlsx_escapes_what_excel_would_misread(text, stored):
    file = io.BytesIO(spreadsheets.as_xlsx(played("Ada", item=text), ENGLISH))
    assert f"<t>{stored}</t>" in ZipFile(file).read("xl/sharedStrings.xml").decode()


def test_english_headings_stay_as_programs_know_them():
    assert [",".join(next(sheet.values)) for sheet in workbook(played("Ada"))] == [
        "name,rank,score,built,team,round 1",
        "item,mode,asked,right,% right,seconds,common mistakes",
        "round,name,item,right,mistake,seconds,pattern",
    ]


@pytest.mark.parametrize("language", ["de", "es", "fr", "ar"])
def test_sheets_headings_and_teams_follow_the_language(language):
    english, own = workbook(played("Ada")), workbook(played("Ada"), language)
    assert set(own.sheetnames).isdisjoint(english.sheetnames)
    for cell in ("A1", "E2", "F1"):
        assert own.active[cell].value != english.active[cell].value


def test_xlsx_is_written_without_a_temporary_file(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    assert workbook(played("Ada")).active["A2"].value == "Ada"


def test_a_match_with_too_many_answers_for_xlsx_still_comes_as_csv(monkeypatch):
    monkeypatch.setattr(spreadsheets, "MAX_XLSX_ANSWERS", 0)
    with pytest.raises(Refused, match="CSV"):
        workbook(played("Ada"))
    assert csv_rows(played("Ada"))[1][0] == "Ada"
