"""The vocabulary race on a phone whose keyboard is open."""

from playwright.sync_api import expect

from tests.browser.visits import hosting, join

ABOVE_A_KEYBOARD = {"width": 360, "height": 400}
WORD = "el árbol\tthe tree\tEl árbol es alto."


def test_a_slip_is_named_and_mended_with_a_letter_key(server, phone, check_accessibility):
    settings = {"mode": "vocabulary", "language": "es", "items": [WORD], "rounds": 1}
    with hosting(server, **settings, seconds=600, paced=True) as host:
        phone.set_viewport_size(ABOVE_A_KEYBOARD)
        join(phone, server.url, host.code, "Mia")
        host.send("start")
        field = phone.get_by_role("textbox", name="Translate into Spanish: the tree")
        check = phone.get_by_role("button", name="Check")
        field.fill("el arbol")
        check.tap()
        expect(phone.locator(".vocabulary-slip")).to_have_text("Mind the accents.")
        expect(phone.locator(".vocabulary-word")).to_be_in_viewport()
        check_accessibility(phone)

        field.fill("el ")
        phone.get_by_role("button", name="á").tap()
        field.press_sequentially("rbol")
        check.tap()
        expect(phone.locator(".vocabulary-example")).to_have_text("El árbol es alto.")
