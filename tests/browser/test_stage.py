"""Other people's boards on a console, a spectator's page and the stage, at their rendered size."""

from playwright.sync_api import expect

from tests.browser.consoles import button, classroom
from tests.browser.visits import heading, hosting_sentences, join

SENTENCE = "Am Wochenende fahren wir mit dem Zug zu meiner Großmutter."
LESSON = {"mode": "sentence", "language": "de", "items": [SENTENCE], "seconds": 600}
WORDS = ".sentence-word:visible, .sentence-text-row:not(:empty):visible"
LEGIBLE_PX, FROM_THE_BACK_PX = 14, 18
SMALLEST = """(words) =>
    Math.min(...words.map((word) => Number.parseFloat(getComputedStyle(word).fontSize)))"""
OFF_THE_SCREEN = """(boxes) => boxes.filter((box) => {
    const { left, right, bottom } = box.getBoundingClientRect();
    return left < 0 || right > innerWidth || bottom > innerHeight;
}).length"""
PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1366, "height": 768}


def smallest_word(page):
    expect(page.locator(WORDS).first).to_be_visible()
    return page.locator(WORDS).evaluate_all(SMALLEST)


def expect_on_the_wall(projector, boards):
    expect(projector.locator(".stage .race-board")).to_have_count(boards)
    projector.locator(".stage-boards[style]").wait_for()  # once its type is fitted
    assert smallest_word(projector) >= FROM_THE_BACK_PX
    assert projector.locator(".race-board").evaluate_all(OFF_THE_SCREEN) == 0


def test_a_class_reads_boards_on_the_console_in_a_talk_and_in_a_final(
    server, laptop, projector, phone, check_accessibility
):
    with classroom(server, laptop, projector, **LESSON) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("add_bots", count=29, strength="hard")
        host.send("start")
        host.wait_for("tick", lambda tick: sum(map(bool, tick["progress"].values())) > 15)
        host.send("pause")
        assert smallest_word(laptop) >= LEGIBLE_PX
        assert laptop.locator(".console-seat").evaluate_all(OFF_THE_SCREEN) == 0
        laptop.set_viewport_size(PHONE)
        assert smallest_word(laptop) >= LEGIBLE_PX
        laptop.set_viewport_size(LAPTOP)

        host.send("next")
        button(laptop, "Talk a board through").click(trial=True)
        button(laptop, "Talk a board through").evaluate("(own) => { own.click(); own.click(); }")
        expect(laptop.get_by_role("dialog")).to_have_count(1)
        expect(laptop.get_by_text("Everyone sees these players' moves")).to_be_visible()
        button(laptop, "Show to everyone").click()
        expect_on_the_wall(projector, boards=1)
        expect(projector.locator(".stage .race-name")).to_have_text("Board 1")
        assert smallest_word(phone) >= LEGIBLE_PX

        host.send("end")
        button(laptop, "Hold a final").click()
        expect(laptop.get_by_text("anyone with the room's code")).to_be_visible()
        laptop.get_by_role("dialog").get_by_label("Mia").check()  # who keeps the round open
        button(laptop, "Start the final").click()
        expect_on_the_wall(projector, boards=4)
        check_accessibility(projector)

        host.send("leave_final")
        expect(heading(phone)).not_to_contain_text("Final")

        bots = [own["id"] for own in host.wait_for("finished")["standings"] if own["bot"]]
        host.send("start_final", ids=bots[:2])
        expect(phone.get_by_text("Your points stay as they are")).to_be_visible()
        host.send("next")
        expect(phone.locator(".race-standings li")).to_have_count(2)  # without Mia, who watched


def test_a_spectators_phone_has_no_small_print_in_the_race_or_the_replay(server, phone):
    with hosting_sentences(server, "We want to learn to swim.", paced=True) as host:
        host.send("add_bots", count=12, strength="hard")
        host.send("start")
        host.wait_for("tick", lambda tick: sum(map(bool, tick["progress"].values())) > 4)
        host.send("pause")
        phone.goto(f"{server.url}/?room={host.code}&view=watch")
        expect(phone.locator(".sentence-text-row:not(:empty)").first).to_be_visible()
        assert smallest_word(phone) >= LEGIBLE_PX
        host.send("resume")
        host.wait_for("winner")
        host.send("next", phase="playing")
        expect(phone.locator(".sentence-replay")).to_be_visible()
        assert smallest_word(phone) >= LEGIBLE_PX
