"""The plural race, typed and chosen."""

from playwright.sync_api import expect

from tests.browser.page_scripts import DROP_ON_NEXT_MOVE, RECORD_ANNOUNCEMENTS
from tests.browser.plurals import PLURALS, field, last_answer, noun
from tests.browser.visits import heading, hosting, join
from wordrace.modes.plural.dictionary import common_nouns

READING_MS = 350  # a choice that follows the last one sooner is taken for a double press
ABOVE_A_KEYBOARD = {"width": 360, "height": 400}
# The second press is made with the first, and handled once the next noun is up.
PRESS_TWICE = """async (key) => {
    const presses = [1, 2].map(() => new KeyboardEvent("keydown", { key }));
    document.dispatchEvent(presses[0]);
    while (!document.querySelector(".questions-steps .mastered")) {
        await new Promise(requestAnimationFrame);
    }
    document.dispatchEvent(presses[1]);
}"""


def begin(page, server, host):
    join(page, server.url, host.code, "Mia")
    host.send("start")
    expect(noun(page)).to_be_visible()


def choices(page):
    return page.locator(".questions-choice span")


def right_form(page):
    asked = noun(page).inner_text().strip()
    return next(entry.plural for entry in common_nouns() if entry.label == asked)


def right_choice(page):
    form = right_form(page)
    return choices(page).all_inner_texts().index(form)


def expect_mastered(page, count):
    expect(page.locator(".questions-steps .mastered")).to_have_count(count)


def test_two_players_choose_before_a_spectator(
    server, laptop, phone, projector, check_accessibility
):
    with hosting(server, **PLURALS, rounds=1, answering="choose", pattern="s") as host:
        laptop.goto(f"{server.url}/?room={host.code}")
        expect(laptop.get_by_label("Your name")).to_be_focused()
        laptop.keyboard.type("Mia\n")
        expect(laptop.get_by_text("Give the plural of each German noun")).to_be_visible()
        check_accessibility(laptop)
        join(phone, server.url, host.code, "Ben")
        projector.goto(f"{server.url}/?room={host.code}&view=watch")
        host.send("start")
        expect(choices(laptop)).to_have_count(4)
        laptop.evaluate(RECORD_ANNOUNCEMENTS)

        choices(phone).nth(right_choice(phone)).tap()
        expect(projector.get_by_role("img", name="Right: 1 of 3")).to_be_visible()
        laptop.evaluate(PRESS_TWICE, str(right_choice(laptop) + 1))
        expect_mastered(laptop, 1)
        assert laptop.evaluate("heard") == [f"Right. Next: {noun(laptop).inner_text().strip()}"]
        for page in (phone, projector):
            check_accessibility(page)
        expect(laptop.locator(".questions-answered > li")).to_have_count(1)

        laptop.wait_for_timeout(READING_MS)
        for _ in range(right_choice(laptop) + 1):
            laptop.keyboard.press("Tab")
        laptop.keyboard.press("Enter")
        expect_mastered(laptop, 2)
        laptop.wait_for_timeout(READING_MS)
        laptop.keyboard.press(str(right_choice(laptop) + 1))
        host.wait_for("winner")
        host.send("next")
        for page in (phone, projector):
            expect(page.locator(".race-reveal .plural-pattern")).to_have_text(["-s"] * 3)
            check_accessibility(page)
        host.send("next")
        expect(heading(laptop)).to_have_text("Mia wins!")
        expect(laptop.locator(".player-topics li > :is(:first-child, b)")).to_have_text(
            ["-s", "3 of 3"]
        )


def test_a_wrong_choice_shows_the_form_and_a_wait_that_outlasts_a_reload(
    server, open_page, check_accessibility
):
    page = open_page(color_scheme="dark")
    wait, verdict = page.locator(".questions-wait"), last_answer(page).locator(".questions-verdict")
    with hosting(server, **PLURALS, answering="choose") as host:
        begin(page, server, host)
        page.wait_for_timeout(1000)  # a quicker miss counts as blind, and waits three times as long
        form = right_form(page)
        wrong = choices(page).nth(right_choice(page) - 1)
        mistake = wrong.inner_text()
        wrong.click()
        expect(wait).to_be_visible()
        host.send("pause")  # stops the server's count, so the wait is still on after the reload
        expect(last_answer(page)).to_contain_text(f"die {form}")
        expect(last_answer(page).locator("s")).to_have_text(mistake)
        expect(verdict).to_have_attribute("aria-label", "Wrong.")
        cross = verdict.inner_html()
        page.reload()
        expect(heading(page)).to_be_visible()
        host.send("resume")
        expect(page.locator(".questions-choices")).to_be_focused()

        page.keyboard.press("1")
        expect(wait).to_be_visible()
        expect(page.locator(".questions-choice").first).to_be_disabled()
        check_accessibility(page)
        expect(wait).to_be_hidden()
        page.keyboard.press(str(right_choice(page) + 1))
        expect_mastered(page, 1)
        assert verdict.inner_html() != cross, "right and wrong differ only in colour"


def test_a_phone_keeps_its_keyboard_with_the_noun_in_view(server, phone, check_accessibility):
    with hosting(server, **PLURALS) as host:
        begin(phone, server, host)
        for name in ("autocorrect", "autocapitalize", "autocomplete"):
            expect(field(phone)).to_have_attribute(name, "off")
        field(phone).tap()
        phone.set_viewport_size(ABOVE_A_KEYBOARD)
        field(phone).evaluate("(input) => { input.onblur = () => { window.blurred = true; }; }")

        phone.keyboard.type("xy")
        phone.keyboard.press("ArrowLeft")
        for letter in "äöüß":
            phone.get_by_role("button", name=letter, exact=True).tap()
        expect(field(phone)).to_have_value("xäöüßy")
        phone.get_by_role("button", name="Check").tap()
        expect(field(phone)).to_have_value("")
        phone.keyboard.type(f"{right_form(phone)}\n")
        expect_mastered(phone, 1)

        assert not phone.evaluate("window.blurred")
        for shown in (noun(phone), field(phone), last_answer(phone)):
            expect(shown).to_be_in_viewport(ratio=1)
        expect(phone.locator(".questions-answered > li")).to_have_count(
            1
        )  # the miss is to come back
        check_accessibility(phone)


def test_umlauts_count_and_an_input_method_s_enter_does_not_submit(server, laptop):
    with hosting(server, **PLURALS | {"items": ["Mutter"]}) as host:
        begin(laptop, server, host)
        laptop.keyboard.type("Mutter\n")
        expect(last_answer(laptop)).to_contain_text("die Mütter")
        expect(last_answer(laptop)).to_contain_text("No ending + umlaut")
        expect_mastered(laptop, 0)

        laptop.keyboard.type("Mu\u0308")
        composition = {"text": "tter", "selectionStart": 4, "selectionEnd": 4}
        laptop.context.new_cdp_session(laptop).send("Input.imeSetComposition", composition)
        laptop.keyboard.press("Enter")
        laptop.wait_for_timeout(200)
        expect(field(laptop)).to_have_value("Mu\u0308tter")
        laptop.keyboard.insert_text("tter")
        laptop.keyboard.press("Enter")
        expect(heading(laptop)).to_have_text("Mia wins the round!")


def test_the_host_can_let_ue_stand_in_and_every_valid_plural_passes(
    server, laptop, check_accessibility
):
    laptop.goto(f"{server.url}/?page=new&kind=practice&mode=plural")
    laptop.get_by_label("Play from").select_option(label="My own list")
    laptop.get_by_label("Your list").fill("Buch\nPizza")
    laptop.get_by_label("ae, oe, ue and ss").check()
    check_accessibility(laptop)
    laptop.get_by_role("button", name="Start practising").click()

    for typed, shown in [("buecher", "die Bücher"), ("die Pizzen", "Pizzas")]:
        expect(field(laptop)).to_be_focused()
        laptop.keyboard.type(f"{typed}\n")
        expect(heading(laptop)).to_have_text("Well done!")
        expect(laptop.locator(".race-reveal .plural-forms")).to_contain_text(shown)
        laptop.get_by_role("button", name="Next").click()


def test_an_answer_sent_as_the_socket_drops_is_kept_or_graded_once(server, laptop):
    with hosting(server, **PLURALS) as host:
        begin(laptop, server, host)
        form = right_form(laptop)
        laptop.evaluate(DROP_ON_NEXT_MOVE, False)
        laptop.keyboard.type(f"{form}\n")
        expect(laptop.locator("#dropped")).to_have_count(0)
        expect(field(laptop)).to_have_value(form)

        laptop.evaluate(DROP_ON_NEXT_MOVE, True)
        laptop.keyboard.press("Enter")
        expect_mastered(laptop, 1)
        expect(field(laptop)).to_have_value("")
        laptop.keyboard.type(f"{right_form(laptop)}\n")
        expect_mastered(laptop, 2)


def test_an_exam_shows_the_hint_and_no_verdict_until_the_reveal(server, laptop, phone):
    with hosting(server, **PLURALS | {"items": ["der Apfel = apple"]}, exam=True) as host:
        join(phone, server.url, host.code, "Ben")  # keeps the round open
        begin(laptop, server, host)
        expect(laptop.locator(".questions-hint")).to_have_text("apple")
        laptop.keyboard.type("Äpfel\n")
        expect(laptop.locator(".player-done")).to_contain_text("Handed in")
        expect(laptop.locator(".questions-verdict")).to_have_count(0)
        host.send("next")
        expect(heading(laptop)).to_have_text("Mia wins the round!")
