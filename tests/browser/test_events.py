"""A language day: two classes play their heats across a restart, and their best race in a final."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import TILES, wait_for_board
from tests.browser.consoles import button
from tests.browser.visits import heading, join
from tests.servers import serving

HEATS, FINAL = "Cats chase mice", "Birds build nests"


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as running:
        yield running


@pytest.fixture
def expected_errors():
    return ["ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket connection"]


def link_in_dialog(page):
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    return link


def code_of(console):
    console.wait_for_url("**/?room=*")
    return console.url.split("room=")[1][:6]


def without_countdowns(route):
    event = route.request.post_data_json
    event["settings"]["countdown_seconds"] = 0
    route.continue_(post_data=event)


def play_last_round(console, sentence, *pupils):
    for pupil in pupils:
        wait_for_board(pupil)
        for word in sentence.split():
            pupil.locator(TILES).filter(has_text=word).press("Enter")
    button(console, "Show the podium").click()


def test_two_heats_and_a_final(server, open_page, check_accessibility):
    organiser, colleague, hall = open_page(), open_page(), open_page("projector")
    anna, cem = open_page("phone"), open_page("phone")
    organiser.goto(f"{server.url}/?page=event")
    organiser.get_by_label("Name", exact=True).fill("Language day")
    organiser.get_by_label("Play from").select_option(label="My own list")
    organiser.get_by_label("Your list").fill(HEATS)
    organiser.route("**/api/events", without_countdowns, times=1)
    button(organiser, "Create the event").click()
    for name in "7a", "7b":
        organiser.get_by_label("The heat's name").fill(name)
        button(organiser, "Add a heat").click()
        expect(organiser.get_by_role("group", name=name)).to_be_visible()
    event = organiser.url
    button(organiser, "Screen for the hall").click()
    hall.goto(link_in_dialog(organiser))
    button(organiser.get_by_role("group", name="7b"), "Link").click()
    colleague.goto(link_in_dialog(organiser))

    button(organiser.get_by_role("group", name="7a"), "Host").click()
    button(colleague, "Open the room").click()
    for console, pupil, name in (organiser, anna, "Anna"), (colleague, cem, "Cem"):
        join(pupil, server.url, code_of(console), name)
        button(console, "Start the match").click()
    play_last_round(organiser, HEATS, anna)
    expect(hall.get_by_text("Heats played: 1 of 2")).to_be_visible()
    expect(hall.get_by_text("Live from the classrooms")).to_be_visible()
    assert "mice" not in hall.content()
    check_accessibility(hall)
    server.kill()
    server.start()
    for page in cem, colleague:  # rather than wait for their next try
        page.reload()
    play_last_round(colleague, HEATS, cem)

    organiser.goto(event)
    button(organiser, "Choose the finalists").click()
    organiser.get_by_text("A list of its own").click()
    organiser.get_by_label("One item a line").fill(FINAL)
    button(organiser, "Open the final").click()
    button(organiser.get_by_role("group", name="Final"), "Host").click()
    final = code_of(organiser)
    colleague.goto(f"{server.url}/?room={final}&view=watch")
    for pupil, name in (anna, "Anna"), (cem, "Cem"):
        join(pupil, server.url, final, name)
    button(organiser, "Start the match").click()
    for watching in hall, colleague:
        expect(watching.locator(".stage .race-name")).to_have_text(["Anna", "Cem"])
    play_last_round(organiser, FINAL, cem, anna)
    expect(heading(hall)).to_contain_text("Cem")
    organiser.goto(event)
    expect(organiser.locator(".event-final tbody th")).to_have_text(["Cem", "Anna"])
    check_accessibility(organiser)
