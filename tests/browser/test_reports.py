"""The teacher's reports, with a class of 35 long names."""

import asyncio
import csv
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random
from secrets import token_hex

import pytest
from playwright.sync_api import expect

from tests.store.stored_matches import store_match, store_rulings
from wordrace.game.mode import Part
from wordrace.game.records import RulingRecord
from wordrace.store.migrate import open_database

NAMES = [
    *(f"Maximiliane-Sophie Öz {number}" for number in range(10, 42)),
    *("W" * 24, "عبد الرحمن بن خالد", "<img src=x onerror=a()>"),
]
# An item, its topic, a mistake, and the share of the class that gets it right
ROUNDS = [
    [("das Buch", "er", "Buche", 0.7), ("das Museum", "other", "Museums", 0.1)],
    [("der Apfel", "none", "Apfeln", 0.5), ("das Auto", "s", "Auten", 0.9)],
    [
        (
            "Gestern bin ich sehr früh aufgestanden.",
            "",
            "gestern ich bin sehr früh aufgestanden",
            0.4,
        )
    ],
    [("Wir lernen Deutsch.", "", "", 1)],
]
RULING = RulingRecord("sentence", "de", "Wir lernen Deutsch.", "Deutsch lernen wir", True)
A4_WITHIN_MARGINS = {"width": 700, "height": 1030}


def class_rounds():
    rng = Random(1)

    def part(item, topic, mistake, share):
        right = rng.random() < share
        return Part(item, right, "" if right else mistake, topic)

    return [
        {name: (rng.uniform(5, 60), [part(*asked) for asked in round_]) for name in NAMES}
        for round_ in ROUNDS
    ]


@pytest.fixture
def key():
    return token_hex(16)


@pytest.fixture
def match_id(server, key):
    async def store():
        database = await open_database(str(server.database))
        stored = await store_match(database, class_rounds(), key=key, mode="mixed", team_count=3)
        await store_rulings(database, RULING, key=key)
        await database.close()
        return stored

    with ThreadPoolExecutor() as thread:  # Playwright has this one's event loop
        return thread.submit(asyncio.run, store()).result()


def visit(page, url, key, query=""):
    page.add_init_script(f"localStorage.setItem('wordrace.teacherKey', '{json.dumps(key)}')")
    page.goto(f"{url}/?page=reports{query}")


def section(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title))


def test_a_teacher_reads_prints_files_and_deletes_a_match(
    laptop, insecure_url, key, match_id, check_accessibility
):
    page = laptop
    visit(page, insecure_url, key)
    page.get_by_role("button", name="New class").click()
    page.get_by_label("Name of the class").fill("7b <Deutsch>")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No scores yet")).to_be_visible()
    page.get_by_role("link", name="All reports").click()
    expect(page.get_by_role("link", name="7b <Deutsch>")).to_be_visible()
    check_accessibility(page)
    expect(section(page, "Rulings")).to_contain_text(RULING.form)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text(RULING.form)).to_have_count(0)
    page.reload()
    expect(page.get_by_role("link", name="35 players")).to_be_visible()
    expect(section(page, "Rulings")).to_have_count(0)

    page.get_by_role("link", name="35 players").click()
    hardest = section(page, "What to teach next").locator("ol > li").first
    expect(hardest).to_contain_text("das Museum")
    expect(hardest).to_contain_text("Museums")
    pupils = section(page, "By pupil").locator("tbody tr")
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert pupils.locator("th span > bdi").all_inner_texts() == [row["name"] for row in rows]
    scores = pupils.locator("th + td").all_inner_texts()
    assert scores == [f"{int(row['score']):,}" for row in rows]
    assert {row["name"] for row in rows} == set(NAMES)

    page.get_by_label("Class").select_option(label="7b <Deutsch>")
    expect(page.locator("#toasts")).to_have_text("Saved")
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator(".reports-printed")).to_be_visible()
    page.emulate_media(media="screen")

    page.get_by_role("link", name="All reports").click()
    page.get_by_role("link", name="7b <Deutsch>", exact=True).click()
    expect(section(page, "League table").locator("tbody tr")).to_have_count(35)
    check_accessibility(page)
    page.get_by_role("button", name="Delete class").click()
    expect(page.get_by_role("dialog")).to_contain_text("for up to 30 days")
    page.get_by_role("button", name="Cancel").click()
    page.reload()
    page.get_by_role("button", name="Delete class").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_text("No matches yet")).to_be_visible()


def test_the_last_choice_of_class_is_saved_on_a_slow_network(laptop, server, key, match_id):
    page, held = laptop, []
    visit(page, server.url, key)
    for name in ("7a", "7b"):
        page.get_by_role("button", name="New class").click()
        if name == "7b":
            page.get_by_label("Name of the class").fill(" 7A")
            page.keyboard.press("Enter")
            page.get_by_label("You already have a class named “7a”").fill(name)
        else:
            page.get_by_label("Name of the class").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name=name)).to_be_visible()
        page.get_by_role("link", name="All reports").click()

    page.get_by_role("link", name="35 players").click()
    choice = page.get_by_label("Class")
    expect(choice).to_be_visible()
    page.route("**/api/matches/*", lambda route: held.append(route), times=1)
    choice.select_option(label="7a")
    choice.select_option(label="7b")
    held[0].continue_()
    expect(page.locator("#toasts")).to_have_text("Saved")
    page.reload()
    expect(choice.locator(":checked")).to_have_text("7b")


def test_a_report_fits_a_phone_in_the_dark(
    open_page, insecure_url, key, match_id, check_accessibility, expected_errors
):
    page = open_page("phone", color_scheme="dark")
    visit(page, insecure_url, key, f"&match={match_id}")
    expect(section(page, "By plural pattern").locator("tbody tr").first).to_contain_text("Museen")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    check_accessibility(page)

    page.get_by_role("button", name="Delete match").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_text("No matches yet")).to_be_visible()
    expected_errors.append("404")
    page.go_back()
    expect(page.get_by_role("heading", name="These results are not here")).to_be_visible()


def test_a_report_prints_whole_in_dark_ink_from_a_phone_in_dark_mode(
    server, open_page, key, match_id
):
    page = open_page("phone", color_scheme="dark")
    visit(page, server.url, key, f"&match={match_id}")
    expect(section(page, "By pupil").locator("tbody tr")).to_have_count(35)
    page.emulate_media(media="print")
    page.set_viewport_size(A4_WITHIN_MARGINS)

    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("heading", level=1)).to_have_css("color", "rgb(33, 28, 54)")
    expect(page.locator(".reports-bar").first).to_have_css("print-color-adjust", "exact")
    assert page.evaluate("document.documentElement.scrollWidth") <= A4_WITHIN_MARGINS["width"]


def test_a_first_report_brings_the_offer_of_a_recovery_sheet(server, laptop, key, match_id):
    visit(laptop, server.url, key, f"&match={match_id}")
    expect(laptop.get_by_role("link", name="Recovery sheet")).to_be_visible()
