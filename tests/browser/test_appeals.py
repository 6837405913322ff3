from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.consoles import button, classroom
from tests.browser.visits import join

SENTENCE, OTHER = "Der Hund jagt die Katze.", "die Katze jagt der Hund"
LESSON = {"mode": "sentence", "language": "de", "items": [SENTENCE], "marks": "never"}


def test_a_pupil_asks_in_mid_round_and_the_podium_follows_a_ruling_in_the_report(
    server, laptop, phone, check_accessibility
):
    with classroom(server, laptop, **LESSON) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("start")
        boards.wait_for_board(phone)
        boards.solve_by_taps(phone, OTHER)
        expect(phone.get_by_text("Not an order that I know.")).to_be_visible()
        check_accessibility(phone)
        button(phone, "Mine is right too").click()
        expect(laptop.locator(".console-appeals")).to_contain_text("Die Katze jagt der Hund.")
        laptop.get_by_label("Show boards").uncheck()
        expect(laptop.locator(".console-appeals")).to_be_hidden()
        host.send("end")
        match = host.wait_for("finished")["match"]

        laptop.goto(f"{server.url}/?page=reports&match={match}&from={host.code}")
        button(laptop, "Accept").click()
        expect(laptop.get_by_text("Every answer was right.")).to_be_visible()
        check_accessibility(laptop)
        assert host.wait_for("finished")["standings"][0]["built"] == 1
        expect(phone.get_by_text("Accepted: yours is right too!")).to_be_visible()

        button(laptop, "Undo").click()
        assert host.wait_for("finished")["standings"][0]["built"] == 0
