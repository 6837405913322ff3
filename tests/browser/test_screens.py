"""The screens around a mode, from the home page to the podium."""

import re

from playwright.sync_api import expect

from tests.browser.visits import guess, heading, hosting, join
from tests.servers import serving

SENTENCES = {"mode": "sentence", "language": "de", "items": []}
FITS_THE_SCREEN = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth <= 360 && scrollHeight <= 740;
}"""
RECORD_SPEECH = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en_GB" }];
    speechSynthesis.speak = ({ text }) => text && spoken.push(text);
"""


def test_friends_play_from_the_home_page_to_a_rematch(server, open_page, check_accessibility):
    host, friend = open_page("laptop"), open_page("phone", color_scheme="dark")
    host.goto(server.url)
    expect(heading(host)).to_contain_text("Ready")
    check_accessibility(host)
    host.get_by_role("link", name="Race your friends").click()
    host.get_by_role("radio", name="Word guessing").check()
    host.get_by_label("Play from").select_option(label="My own list")
    host.get_by_role("combobox", name="Language", exact=True).select_option("en")
    host.get_by_label("Your list").fill("house\n")
    host.get_by_label("Your name").fill("Ada")
    host.get_by_text("More options").click()
    host.get_by_label("I start each round myself").check()
    check_accessibility(host)
    host.get_by_role("button", name="Open the room").click()
    expect(heading(host)).to_have_text("You're in, Ada!")

    join(friend, server.url, host.url.split("room=")[1], "<b>Bo</b>")
    expect(host.get_by_role("button", name="Remove <b>Bo</b>")).to_be_visible()
    expect(friend.get_by_role("button", name="Start the race")).to_be_hidden()
    check_accessibility(host)
    host.get_by_role("button", name="Start the race").click()

    guess(friend, "house")
    expect(friend.locator(".player-board.solved")).to_contain_text("You were first!")
    expect(host.get_by_role("progressbar", name="<b>Bo</b>")).to_have_attribute(
        "aria-valuenow", "100"
    )
    check_accessibility(friend)
    host.reload()
    host.get_by_role("button", name="Menu").click()
    host.get_by_role("button", name="End round").click()
    expect(heading(friend)).to_have_text("<b>Bo</b> wins the round!")
    check_accessibility(friend)

    host.get_by_role("button", name="Next").click()
    expect(heading(host)).to_have_text("<b>Bo</b> wins!")
    check_accessibility(host)
    host.get_by_role("button", name="Play again").click()
    expect(heading(friend)).to_contain_text("Round 1 of 1")


def test_practice_is_one_click_and_the_hint_changes_language(server, phone):
    phone.goto(server.url)
    phone.get_by_role("button", name="Sentence race").click()
    expect(phone.locator(".race-hint [lang=en]")).to_be_visible()

    phone.get_by_label("Hint language").select_option("fr")
    expect(phone.locator(".race-hint [lang=fr][translate=no]")).to_be_visible()
    phone.get_by_role("button", name="Give up").click()
    phone.get_by_role("button", name="Next").click()
    expect(heading(phone)).to_contain_text("Round 2")
    expect(phone.locator(".race-hint [lang=fr]")).to_be_visible()

    phone.get_by_role("button", name="Finish").click()
    expect(heading(phone)).to_have_text("Good practice!")


def test_a_late_joiner_with_35_rivals_gets_most_of_a_phone_for_the_board(server, phone):
    with hosting(server, **SENTENCES) as host:
        host.send("add_bots", count=35, strength="easy")
        host.send("start")
        join(phone, server.url, host.code, "Mia")

        expect(phone.locator(".race-runner")).to_have_count(36)
        assert phone.locator(".player-area").bounding_box()["height"] > 0.75 * 740
        assert phone.evaluate(FITS_THE_SCREEN)

        host.send("pause")
        expect(phone.get_by_text("The host has stopped the clock")).to_be_visible()


def test_a_spectator_follows_one_player_and_cheers(server, laptop, check_accessibility):
    with hosting(server, leaders_only=True) as host:
        host.send("add_bots", count=8, strength="easy")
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
        expect(laptop.locator(".race-board")).to_have_count(1)
        check_accessibility(laptop)


def test_the_answer_is_read_aloud_only_at_the_reveal_and_not_when_muted(server, laptop):
    laptop.add_init_script(RECORD_SPEECH)
    with hosting(server, paced=True) as host:
        host.send("add_bots", strength="easy")
        join(laptop, server.url, host.code, "Mia")
        host.send("start")
        guess(laptop, "house")
        expect(laptop.locator(".player-board.solved")).to_be_visible()
        assert laptop.evaluate("spoken") == []

        host.send("next")
        laptop.get_by_role("button", name="Listen").click()
        assert laptop.evaluate("spoken") == ["house", "house"]

        laptop.get_by_role("button", name="Mute").click()
        host.send("next")
        expect(laptop.locator(".player-play")).to_be_visible()
        host.send("next")
        expect(heading(laptop)).to_have_text(re.compile("Nobody solved"))
        assert laptop.evaluate("spoken") == ["house", "house"]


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


def test_arabic_is_mirrored_and_english_stands_in_for_missing_strings(server, open_page):
    page = open_page("phone", locale="ar-EG")
    page.route("**/strings/ar.json", lambda route: route.fulfill(json={"home.go": "انضم"}))
    page.goto(server.url)
    expect(page.get_by_role("button", name="انضم")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")

    page.get_by_label("Interface language").select_option("en")
    expect(page.get_by_role("button", name="Join")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", "ltr")
