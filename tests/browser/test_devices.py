"""What a desktop browser cannot show by hand: other devices' keyboards, sheets, locks and ages."""

import pytest
from playwright.sync_api import expect

from tests.browser.plurals import PLURALS, field, last_answer, noun
from tests.browser.visits import heading, hosting, join

HALF = 370  # of a phone's height
# An iPhone's keyboard covers the page, where Android's shrinks it.
COVER = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
SHARE_SHEET = """if (isSecureContext) navigator.share = async ({ url }) => {
    window.shared = url;
    if (window.refusal) throw new DOMException("", refusal);
};"""
WAKE_LOCK = """window.locks = new Set();
navigator.wakeLock.request = async () => {
    const lock = { release: () => { lock.released = locks.delete(lock) || true; } };
    locks.add(lock);
    return lock;
};"""
AS_SAFARI_15 = """
delete window.HTMLDialogElement.prototype.showModal;
delete window.HTMLDialogElement.prototype.close;
delete window.HTMLDialogElement;
"""


def compose(page, text):
    """Leaves the text underlined, as an input method does until it is confirmed."""
    composition = {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composition)


def pasted(page):
    page.evaluate("document.body.append(document.createElement('textarea'))")
    scrap = page.locator("body > textarea").last
    scrap.press("ControlOrMeta+v")
    return scrap.input_value()


def lower_edge(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_a_name_and_an_answer_are_composed_above_an_iphone_s_keyboard(server, phone):
    with hosting(server, **PLURALS | {"items": ["Mutter", "Apfel"]}) as host:
        phone.goto(f"{server.url}/?room={host.code}")
        phone.get_by_label("Your name").tap()
        phone.evaluate(COVER, HALF)
        assert lower_edge(phone.get_by_label("Your name")) <= HALF
        compose(phone, "さくら")
        phone.keyboard.insert_text("桜")
        compose(phone, "こ")
        phone.get_by_role("button", name="Join").tap()  # with the last letter still underlined
        host.id_of("桜こ")

        host.send("start")
        field(phone).tap()
        compose(phone, "M")  # Android's keyboards compose every word
        phone.get_by_role("button", name="ü", exact=True).tap()
        compose(phone, "x")
        expect(field(phone)).to_have_value("Müx")
        check = phone.get_by_role("button", name="Check")
        check.tap()
        expect(last_answer(phone)).to_contain_text("Müx")
        expect(field(phone)).to_have_value("")
        for shown in (noun(phone), check, last_answer(phone), phone.locator(".player")):
            assert lower_edge(shown) <= HALF + 1

        phone.evaluate(COVER, 2 * HALF)
        assert lower_edge(phone.locator(".player")) == 2 * HALF


def test_a_code_and_a_guess_may_come_from_an_input_method_in_full_width(server, laptop):
    def wide(text):
        return "".join(chr(ord(letter) + ord("Ａ") - ord("A")) for letter in text)

    with hosting(server, items=["house"], paced=True) as host:
        laptop.goto(server.url)
        laptop.get_by_label("Your name").fill("Mia")
        laptop.get_by_label("Room code").click()
        compose(laptop, wide(host.code.lower()))
        laptop.keyboard.insert_text(wide(host.code.lower()))
        laptop.keyboard.press("Enter")
        host.id_of("Mia")
        host.send("start")

        expect(laptop.locator(".word-input")).to_be_focused()
        compose(laptop, "ほうせ")
        laptop.keyboard.insert_text(wide("house"))
        laptop.keyboard.press("Enter")
        expect(heading(laptop)).to_have_text("Mia wins the round!")


@pytest.mark.parametrize("secure", [True, False])
def test_an_invitation_is_copied_anywhere_and_shared_where_there_is_a_sheet(
    server, insecure_url, laptop, secure
):
    laptop.add_init_script(SHARE_SHEET)
    url = server.url if secure else insecure_url
    share = laptop.get_by_role("button", name="Share")
    copy = laptop.get_by_role("button", name="Copy link", exact=True)
    with hosting(server) as host:
        link = f"{url}/?room={host.code}"
        laptop.goto(f"{link}&view=watch")
        expect(laptop.locator(".race-qr[src]")).to_be_visible()
        assert laptop.evaluate("'clipboard' in navigator") == secure
        copy.click()
        expect(laptop.locator("#toasts")).to_have_text("Copied")
        assert pasted(laptop) == link

        laptop.evaluate("document.execCommand = () => false")
        expect(share).to_have_count(int(secure))
        if secure:
            laptop.evaluate("window.refusal = 'AbortError'")  # she thinks better of it
            share.click()
            assert laptop.evaluate("shared") == link
            expect(laptop.get_by_role("dialog")).to_have_count(0)
            laptop.evaluate("window.refusal = 'NotAllowedError'")
        (share if secure else copy).click()
        by_hand = laptop.get_by_role("dialog").get_by_role("textbox")
        expect(by_hand).to_have_value(link)
        expect(by_hand).to_be_focused()


def test_the_screen_stays_on_in_every_view_until_the_match_is_over(server, phone):
    phone.add_init_script(WAKE_LOCK)
    with hosting(server, kind="class") as host:
        for view in ("projector", f"console#seat={host.token}"):
            phone.goto(f"{server.url}/?room={host.code}&view={view}")
            phone.wait_for_function("() => locks.size === 1")
    with hosting(server) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("start")
        expect(phone.locator(".word-play")).to_be_visible()
        assert phone.evaluate("locks.size") == 1
        host.send("end")
        phone.wait_for_function("() => locks.size === 0")


def test_a_browser_without_dialogs_still_asks_before_giving_up(server, phone):
    phone.add_init_script(AS_SAFARI_15)
    give_up, dialog = phone.get_by_role("button", name="Give up"), phone.get_by_role("dialog")
    with hosting(server) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("start")
        give_up.click()
        expect(dialog).to_be_in_viewport(ratio=1)
        phone.get_by_role("button", name="Menu").focus()
        expect(dialog.locator(":focus")).to_have_count(1)
        phone.keyboard.press("Escape")
        expect(dialog).to_have_count(0)
        expect(give_up).to_be_focused()

        give_up.click()
        dialog.get_by_role("button", name="Give up").click()
        host.wait_for("reveal")
        expect(phone.locator("dialog, .dialog-backdrop")).to_have_count(0)


@pytest.mark.parametrize(
    ("agent", "script", "locale", "words"),
    [
        ("Firefox/114.0", "", "de-AT", "zu alt"),
        ("Chrome/99.0.4844.88", "", "pt-BR", "too old"),
        ("Version/14.1 Safari/604.1", "CSS.supports = () => false", "ar-EG", "قديم"),
    ],
)
def test_an_older_browser_is_told_so_in_its_language(
    server, open_page, agent, script, locale, words
):
    page = open_page("phone", user_agent=f"Mozilla/5.0 {agent}", locale=locale)
    page.add_init_script(script or "0")
    page.goto(server.url)
    expect(heading(page)).to_contain_text(words)
    expect(page.get_by_text("Safari 15+ · Firefox 115+ · Chrome 100+")).to_be_visible()
    expect(page.locator("#page")).to_have_count(0)
