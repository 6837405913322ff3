from playwright.sync_api import expect

from tests.browser.plurals import PLURALS, field, noun
from tests.browser.visits import hosting, join


def test_a_miss_in_a_match_is_the_first_thing_in_todays_practice(
    server, phone, check_accessibility
):
    with hosting(server, **PLURALS | {"items": ["Buch"]}) as host:
        join(phone, server.url, host.code, "Ana")
        host.id_of("Ana")
        host.send("start")
        field(phone).fill("Buchs")
        field(phone).press("Enter")
        expect(phone.get_by_text("Bücher").first).to_be_visible()
        host.send("end")
        phone.get_by_role("button", name="My progress").click()

    expect(phone.get_by_text("To review: 1 · New: 5")).to_be_visible()
    expect(phone.get_by_text("1 day in a row")).to_be_visible()
    check_accessibility(phone)
    phone.get_by_role("button", name="Today's practice").click()
    expect(noun(phone)).to_contain_text("Buch")
