"""A sentence board under fingers, a mouse and keys."""

from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.boards import Fingers, reading, tiles, waiting_tile
from tests.browser.visits import control_ticks, hosting_sentences, join

LONG = "my older sister usually takes the early train into town"
TYPE = """(tiles) => tiles.map((tile) => [
    parseFloat(getComputedStyle(tile).fontSize), tile.scrollWidth > tile.clientWidth])"""
LESSON = """\
en,de,ar,ja
I am at the airport now.,Ich bin jetzt am Flughafen. | Jetzt bin ich am Flughafen.,\
أنا في المطار الآن.,私は今、空港で友達を待っています。
"""


@pytest.fixture(scope="module")
def lesson(server, tmp_path_factory):
    file = tmp_path_factory.mktemp("lesson") / "airport.csv"
    file.write_text(LESSON, encoding="utf-8")
    server.run("import", file, "--deck", file.parent.name).check_returncode()
    return file.parent.name


def begin(page, server, host):
    join(page, server.url, host.code, "Mia")
    host.send("start")
    boards.wait_for_board(page)


def assert_whole(page, sentence):
    """No tile is cloned, lost, stuck in the hand or lying on another."""
    seen = tiles(page)
    assert sorted(tile.text for tile in seen) == sorted(sentence.split())
    expect(page.locator(".sentence-tile.held")).to_have_count(0)
    for a, b in combinations(seen, 2):
        assert abs(a.x - b.x) > (a.width + b.width) / 2 - 1 or abs(a.y - b.y) > a.height - 1


def test_after_random_drags_and_taps_the_graded_order_is_the_visible_order(server, phone):
    rng, fingers = Random(1), Fingers(phone)
    with hosting_sentences(server, LONG, kind="class", paced=True) as host:
        begin(phone, server, host)
        for _ in range(25):
            start = rng.choice(tiles(phone)).middle
            if rng.random() < 0.3:
                phone.touchscreen.tap(*start)
            else:
                fingers.drag(start, (rng.uniform(0, 360), rng.uniform(80, 480)))
        boards.solve_by_taps(phone, " ".join(t.text for t in tiles(phone) if not t.laid))
        assert_whole(phone, LONG)
        visible = reading(phone)
        assert visible != LONG

        # What a pupil is offered to appeal is what the checker last read on their board.
        phone.get_by_role("button", name="Give up").click()
        phone.get_by_role("dialog").get_by_role("button", name="Give up").click()
        expect(phone.locator(".race-claim b").first).to_contain_text(visible, ignore_case=True)


def test_fast_taps_two_fingers_and_cancelled_drags_lose_no_tile(server, phone):
    rng, fingers = Random(2), Fingers(phone)
    with hosting_sentences(server, LONG) as host:
        begin(phone, server, host)
        dealt = tiles(phone)
        phone.touchscreen.tap(*dealt[0].middle)
        assert tiles(phone)[0].laid
        assert tiles(phone)[1:] == dealt[1:]

        spots = [tile.middle for tile in dealt] + [boards.first_place(phone)] * 5
        for _ in range(200):
            fingers.press(rng.choice(spots))
            fingers.lift()
        assert_whole(phone, LONG)

        for ending in (fingers.cancel, lambda: [fingers.lift(1), fingers.lift(0)]):
            one, other = rng.sample(tiles(phone), 2)
            fingers.press(one.middle)
            fingers.press(other.middle, finger=1)
            fingers.move((100, 130))
            fingers.move((110, 135), finger=1)
            expect(phone.locator(".sentence-tile.held")).to_have_count(2)
            ending()
            assert_whole(phone, LONG)

        # Long pulls, which would scroll or refresh any other page.
        fingers.drag(tiles(phone)[0].middle, (180, 735))
        fingers.drag((350, 600), (350, 20))
        assert phone.evaluate("[scrollY, visualViewport.pageTop]") == [0, 0]
        expect(phone.locator("html")).to_have_css("overscroll-behavior-y", "none")

        phone.get_by_role("button", name="Clear").click()
        boards.solve_by_taps(phone, LONG)
        boards.expect_solved(phone)


def test_a_board_survives_a_turn_of_the_phone_and_a_reload_in_mid_drag(server, phone):
    with hosting_sentences(server, "no means no thanks") as host:
        begin(phone, server, host)
        boards.solve_by_taps(phone, "no no")
        phone.set_viewport_size({"width": 740, "height": 360})
        expect(phone.locator(boards.OPEN_BOARD)).to_have_css("--across", "1200")
        assert reading(phone) == "no no"

        fingers, last = Fingers(phone), waiting_tile(phone, "thanks")
        fingers.press(last.middle)
        fingers.move((last.x - 40 if last.x > 370 else last.x + 40, last.y))
        expect(phone.locator(".sentence-tile.held")).to_have_count(1)
        phone.reload()
        fingers.cancel()
        boards.wait_for_board(phone)
        assert reading(phone) == "no no"

        # Dropped between two tiles, a word makes room for itself.
        boards.solve_by_keyboard(phone, "thanks")
        left, right, _ = boards.laid_tiles(phone)
        fingers.drag(waiting_tile(phone, "means").middle, ((left.x + right.x) / 2, left.y))
        boards.expect_solved(phone)


def test_ten_words_are_legible_between_a_phones_bars_and_solving_is_celebrated(server, open_page):
    sentence = "Wegen der Geschwindigkeitsbegrenzung kommen wir morgen leider etwas später an"
    phone = open_page("phone", viewport={"width": 360, "height": 612})
    phone.add_init_script("window.buzzes = 0; navigator.vibrate = () => buzzes++")
    with hosting_sentences(server, sentence, language="de", marks="always", kind="class") as host:
        host.send("add_bots", count=1, strength="easy")  # who keeps the round open
        begin(phone, server, host)
        assert min(tile.height for tile in tiles(phone)) >= 44
        for size, overflows in phone.locator(boards.TILES).evaluate_all(TYPE):
            assert (size >= 16, overflows) == (True, False)

        phone.emulate_media(reduced_motion="no-preference")
        boards.solve_by_taps(phone, sentence)
        expect(phone.locator(".player-done .race-character")).to_be_visible()
        assert phone.evaluate("buzzes") == 1


def test_keys_alone_build_another_accepted_order(server, laptop, lesson, check_accessibility):
    with hosting_sentences(server, deck=lesson, language="de") as host:
        begin(laptop, server, host)
        expect(laptop.locator(f"{boards.TILES}[lang=de][translate=no]")).to_have_count(5)
        assert {t.text for t in tiles(laptop)} == {"ich", "bin", "jetzt", "am", "Flughafen"}

        boards.solve_by_keyboard(laptop, "bin jetzt")
        laptop.keyboard.press("Shift+ArrowLeft")
        for key in ("f", "Enter", "Backspace"):
            laptop.keyboard.press(key)
        assert reading(laptop) == "jetzt bin"
        expect(laptop.locator("#announcements p").last).to_have_text("Flughafen taken back")
        check_accessibility(laptop)

        boards.solve_by_keyboard(laptop, "ich am Flughafen")
        boards.expect_solved(laptop)


def test_arabic_is_built_from_the_right_under_a_hint_that_runs_its_own_way(server, phone, lesson):
    with hosting_sentences(server, deck=lesson, language="ar", hint="en") as host:
        begin(phone, server, host)
        expect(phone.locator(".race-hint [lang=en]")).to_have_css("direction", "ltr")
        boards.solve_by_touch(phone, "أنا في")
        first, second = boards.laid_tiles(phone)
        assert (first.text, second.text) == ("أنا", "في")
        assert 180 < second.x < first.x

        boards.solve_by_taps(phone, "المطار الآن")
        boards.expect_solved(phone)


def test_japanese_comes_in_phrases_under_a_hint_from_the_right(server, phone, lesson):
    with hosting_sentences(server, deck=lesson, language="ja", kind="class", hint="ar") as host:
        begin(phone, server, host)
        expect(phone.locator(".race-hint [lang=ar]")).to_have_css("direction", "rtl")
        phrases = sorted((tile.text for tile in tiles(phone)), key=LESSON.index)
        assert "友達を" in phrases

        boards.solve_by_taps(phone, " ".join(phrases))
        boards.expect_solved(phone)


def test_bars_move_under_a_held_tile_and_lanes_change_places_at_its_drop(server, laptop):
    tick = control_ticks(laptop)
    with hosting_sentences(server, LONG) as host:
        join(laptop, server.url, host.code, "Mia")
        mia = host.id_of("Mia")
        host.send("add_bots", count=1, strength="easy")
        players = host.wait_for("room", lambda room: room["seated"] == 2)["players"]
        (rival,) = {player["id"] for player in players} - {mia}
        host.send("start")
        boards.wait_for_board(laptop)
        tick({mia: 20, rival: 10})
        lane = laptop.locator(".race-lane:not(.own)")
        expect(lane.locator(".race-place")).to_have_text("2")

        laptop.mouse.move(*tiles(laptop)[0].middle)
        laptop.mouse.down()
        laptop.mouse.move(*boards.first_place(laptop), steps=2)
        tick({mia: 20, rival: 60})
        expect(lane.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "60")
        expect(lane.locator(".race-place")).to_have_text("2")
        laptop.mouse.up()
        expect(lane.locator(".race-place")).to_have_text("1")
