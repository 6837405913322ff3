"""The screens around a mode, in crowded rooms, small spaces and other languages."""

import json
import re

from playwright.sync_api import expect

from tests.browser.visits import control_ticks, guess, heading, hosting, join
from tests.servers import serving
from wordrace.package_paths import CLIENT

SENTENCES = {"mode": "sentence", "language": "de", "items": []}
WIDEST_NAME = "W" * 24
PAGE_WIDTH = "document.documentElement.scrollWidth"
FITS_THE_SCREEN = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth <= 360 && scrollHeight <= 740;
}"""


def test_a_late_joiner_with_35_rivals_gets_most_of_a_phone_for_the_board(server, phone):
    with hosting(server, **SENTENCES) as host:
        host.send("add_bots", count=35, strength="easy")
        host.send("start")
        join(phone, server.url, host.code, WIDEST_NAME)

        expect(phone.locator(".race-pack").first).to_be_attached()
        expect(phone.locator(".race-runner.own")).to_be_visible()
        assert phone.locator(".race-runner").count() <= 7
        assert phone.locator(".player-area").bounding_box()["height"] > 0.75 * 740
        assert phone.evaluate(FITS_THE_SCREEN)

        host.send("pause")
        expect(phone.get_by_text("The host has stopped the clock")).to_be_visible()


def test_the_widest_name_never_widens_a_phones_page(server, phone):
    with hosting(server, paced=True, items=["house"]) as host:
        join(phone, server.url, host.code, WIDEST_NAME)
        assert phone.evaluate(PAGE_WIDTH) == 360
        host.send("start")
        guess(phone, "house")
        expect(heading(phone)).to_contain_text("wins the round")
        assert phone.evaluate(PAGE_WIDTH) == 360
        host.send("next")
        expect(heading(phone)).to_contain_text("wins!")
        assert phone.evaluate(PAGE_WIDTH) == 360


def test_a_spectator_follows_one_player_and_cheers(server, laptop, check_accessibility):
    with hosting(server) as host:
        host.send("add_bots", count=5, strength="easy")
        host.send("start")
        host.wait_for("round")
        laptop.goto(f"{server.url}/?room={host.code}&view=watch")
        expect(laptop.locator(".race-board")).to_have_count(5)
        expect(laptop.get_by_role("progressbar")).to_have_count(5)

        laptop.get_by_role("button", name="Applause").click()
        assert host.wait_for("reactions")["counts"] == {"clap": 1}
        host.send("pause")
        expect(laptop.get_by_role("heading", name="Paused")).to_be_visible()
        laptop.get_by_label("Follow").select_option(index=1)
        expect(laptop.locator(".spectator-featured .race-board")).to_have_count(1)
        check_accessibility(laptop)


def test_a_password_is_asked_for_until_it_is_right(tmp_path, laptop, expected_errors):
    expected_errors.append("401.*api/rooms")
    with serving(tmp_path, password="größe") as server:
        laptop.goto(server.url)
        laptop.get_by_role("button", name="Word guessing").click()
        laptop.get_by_label("Password for making rooms").fill("wrong")
        laptop.keyboard.press("Enter")
        laptop.get_by_label("That password was not right").fill("größe")
        laptop.keyboard.press("Enter")
        expect(heading(laptop)).to_contain_text("Round 1")
        laptop.close()


def test_the_browser_chooses_the_language_and_the_visitor_may_change_it(server, open_page):
    page = open_page("phone", locale="ar-EG")
    home = json.loads((CLIENT / "home/strings/en.json").read_bytes()) | {"home.go": "انضم"}
    page.route("**/home/strings/ar.json", lambda route: route.fulfill(json=home))
    page.route("**/shell/strings/ar.json", lambda route: route.fulfill(body="cut off"))
    page.goto(server.url)
    expect(page.get_by_role("button", name="انضم")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert page.evaluate(PAGE_WIDTH) == 360

    # English stands in for the file that did not arrive whole.
    page.get_by_label("Interface language").select_option("en")
    expect(page.get_by_role("button", name="Join")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", "ltr")


def test_a_question_about_a_round_goes_with_the_round(server, phone):
    with hosting(server) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("start")
        phone.get_by_role("button", name="Give up").click()
        expect(phone.get_by_role("dialog")).to_be_visible()
        host.send("skip")
        expect(phone.get_by_role("dialog")).to_be_hidden()


def test_a_mixed_match_begins_on_one_mode_and_fetches_the_rest_in_play(server, phone):
    fetched = set()
    phone.on("request", lambda got: fetched.update(re.findall(r"modes/(\w+)/index", got.url)))
    with hosting(server, **SENTENCES | {"mode": "mixed"}) as host:
        join(phone, server.url, host.code, "Mia")
        expect(phone.locator(".sentence-demo")).to_be_visible()
        assert fetched == {"sentence"}
        with phone.expect_request("**/modes/word/index.js"):
            host.send("start")


def test_a_crowds_lanes_rest_between_changes_of_order_unless_someone_finishes(server, projector):
    with hosting(server) as host:
        tick = control_ticks(projector)
        projector.clock.install()
        host.send("add_bots", count=10, strength="easy")
        players = host.wait_for("room", lambda room: room["seated"] == 10)["players"]
        first, second = (player["id"] for player in players[-2:])
        host.send("start")
        projector.goto(f"{server.url}/?room={host.code}&view=watch")
        projector.get_by_role("button", name="Bars").click()
        expect(projector.locator(".race-lane")).to_have_count(10)
        projector.clock.pause_at(projector.evaluate("Date.now() / 1000") + 3)

        def place_at(percent):
            return projector.locator(f".race-lane:has([aria-valuenow='{percent}']) .race-place")

        tick({first: 100})
        expect(place_at(100)).to_have_text("1")
        tick({first: 100, second: 50})
        expect(place_at(50)).to_have_text("10")
        projector.clock.run_for(2600)
        expect(place_at(50)).to_have_text("2")
