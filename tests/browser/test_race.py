"""Whole sentence races: among friends, and alone."""

import gzip
import json
import re

from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.visits import heading, join
from wordrace.decks.starter import ANALYSED

FIRST, SECOND = "we want to learn to swim", "the train leaves at nine"
RECORD_SOUND = """
    window.spoken = [];
    window.notes = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en_GB" }, { lang: "de-DE" }];
    speechSynthesis.speak = ({ text }) => text && spoken.push(text);
    OscillatorNode.prototype.start = function () { notes.push(this.frequency.value); };
    OscillatorNode.prototype.stop = () => {};
"""
NO_VOICE = "Object.defineProperty(window, 'speechSynthesis', { value: undefined })"
CHIME = [523, 659, 784, 1047]


def test_friends_race_on_a_laptop_and_a_phone_while_another_watches(
    server, open_page, check_accessibility
):
    ada = open_page("laptop")
    bo = open_page("phone", color_scheme="dark", reduced_motion="no-preference")
    watcher = open_page("projector")
    ada.add_init_script(NO_VOICE)
    bo.add_init_script(RECORD_SOUND)

    code = open_a_room(ada, server.url, check_accessibility)
    join(bo, server.url, code, "<b>Bo</b>")
    watcher.goto(f"{server.url}/?room={code}&view=watch")
    expect(watcher.get_by_role("heading", name="2 players")).to_be_visible()
    expect(bo.get_by_role("button", name="Start the race")).to_be_hidden()
    check_accessibility(ada)
    ada.get_by_role("button", name="Start the race").click()

    # A tile that is still in Ada's hand moves on the spectator's screen.
    boards.wait_for_board(ada, FIRST)
    seen = watcher.locator(".race-board", has_text="Ada").get_by_text(re.compile("^[Ww]e$"))
    ada.mouse.move(*boards.waiting_tile(ada, "we").middle)
    ada.mouse.down()
    x, y = boards.first_place(ada)
    for sway in range(200):  # the camera may not have found her yet
        ada.mouse.move(x + sway % 2, y)
        if "held" in seen.get_attribute("class"):
            break
        ada.wait_for_timeout(100)
    expect(seen).to_contain_class("held")
    ada.mouse.up()
    boards.solve_by_mouse(ada, "want to")
    expect(bar(watcher, "Ada")).to_have_attribute("aria-valuenow", re.compile(r"^[1-9]\d?$"))

    boards.solve_by_touch(bo, FIRST)
    expect(bo.locator(".player-board.solved")).to_contain_text("You were first!")
    expect(bar(ada, "<b>Bo</b>")).to_have_attribute("aria-valuenow", "100")
    assert bo.evaluate("notes")[-4:] == CHIME
    assert bo.evaluate("spoken") == [], "Ada could hear it"
    check_accessibility(bo)

    # The host's page comes back in mid-round, with her tiles and her controls.
    ada.reload()
    boards.solve_by_mouse(ada, "learn to swim")
    for page in (ada, bo, watcher):
        expect(heading(page)).to_have_text("<b>Bo</b> wins the round!")
        expect(page.locator(".race-answer")).to_have_text("We want to learn to swim.")
        expect(page.locator(".sentence-replay .sentence-word")).to_have_count(6)
    bo.get_by_role("button", name="Listen").click()
    assert bo.evaluate("spoken") == ["We want to learn to swim."] * 2
    expect(ada.get_by_role("button", name="Listen")).to_be_hidden()
    check_accessibility(ada)

    bo.get_by_role("button", name="Mute").click()
    bo.evaluate("notes = spoken = []")
    ada.get_by_role("button", name="Next").click()
    boards.solve_by_taps(bo, SECOND)
    boards.expect_solved(bo)
    ada.get_by_role("button", name="Menu").click()
    ada.get_by_role("button", name="End round").click()
    ada.get_by_role("button", name="Next").click()
    for page in (ada, bo, watcher):
        expect(heading(page)).to_have_text("<b>Bo</b> wins!")
    expect(bo.locator(".player-tally")).to_contain_text("2 solved")
    expect(ada.locator(".player-tally")).to_contain_text("1 solved")
    assert bo.evaluate("spoken") == []
    assert ada.evaluate("document.getAnimations().length") == 0, "she asked for reduced motion"
    check_accessibility(ada)

    ada.get_by_role("button", name="Play again").click()
    expect(heading(bo)).to_contain_text("Round 1 of 2")


def test_practice_is_one_click_with_hints_in_any_language_and_the_answer_read_at_once(
    server, phone, check_accessibility
):
    phone.add_init_script(RECORD_SOUND)
    phone.goto(server.url)
    check_accessibility(phone)
    phone.get_by_role("button", name="Sentence race").click()
    english = phone.locator(".race-hint [lang=en]").inner_text()
    sentence = german_for(english)

    phone.get_by_label("Hint language").select_option("fr")
    hint = phone.locator(".race-hint [lang=fr][translate=no]")
    expect(hint).to_have_text(sentence["translations"]["fr"][0])
    boards.solve_by_taps(phone, " ".join(sentence["tiles"]))
    expect(phone.locator(".player-tally")).to_contain_text("1 solved")
    phone.wait_for_function("(text) => spoken.join() === text", arg=sentence["text"])

    phone.get_by_role("button", name="Next").click()
    expect(heading(phone)).to_contain_text("Round 2")
    expect(hint).to_be_visible()
    phone.get_by_role("button", name="Finish").click()
    expect(heading(phone)).to_have_text("Good practice!")


def open_a_room(page, url, check_accessibility):
    page.goto(url)
    page.get_by_role("link", name="Race your friends").click()
    page.get_by_label("Play from").select_option(label="My own list")
    page.get_by_role("combobox", name="Language", exact=True).select_option("en")
    page.get_by_label("Your list").fill(f"{FIRST.capitalize()}.\n{SECOND.capitalize()}.\n")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_text("More options").click()
    page.get_by_label("I start each round myself").check()
    check_accessibility(page)
    page.get_by_role("button", name="Open the room").click()
    expect(heading(page)).to_have_text("You're in, Ada!")
    return page.url.split("room=")[1]


def german_for(english):
    deck = map(json.loads, gzip.decompress(ANALYSED.read_bytes()).splitlines())
    return next(s for s in deck if s["language"] == "de" and english in s["translations"]["en"])


def bar(page, name):
    return page.get_by_role("progressbar", name=name)
