import re

import httpx
from playwright.sync_api import expect

from tests.browser.visits import WORDS, heading

KEY = "a-teacher-key-for-a-class-list"
ROSTER = "Class 7b\nMeier, Anna\nKrause, Anna\nRoth, Ben\nYıldız, Cem"


def press(page, name):
    page.get_by_role("button", name=name).click()


def type_pin(page, digits):
    page.get_by_label("Your PIN").fill(digits)
    press(page, "OK")


def post(server, path, **body):
    headers = {"authorization": f"Bearer {KEY}"}
    answer = httpx.post(f"{server.url}/api/{path}", json=body, headers=headers, trust_env=False)
    return answer.raise_for_status().json()


def expect_seat(page, name):
    expect(page.get_by_role("button", name="Menu")).to_be_visible()
    expect(page.get_by_text(name).first).to_be_visible()


def test_pupils_share_a_tablet_and_a_slip_signs_in_a_phone(server, open_page, check_accessibility):
    class_id = post(server, "classes", name="7b")["id"]

    def new_room():
        code = post(server, "rooms", **WORDS, kind="class", class_id=class_id)["code"]
        return f"{server.url}/?room={code}"

    teacher, tablet = open_page("laptop"), open_page("projector")
    teacher.add_init_script(f"localStorage.setItem('wordrace.teacherKey', '\"{KEY}\"')")
    teacher.goto(f"{server.url}/?page=class&id={class_id}")
    press(teacher, "Add pupils")
    teacher.get_by_label("Paste or type").fill(ROSTER)
    press(teacher, "Check the names")
    press(teacher, "Add these names")
    expect(teacher.get_by_text("Signed in: 0 of 4")).to_be_visible()
    check_accessibility(teacher)

    tablet.goto(new_room())
    press(tablet, "Anna M.")
    press(tablet, "Yes, that is me")
    type_pin(tablet, "1234")
    expect_seat(tablet, "Anna M.")
    room = new_room()
    tablet.goto(room)
    press(tablet, "I am Anna M.")
    type_pin(tablet, "1111")
    expect(tablet.get_by_text("That is not the PIN.")).to_be_visible()
    press(tablet, "No, go back")
    press(tablet, "Someone else")
    expect(tablet.locator(".learners-names button")).to_have_text(["Anna K.", "Ben", "Cem"])
    check_accessibility(tablet)
    press(tablet, "Ben")
    press(tablet, "Yes, that is me")
    type_pin(tablet, "5678")
    expect_seat(tablet, "Ben")

    press(teacher, "Print sign-in slips")
    slip = teacher.get_by_role("listitem").filter(has_text="Ben Roth").locator("code").inner_text()
    phone = open_page("phone")
    phone.goto(room)
    press(phone, "I have a sign-in slip")
    phone.get_by_label("The code on your slip").fill(slip)
    press(phone, "OK")
    expect_seat(phone, "Ben")
    expect(heading(tablet)).to_have_text("You are playing somewhere else")

    press(teacher, "Back")
    press(teacher, re.compile("^Ben Roth"))
    press(teacher, "Reset name")
    expect(phone.locator(".learners-names button")).to_have_text(["Anna K.", "Ben", "Cem"])
    expect(phone.get_by_text("Your teacher has reset your name.")).to_have_count(1)
