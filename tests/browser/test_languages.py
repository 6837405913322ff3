"""Arabic screens are mirrored, and an English puzzle is not. Persian is for pupils' screens."""

import json

from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.visits import guess, heading, hosting, hosting_sentences
from wordrace.package_paths import CLIENT

ARABIC = {
    key: message
    for file in CLIENT.rglob("strings/ar.json")
    for key, message in json.loads(file.read_bytes()).items()
}
FROM_THE_LEFT = """(elements) => elements
    .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
    .map((element) => element.textContent.toLowerCase()).join("")"""


def start_in_arabic(open_page, server, host):
    page = open_page("phone", locale="ar-EG")
    page.goto(f"{server.url}/?room={host.code}")
    page.get_by_label(ARABIC["shell.yourName"]).fill("Mia B.")
    page.get_by_role("button", name=ARABIC["join.submit"]).click()
    expect(heading(page)).to_contain_text("\u2068Mia B.\u2069")
    expect(heading(page)).to_have_css("direction", "rtl")
    host.send("start")
    return page


def test_a_word_grid_and_its_keyboard_run_from_the_left(server, open_page):
    with hosting(server, items=["house"], paced=True) as host:
        page = start_in_arabic(open_page, server, host)
        guess(page, "those")
        row = page.locator(".word-board").get_by_role("img")
        expect(row).to_have_count(1)
        assert row.locator(".word-cell").evaluate_all(FROM_THE_LEFT) == "those"
        keys = page.locator(".word-keyboard button")
        assert keys.evaluate_all(FROM_THE_LEFT).startswith("q")
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        guess(page, "house")
        expect(heading(page)).to_have_text(ARABIC["race.winner"].format(name="\u2068Mia B.\u2069"))


def test_an_english_sentence_is_built_from_the_left(server, open_page):
    with hosting_sentences(server, "We like green tea.", paced=True) as host:
        page = start_in_arabic(open_page, server, host)
        boards.solve_by_taps(page, "we like")
        assert not boards.is_rtl(page)
        assert boards.reading(page) == "we like"
        boards.solve_by_taps(page, "green tea")
        assert host.wait_for("winner")


def test_a_team_stands_on_the_podium_as_its_mascot(server, open_page):
    with hosting(server, items=["house"], teams=2, reveal_seconds=0) as host:
        page = start_in_arabic(open_page, server, host)
        guess(page, "house")
        mascot = page.locator(".race-podium .race-character")
        expect(mascot).to_have_attribute("data-character", "fox")


def test_a_teachers_page_is_wholly_in_another_language_than_persian(server, open_page):
    page = open_page("phone", locale="fa-IR")
    missing = []
    page.on("response", lambda response: response.status == 404 and missing.append(response.url))
    page.goto(f"{server.url}/?page=new&kind=class")
    expect(heading(page)).to_have_css("direction", "rtl")
    page.get_by_role("button", name="باز کردن اتاق").click()
    expect(page.get_by_role("button", name="Copy link", exact=True)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("html")).to_have_attribute("dir", "ltr")
    page.go_back()
    expect(page.get_by_role("button", name="باز کردن اتاق")).to_be_visible()
    assert missing == []
