"""Homework from the teacher's desk to three phones, and on into the next day's practice."""

from playwright.sync_api import expect

from tests.browser.visits import guess, heading
from tests.servers import QUICK_TICKS, Server, serving

WORDS = ["house", "water", "train"]
TOMORROW = """
import time
today = time.time
time.time = lambda: today() + 86400
"""


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def set_homework(laptop, url):
    laptop.goto(f"{url}/?page=new&kind=class&for=homework&mode=word&deck=own&language=en")
    laptop.get_by_label("Your list").fill("\n".join(WORDS))
    press(laptop, "Set as homework")
    expect(laptop.get_by_role("link", name="Ways to change that")).to_be_visible()
    laptop.get_by_label("Title").fill("Week 1")
    press(laptop, "Set the homework")
    return laptop.locator(".assignment-code").inner_text()


def begin(phone, url, code, name, *, against):
    phone.goto(url)
    phone.locator(".home-code").fill(code)
    phone.keyboard.press("Enter")
    press(phone, "Start")
    phone.get_by_label("Your name").fill(name)
    phone.keyboard.press("Enter")
    rivals = phone.get_by_role("list", name="Your rivals")
    expect(rivals.get_by_text("Pace-setter")).to_have_count(3 - against)
    expect(rivals.get_by_role("listitem")).to_have_count(3)


def hand_in(phone, *, missing):
    for word in WORDS:
        if word == missing:
            press(phone, "Give up")
            press(phone.get_by_role("dialog"), "Give up")
        else:
            guess(phone, word)
        press(phone, "Next")
    expect(heading(phone)).to_have_text("Handed in!")


def test_pupils_race_each_other_s_ghosts_across_a_kill_and_practise_their_misses_next_day(
    tmp_path, laptop, open_page, expected_errors, check_accessibility
):
    expected_errors += ["ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket connection"]
    ana, ben, cem = (open_page("phone") for _ in range(3))
    with serving(tmp_path, preamble=QUICK_TICKS) as server:
        code = set_homework(laptop, server.url)
        begin(ana, server.url, code, "Ana", against=0)
        hand_in(ana, missing="train")
        begin(ben, server.url, code, "Ben", against=1)
        press(ben, "Stop for now")
        expect(ben.get_by_role("button", name="Go on")).to_be_visible()
        server.kill()
        server.start()
        press(ben, "Go on")
        hand_in(ben, missing="water")
        expect(ben.locator(".ghosts-results")).to_contain_text("Ana")
        begin(cem, server.url, code, "Cem", against=2)
        hand_in(cem, missing="house")
        expect(laptop.get_by_text("Handed in: 3 of 3")).to_be_visible()
        expect(laptop.locator(".reports-hardest").get_by_text("2 of 3")).to_have_count(3)
        check_accessibility(laptop)

    tomorrow = Server(tmp_path, preamble=QUICK_TICKS + TOMORROW)
    tomorrow.port = server.port  # a browser keeps its key by origin
    tomorrow.start()
    try:
        for phone, missed in (ana, "train"), (ben, "water"), (cem, "house"):
            phone.goto(f"{server.url}/?page=today")
            expect(phone.get_by_text("To review: 1")).to_be_visible()
            press(phone, "Today's practice")
            guess(phone, missed)
            expect(heading(phone)).to_have_text("Well done!")
    finally:
        tomorrow.stop()
