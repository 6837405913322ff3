"""A lesson in each form that teachers keep one in, from the page to the podium."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.boards import solve_by_taps, tiles, wait_for_board
from tests.browser.deck_page import press
from tests.browser.visits import heading, join

LESSONS = Path(__file__).parents[1] / "formats/lessons"
EXPECTED = {
    case["file"]: case
    for case in map(json.loads, (LESSONS / "expected.jsonl").read_text("utf-8").splitlines())
}
FILES = [
    "polish-excel.csv",
    "carriage-return.xlsx",
    "libreoffice.ods",
    "worksheet.docx",
    "deck.apkg",
    "current-anki.apkg",
    "pipes.txt",
    "markdown.md",
]
TYPED = "1. We like tea. - Wir mögen Tee.\n2. The bus is late. - Der Bus kommt spät."
GERMAN = ["Wir mögen Tee.", "Der Bus kommt spät."]


def words(text):
    return re.findall(r"\w+", text.lower())


def name_columns(page, languages):
    for number, code in enumerate(languages.split(","), start=1):
        page.get_by_label(f"Language of column {number}").select_option(code)


def race_to_the_podium(server, teacher, pupil, sentences):
    press(teacher, "Open the room")
    expect(teacher).to_have_url(re.compile(r"room=\w+&view=console"))
    join(pupil, server.url, re.search(r"room=(\w+)", teacher.url)[1], "Mia")
    teacher.get_by_role("button", name="Start").click()
    wait_for_board(pupil)
    dealt = [tile.text for tile in tiles(pupil)]
    (sentence,) = (own for own in sentences if set(words(own)) <= set(words(" ".join(dealt))))
    solve_by_taps(pupil, " ".join(words(sentence)))
    expect(heading(pupil)).to_have_text("Mia wins the round!")
    press(teacher, "Show the podium")
    expect(teacher.locator(".race-podium")).to_contain_text("Mia")


def save_and_race(server, teacher, pupil, language, sentences):
    press(teacher, "Save and play")
    teacher.get_by_role("combobox", name="Language", exact=True).select_option(language)
    teacher.get_by_label("Rounds").fill("1")
    race_to_the_podium(server, teacher, pupil, sentences)


def test_each_kind_of_file_is_previewed_and_the_last_is_raced(
    server, laptop, phone, expected_errors
):
    expected_errors.append("400")  # the question about columns
    for name in FILES:
        laptop.goto(f"{server.url}/?page=decks")
        laptop.locator("input[type=file]").set_input_files(LESSONS / name)
        if languages := EXPECTED[name].get("languages"):
            name_columns(laptop, languages)
            press(laptop, "Preview")
        *_, (language, sentences) = EXPECTED[name]["sentences"].items()
        expect(laptop.get_by_role("button", name="Save and play")).to_be_visible()
        expect(laptop.locator("main")).to_contain_text(next(iter(sentences)))
    save_and_race(server, laptop, phone, language, sentences)


def test_a_paste_outlasts_a_reload_and_is_raced(server, laptop, phone, expected_errors):
    expected_errors.append("400")
    laptop.goto(f"{server.url}/?page=decks")
    laptop.get_by_label("Paste your sentences").fill(TYPED)
    laptop.reload()
    press(laptop, "Preview")
    expect(laptop.get_by_label("Columns are separated by")).to_have_value("dash")
    name_columns(laptop, "en,de")
    press(laptop, "Preview")
    save_and_race(server, laptop, phone, "de", GERMAN)


def test_an_own_list_outlasts_a_reload_and_is_raced(server, laptop, phone, check_accessibility):
    laptop.goto(f"{server.url}/?page=new&kind=class&language=de")
    laptop.get_by_label("Play from").select_option(label="My own list")
    laptop.get_by_label("Your list").fill(TYPED.splitlines()[0])
    laptop.reload()
    expect(laptop.get_by_label("Language of column 2")).to_have_value("de")
    expect(laptop.locator(".decks-sentence .tile")).to_contain_text(
        ["wir", "mögen", "Tee"], ignore_case=True
    )
    laptop.get_by_role("button", name="Complete:").focus()  # clear of the sticky button
    check_accessibility(laptop)
    race_to_the_podium(server, laptop, phone, GERMAN)


def test_a_pasted_unit_is_offered_as_a_mix_and_as_a_worksheet(server, laptop, check_accessibility):
    unit = "Unit 4\ndas Haus = house\ndas Buch – book\ndie Schule\tschool\nDas Buch ist neu."
    laptop.goto(f"{server.url}/?page=new&kind=class&deck=own&language=de")
    laptop.get_by_label("Your list").fill(unit)
    expect(laptop.get_by_role("radio", name="Mixed")).to_be_checked()
    expect(laptop.get_by_text("Lines played: 4 of 4")).to_be_visible()
    press(laptop, "Print a worksheet")
    sheet, key = laptop.get_by_role("article").first, laptop.get_by_role("article").last
    expect(key).to_contain_text("Das Buch ist neu.")
    expect(sheet).to_contain_text("school")
    expect(sheet).not_to_contain_text("Schule")
    check_accessibility(laptop)
