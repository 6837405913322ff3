import csv
import io
import json

import pytest
from openpyxl import load_workbook

from wordrace.protocol.settings import MAX_TEAMS
from wordrace.shipped import CLIENT
from wordrace.store.matches import Played, Result
from wordrace.store.tables import EntrantRow
from wordrace.web import spreadsheets

FORMULAS = ["=1+1", "+49 30", "-2+3", "@SUM(A1)", "＝1+1", '=HYPERLINK("x","y")']


def played(name, item="das Buch", given=""):
    entrant = EntrantRow(match_id="m", seat="p1", name=name, team=1, rank=1, score=70, built=0)
    parts = json.dumps([[item, False, given, "er"]])
    return Played([entrant], [Result(1, "p1", "plural", item, None, None, 70, parts)])


def workbook(match):
    return load_workbook(io.BytesIO(spreadsheets.as_xlsx(match)))


def csv_rows(match, **dialect):
    text = spreadsheets.as_csv(match).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), **dialect))


def test_csv_tells_excel_its_encoding_and_keeps_a_name_whole():
    match = played('Jörg, "der Große"')
    assert spreadsheets.as_csv(match).startswith(b"\xef\xbb\xbf")
    assert csv_rows(match)[1] == ['Jörg, "der Große"', "1", "70", "0", "Whales", "70"]


def test_xlsx_has_numbers_as_numbers_by_pupil_item_and_answer():
    sheets = workbook(played("Jörg", given="Buchs"))
    assert {sheet.title: list(sheet.values)[1] for sheet in sheets} == {
        "Pupils": ("Jörg", 1, 70, 0, "Whales", 70),
        "Items": ("das Buch", "plural", 1, 0, 0, None, "Buchs (1)"),
        "Answers": (1, "Jörg", "das Buch", False, "Buchs", None, "er"),
    }


@pytest.mark.parametrize("text", FORMULAS)
def test_a_name_never_becomes_a_formula_in_csv(text):
    assert csv_rows(played(text))[1][0] == f"'{text}"


def test_a_spreadsheet_that_splits_at_semicolons_finds_no_formula():
    assert len(csv_rows(played("a;=1+1"), delimiter=";")[1]) == 1


@pytest.mark.parametrize("text", [*FORMULAS, "#N/A", "007"])
def test_names_items_and_mistakes_stay_text_in_xlsx(text):
    sheets = workbook(played(text, item=text, given=text))
    cells = [cell for sheet in sheets for row in sheet for cell in row]
    assert [cell.data_type for cell in cells if cell.value == text] == ["s"] * 5
    assert "f" not in {cell.data_type for cell in cells}


def test_characters_that_xlsx_cannot_hold_are_left_out():
    assert workbook(played("Ada", item="a\x01b\uffff"))["Items"]["A2"].value == "ab"


def test_teams_have_the_names_shown_in_the_room():
    strings = json.loads((CLIENT / "race/strings/en.json").read_bytes())
    shown = tuple(strings[f"race.team.{team}"] for team in range(MAX_TEAMS))
    assert shown == spreadsheets.TEAM_NAMES
