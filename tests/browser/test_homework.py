"""Homework from the teacher's desk to a pupil's phone, and back."""

from playwright.sync_api import expect

from tests.browser.visits import guess, heading


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_pupil_stops_goes_on_and_hands_in(server, laptop, phone):
    laptop.goto(f"{server.url}/?page=new&kind=class&for=homework&mode=word&deck=own&language=en")
    laptop.get_by_label("Your list").fill("house")
    press(laptop, "Set as homework")
    expect(laptop.get_by_role("link", name="Ways to change that")).to_be_visible()
    laptop.get_by_label("Title").fill("Week 1")
    press(laptop, "Set the homework")

    phone.goto(server.url)
    phone.locator(".home-code").fill(laptop.locator(".assignment-code").inner_text())
    phone.keyboard.press("Enter")
    press(phone, "Start")
    phone.get_by_label("Your name").fill("Ana")
    phone.keyboard.press("Enter")
    press(phone, "Stop for now")
    press(phone, "Go on")
    guess(phone, "house")
    press(phone, "Next")
    expect(heading(phone)).to_have_text("Handed in!")
    laptop.reload()
    expect(laptop.get_by_role("row", name="Ana")).to_contain_text("Handed in")
