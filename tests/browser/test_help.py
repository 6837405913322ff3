from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.visits import hosting_sentences, join

SENTENCE = "Wir bleiben, weil es regnet."


def test_a_stuck_pupil_follows_help_and_then_sees_what_had_to_move(
    server, phone, check_accessibility
):
    settings = {"language": "de", "kind": "class", "marks": "always", "paced": True}
    with hosting_sentences(server, SENTENCE, **settings) as host:
        join(phone, server.url, host.code, "Ana")
        host.send("start")
        boards.solve_by_taps(phone, "wir weil")
        expect(phone.locator("[data-end=first]")).to_have_text("Wir")
        expect(phone.locator("[data-end=last]")).to_have_text("regnet.")
        ask = phone.get_by_role("button", name="Help −100")
        expect(ask).to_be_hidden()

        host.send("configure", help=True)
        ask.tap()
        expect(phone.locator(".advised")).to_have_text("bleiben")
        phone.reload()
        expect(phone.locator(".sentence-tip")).to_have_text("Word 2 is “bleiben”.")
        check_accessibility(phone)
        boards.solve_by_taps(phone, "bleiben regnet es")
        assert boards.reading(phone) == "wir bleiben weil regnet es"
        expect(phone.locator(".advised")).to_have_count(0)

        phone.get_by_role("button", name="Give up").tap()
        phone.get_by_role("dialog").get_by_role("button", name="Give up").click()
        own, nearest = (phone.locator(".sentence-words").nth(row) for row in (0, 1))
        expect(own).to_have_text("wir bleiben weil regnet es")
        expect(nearest).to_have_text("Wir bleiben weil es regnet.")
        expect(nearest.locator("[data-change=moved]")).to_have_count(1)
        check_accessibility(phone)
