"""A whole lesson as on a school network: a teacher, a projector, two phones and 33 bots."""

import csv
import re

from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.consoles import button, downloaded, seat
from tests.browser.visits import heading, join

LESSON = (
    "English\tGerman\n"
    "I am here now.\tIch bin jetzt hier.\n"
    "We are learning German today.\tWir lernen heute Deutsch.\n"
)
# By hint: the lesson's order, and another good one that no rule derives
ORDERS = {
    "I am here now.": ("ich bin jetzt hier", "ich bin hier jetzt"),
    "We are learning German today.": ("wir lernen heute Deutsch", "Deutsch lernen heute wir"),
}
STANDINGS = """(rows) => rows.map((row) => [".race-name", ".race-place", ".race-score"]
    .map((part) => row.querySelector(part).textContent.replace(",", "")))"""


def test_a_lesson_runs_from_pasted_sentences_to_downloaded_scores(
    insecure_url, open_page, check_accessibility
):
    teacher, mia, ben = open_page("laptop"), open_page("phone"), open_page("phone")
    code = open_room_from_pasted_lesson(teacher, insecure_url)
    with teacher.expect_popup() as popup:
        teacher.get_by_role("link", name="Open the projector").click()
    wall = popup.value
    wall.set_viewport_size({"width": 1024, "height": 768})
    join(mia, insecure_url, code, "Mia")
    join(ben, insecure_url, code, "Ben")
    assert not any(page.evaluate("isSecureContext") for page in (teacher, wall, mia, ben))

    add_bots_and_form_teams(teacher)
    expect(heading(wall)).to_have_text("35 players are here")
    sides = wall.locator(".projector-teams section")
    expect(sides).to_have_count(5)
    expect(sides.filter(has_text="Mia").locator(".race-name")).to_have_count(7)

    button(teacher, "Start the match").click()
    order, alternative = orders_in_play(wall)
    riders = wall.locator(".racetrack-riders .race-character")
    expect(riders).to_have_count(35)
    expect(wall.locator(".racetrack")).to_be_in_viewport(ratio=1)
    expect(wall.locator(".race-qr")).to_be_in_viewport(ratio=1)

    build(ben, alternative, seen_on=seat(teacher, "Ben"))
    button(teacher, "Ben").click()
    button(teacher, "Remove").click()
    expect(heading(ben)).to_have_text("The host removed you")
    expect(riders).to_have_count(34)
    button(teacher, "Readmit Ben").click()
    boards.wait_for_board(ben, order)
    assert boards.reading(ben) == alternative

    words = order.split()
    build(mia, " ".join(words[:2]), seen_on=seat(teacher, "Mia"))
    mia.reload()
    boards.wait_for_board(mia, order)
    assert boards.reading(mia).split() == words[:2]
    boards.solve_by_taps(mia, " ".join(words[2:]))
    boards.expect_solved(mia)

    button(teacher, "Show the answer").click()
    tried = wall.locator(".race-mistakes li")
    expect(tried).to_contain_text(alternative, ignore_case=True)
    expect(tried.locator(".icon")).to_have_count(0)
    expect(ben.locator(".race-reveal")).to_be_visible()  # the race had an offer of its own
    ben.locator("summary", has_text="Mine is right too").click()
    ben.get_by_role("button", name=alternative).click()
    expect(wall.get_by_text("1 appeal to rule on")).to_be_visible()
    check_accessibility(ben)
    button(teacher, "Accept").click()
    expect(ben.get_by_text("Accepted: yours is right too!")).to_be_visible()
    expect(seat(teacher, "Ben")).to_contain_text("solved")

    expect(button(wall, "Next round")).to_be_enabled()
    wall.keyboard.press("PageDown")  # the teacher's clicker
    expect(heading(wall)).to_contain_text("Round 2 of 2")
    boards.solve_by_taps(ben, orders_in_play(wall)[0])
    boards.expect_solved(ben)
    button(wall, "Show the answer").click()
    button(teacher, "Show the podium").click()
    expect(wall.locator(".race-podium li")).to_have_count(3)
    expect(teacher.get_by_role("heading", name="What to teach next")).to_be_visible()

    shown = standings(teacher)
    assert len(shown) == 35
    leaders = [row for row in shown[:5] if row[2] != "0"]
    assert standings(wall) == leaders  # a class names nobody else
    rows = list(csv.DictReader(downloaded(teacher, "CSV").splitlines()))
    assert {row["name"]: row["built"] for row in rows} == {"Mia": "1", "Ben": "2"}
    pupils = [(name, score) for name, _, score in shown if name in ("Mia", "Ben")]
    assert [(row["name"], row["score"]) for row in rows] == pupils
    assert [row["rank"] for row in rows] == ["1", "2"]  # whatever places the bots took
    for row in rows:
        assert int(row["score"]) == int(row["round 1"]) + int(row["round 2"])
        expect(seat(teacher, row["name"])).to_contain_text(row["team"])
        own = {"Mia": mia, "Ben": ben}[row["name"]].locator(".race-standings .own .race-score")
        expect(own).to_have_text(f"{int(row['score']):,}")

    teacher.goto(f"{insecure_url}/?page=decks")
    assert alternative.lower() in downloaded(teacher, "Download").lower()


def open_room_from_pasted_lesson(teacher, url):
    teacher.goto(f"{url}/?page=decks")
    teacher.get_by_label("Paste your sentences").fill(LESSON)
    button(teacher, "Preview").click()
    button(teacher, "German").click()
    button(teacher, "Save and play").click()
    teacher.get_by_label("Rounds", exact=True).fill("2")
    teacher.get_by_label("Seconds a round").fill("600")
    button(teacher, "Open the room").click()
    expect(teacher).to_have_url(re.compile("view=console"))
    return re.search(r"room=(\w+)", teacher.url)[1]


def add_bots_and_form_teams(teacher):
    button(teacher, "Bots").click()
    teacher.get_by_label("How many").fill("33")
    button(teacher, "Add bots").click()
    button(teacher, "Teams").click()
    teacher.get_by_label("Number of teams").select_option("5")
    button(teacher, "Close").click()


def orders_in_play(wall):
    hint = wall.locator(".race-hint span")
    expect(hint).not_to_be_empty()
    return ORDERS[hint.inner_text()]


def build(pupil, words, seen_on):
    """Lays the words, and waits until the teacher's grid shows them."""
    boards.solve_by_taps(pupil, words)
    marked_or_not = re.compile(r"\.? ".join(words.split()), re.IGNORECASE)
    expect(seen_on.locator(".sentence-text-row")).to_contain_text(marked_or_not)


def standings(page):
    return page.locator(".race-standings li").evaluate_all(STANDINGS)
