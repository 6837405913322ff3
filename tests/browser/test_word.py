"""Word guessing, as players type it and as others see it."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_scripts import DROP_ON_NEXT_MOVE, RECORD_ANNOUNCEMENTS
from tests.browser.visits import guess, heading, hosting, join

SHAPE = """(element) => {
    const style = getComputedStyle(element);
    const drawing = style.backgroundImage.replace(/(rgba?|color)\\(.*?\\)/g, "");
    return `${style.borderRadius} ${drawing}`;
}"""
COLOURS = "(cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor)"


def begin(page, server, host):
    join(page, server.url, host.code, "Mia")
    host.send("start")
    expect(page.locator(".word-draft")).to_be_visible()


def draft(page):
    return page.locator(".word-draft .word-cell")


def marked(page):
    return page.locator(".word-board").get_by_role("img")


def key(page, name):
    return page.get_by_role("group", name="Keyboard").get_by_role("button", name=name, exact=True)


def try_word(page, word):
    before = marked(page).count()
    guess(page, word)
    expect(marked(page)).to_have_count(before + 1)


def figures(page):
    return page.locator(".word-figures dd")


def test_two_players_race_before_a_spectator_who_sees_no_letters(
    server, laptop, phone, projector, check_accessibility
):
    with hosting(server, items=["those"], paced=True) as host:
        laptop.goto(f"{server.url}/?room={host.code}")
        expect(laptop.get_by_label("Your name")).to_be_focused()
        laptop.keyboard.type("Mia\n")
        expect(laptop.get_by_text("Square: in the right place")).to_be_visible()
        check_accessibility(laptop)
        join(phone, server.url, host.code, "Ben")
        projector.goto(f"{server.url}/?room={host.code}&view=watch")
        host.send("start")
        expect(draft(laptop)).to_have_count(5)
        laptop.evaluate(RECORD_ANNOUNCEMENTS)

        for name in [*"HOUSE", "Guess"]:
            key(phone, name).tap()
        expect(laptop.locator(".word-glimpse [data-mark]")).to_have_count(5)
        try_word(laptop, "geese")
        marks = "G no, E no, E no, S right, E right"
        expect(marked(laptop)).to_have_accessible_name(marks)
        assert laptop.evaluate("heard") == [marks]
        expect(laptop.locator(".word-note")).to_contain_text("Elsewhere")

        expect(projector.locator(".word-glimpse [data-mark]")).to_have_count(10)
        expect(projector.locator(".word-glimpse")).to_have_text(["", ""])
        for page, place in [(phone, ".word-board"), (phone, ".word-keys"), (projector, "main")]:
            cells = page.locator(f"{place} [data-mark]").all()
            assert len({cell.evaluate(SHAPE) for cell in cells}) == 3, "marks differ only in colour"
        watched = projector.locator(".word-glimpse .word-cell")
        assert len(set(watched.evaluate_all(COLOURS))) == 4, "three marks, and the unused cells"
        for page in (phone, projector):
            check_accessibility(page)

        try_word(laptop, "those")
        host.wait_for("winner")
        try_word(phone, "those")
        for page in (laptop, projector):
            expect(page.locator(".word-way .word-row")).to_have_text(["GEESE", "THOSE"])
            check_accessibility(page)
        host.send("next")
        expect(heading(phone)).to_have_text("Mia wins!")


def test_a_row_can_be_edited_anywhere_and_outlasts_refusals(server, open_page, check_accessibility):
    page = open_page(color_scheme="dark")
    with hosting(server, items=["those"], hard_mode=True) as host:
        begin(page, server, host)
        page.keyboard.type("gr_tea")
        page.keyboard.press("Backspace")
        expect(draft(page)).to_have_text(list("GR_TE"))
        page.keyboard.press("Enter")  # selects the gap
        page.keyboard.type("a")
        page.keyboard.press("Backspace")
        expect(draft(page)).to_have_text(["G", "R", "", "T", "E"])

        page.keyboard.press("Home")
        guess(page, "t a?n")
        expect(page.locator(".word-note")).to_have_text("Fill in all 5 letters first.")
        expect(draft(page)).to_have_text(list("T_A_N"))
        page.keyboard.type("x")
        draft(page).nth(3).click()
        guess(page, "i")
        expect(page.locator(".word-note")).to_contain_text("not in the word list")
        expect(draft(page)).to_have_text(list("TXAIN"))

        for name in ["Home", "ArrowRight", "Backspace", "r", "Enter"]:
            page.keyboard.press(name)
        expect(marked(page)).to_have_text(["TRAIN"])
        try_word(page, "tooth")
        guess(page, "house")
        expect(page.locator(".word-note")).to_have_text("Hard mode: letter 1 must be T.")
        check_accessibility(page)


def test_a_key_s_colour_only_improves_even_after_a_reload(server, laptop):
    with hosting(server, items=["those"]) as host:
        begin(laptop, server, host)
        try_word(laptop, "stone")
        expect(key(laptop, "T elsewhere")).to_be_visible()
        try_word(laptop, "train")
        try_word(laptop, "start")
        expect(key(laptop, "T right")).to_have_attribute("data-mark", "correct")
        laptop.reload()
        expect(key(laptop, "T right")).to_have_attribute("data-mark", "correct")


def test_german_letters_take_one_cell_however_they_are_typed(server, laptop):
    with hosting(server, language="de", items=["Größe"]) as host:
        begin(laptop, server, host)
        expect(laptop.locator(".word-note")).to_have_text("Guess a word of 5 letters in German")
        for name in ("autocorrect", "autocapitalize", "autocomplete"):
            expect(laptop.get_by_label("Type your guess")).to_have_attribute(name, "off")
        devtools = laptop.context.new_cdp_session(laptop)
        dead_key = {"text": "¨", "selectionStart": 1, "selectionEnd": 1}
        devtools.send("Input.imeSetComposition", dead_key)
        laptop.keyboard.insert_text("ü")
        laptop.keyboard.type("u\u0308é")
        laptop.get_by_role("button", name="Give up").focus()
        ctrl_and_alt = 3
        alt_gr = {"type": "keyDown", "key": "ß", "modifiers": ctrl_and_alt}
        devtools.send("Input.dispatchKeyEvent", alt_gr)
        laptop.keyboard.insert_text("ß")
        key(laptop, "Ä").click()
        expect(draft(laptop)).to_have_text(list("ÜÜEßÄ"))

        laptop.keyboard.press("Home")
        laptop.keyboard.type("GRÖẞE")
        devtools.send("Input.imeSetComposition", dead_key)
        laptop.keyboard.press("Enter")
        laptop.keyboard.insert_text("¨")
        laptop.keyboard.press("Backspace")
        expect(draft(laptop)).to_have_text([*"GRÖß", ""])
        try_word(laptop, "e")
        expect(laptop.locator(".word-way .word-cell")).to_have_text(list("GRÖßE"))


@pytest.mark.parametrize(
    ("language", "word", "cells", "top_row"),
    [("fr", "écœuré", "ECOEURE", "AZERTYUIOP"), ("es", "añádelo", "AÑADELO", "QWERTYUIOP")],
)
def test_accents_fold_as_on_the_server(server, laptop, language, word, cells, top_row):
    with hosting(server, language=language, items=[word]) as host:
        begin(laptop, server, host)
        expect(laptop.locator(".word-keys").first).to_have_text(top_row)
        guess(laptop, word)
        assert host.wait_for("reveal")["solution"]["rows"][0]["word"] == cells.lower()


def test_the_largest_grid_is_set_up_and_fits_a_small_phone(server, phone, check_accessibility):
    phone.goto(f"{server.url}/?page=new&kind=practice&mode=word&language=de")
    phone.get_by_label("Letters", exact=True).fill("8")
    phone.get_by_label("Tries").fill("10")
    check_accessibility(phone)
    phone.get_by_role("button", name="Start practising").tap()
    expect(phone.locator(".word-board .word-cell")).to_have_count(80)

    for part in (".word-grid", ".word-keys >> nth=0", ".word-actions"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
    cell = draft(phone).first.bounding_box()
    assert min(cell["width"], cell["height"]) >= 36
    grid = phone.locator(".word-grid").bounding_box()
    assert grid["y"] + grid["height"] <= phone.locator(".word-note").bounding_box()["y"]
    check_accessibility(phone)


def test_a_guess_sent_as_the_socket_drops_is_kept_or_counted_once(server, laptop):
    with hosting(server, items=["those"]) as host:
        begin(laptop, server, host)
        laptop.evaluate(DROP_ON_NEXT_MOVE, False)
        guess(laptop, "train")
        expect(laptop.locator("#dropped")).to_have_count(0)
        expect(draft(laptop)).to_have_text(list("TRAIN"))

        laptop.evaluate(DROP_ON_NEXT_MOVE, True)
        laptop.keyboard.press("Enter")
        expect(marked(laptop)).to_have_text(["TRAIN"])
        expect(draft(laptop)).to_have_text([""] * 5)
        try_word(laptop, "house")


def test_statistics_count_each_round_once(server, laptop, phone):
    with hosting(server, items=["those", "water"], paced=True) as host:
        join(phone, server.url, host.code, "Ben")  # keeps the round open
        begin(laptop, server, host)
        try_word(laptop, "house")
        try_word(laptop, "those")
        laptop.reload()
        expect(marked(laptop)).to_have_count(2)
        host.send("next")
        expect(figures(laptop)).to_have_text(["1", "1", "1", "1"])
        expect(laptop.get_by_role("img", name="Wins on try 2: 1")).to_be_visible()

        host.send("next")
        try_word(laptop, "house")
        host.send("next")
        expect(figures(laptop)).to_have_text(["2", "1", "0", "1"])
        laptop.reload()
        expect(figures(laptop)).to_have_text(["2", "1", "0", "1"])

        host.send("next")
        host.wait_for("finished")
        host.send("rematch")
        try_word(laptop, "house")
        host.send("next")
        expect(figures(laptop).first).to_have_text("3")


def test_giving_up_or_walking_out_is_a_loss_and_a_skipped_round_is_not(server, laptop, phone):
    with hosting(server, items=["those", "water", "house", "train", "stone"], paced=True) as host:
        join(phone, server.url, host.code, "Ben")  # keeps the rounds open
        begin(laptop, server, host)
        laptop.get_by_role("button", name="Give up").click()
        laptop.get_by_role("dialog").get_by_role("button", name="Give up").click()
        expect(laptop.locator(".player-done")).to_be_visible()
        host.send("next")
        expect(figures(laptop)).to_have_text(["1", "0", "0", "0"])

        host.send("next")
        try_word(laptop, "house")
        host.send("skip")
        expect(marked(laptop)).to_have_count(0)
        try_word(laptop, "house")
        host.send("next")
        expect(figures(laptop)).to_have_text(["2", "1", "1", "1"])

        host.send("next")
        try_word(laptop, "house")
        room_url = laptop.url
        laptop.goto("about:blank")
        host.send("next")
        expect(phone.locator(".word-reveal")).to_be_attached()
        host.send("next")
        laptop.goto(room_url)
        try_word(laptop, "stone")
        host.send("next")
        expect(figures(laptop)).to_have_text(["4", "2", "1", "1"])
