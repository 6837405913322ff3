"""The console's controls, and the projector beside it."""

import re

from playwright.sync_api import expect

from tests.browser.consoles import button, classroom, seat
from tests.browser.visits import guess, heading, join


def test_a_word_match_is_paced_and_keeps_its_answers_off_the_wall(
    server, laptop, open_page, phone, check_accessibility
):
    wall, frames = open_page("projector", color_scheme="dark"), []
    wall.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    with classroom(server, laptop, wall, items=["house", "water", "bread", "night"]) as host:
        expect(button(laptop, "Start the match")).to_be_disabled()
        button(laptop, "Coming up").click()
        assert "bread" not in laptop.content()
        button(laptop, "Show what is coming").click()
        button(laptop, "Skip “water”").click()
        expect(laptop.locator(".console-upcoming span")).to_have_text(["house", "bread", "night"])
        check_accessibility(laptop)
        button(laptop, "Close").click()

        join(phone, server.url, host.code, "Mia")
        host.send("add_bots", count=7, strength="easy")
        button(laptop, "Start the match").click()
        guess(phone, "horse")
        expect(seat(laptop, "Mia").locator("[data-mark=correct]")).to_have_count(4)
        laptop.get_by_label("Show boards").uncheck()
        expect(seat(laptop, "Mia").locator(".race-glimpse")).to_be_hidden()

        button(laptop, "Add 30 s").click()
        host.wait_for("phase", lambda phase: phase["duration"] == 120)
        guess(phone, "house")
        expect(wall.get_by_text("Mia wins the round!")).to_be_visible()
        button(laptop, "Pause").click()
        expect(wall.get_by_role("heading", name="Paused")).to_be_visible()
        expect(button(laptop, "Resume")).to_be_focused()
        assert frames
        assert not [frame for frame in frames if re.search("house|horse|bread", str(frame))]
        check_accessibility(laptop)
        check_accessibility(wall)
        button(laptop, "Resume").click()

        host.send("configure", leaders_only=False)
        expect(wall.get_by_role("progressbar")).to_have_count(8)
        host.send("configure", leaders_only=True)
        expect(wall.locator(".racetrack [data-character=egg]").nth(3)).to_be_visible()
        expect(laptop.get_by_role("progressbar")).to_have_count(8)
        button(laptop, "Show the answer").click()
        expect(wall.locator(".race-reveal")).to_contain_text("house", ignore_case=True)
        check_accessibility(wall)

        button(laptop, "Next round").click()
        button(laptop, "Skip round").click()
        expect(heading(wall)).to_contain_text("Round 3")
        button(laptop, "End match").click()
        button(laptop, "Cancel").click()
        expect(button(laptop, "Show the answer")).to_be_visible()
        button(laptop, "End match").click()
        button(laptop.get_by_role("dialog"), "End match").click()
        expect(heading(wall)).to_have_text("Mia wins!")
        button(wall, "Full screen").click()
        expect(button(wall, "Leave full screen")).to_be_visible()


def test_plurals_are_hosted_from_a_phone_and_an_appeal_is_declined(
    server, open_page, projector, check_accessibility
):
    teacher, pupil = open_page("phone", color_scheme="dark"), open_page("phone")
    plurals = {"mode": "plural", "language": "de", "items": [], "nouns": 20}
    with classroom(server, teacher, projector, **plurals) as host:
        join(pupil, server.url, host.code, "Mia")
        button(teacher, "Start the match").click()
        noun = pupil.locator(".plural-noun b")
        expect(noun).not_to_be_empty()
        form = noun.inner_text() + "ere"  # never a plural, but close enough to appeal
        pupil.get_by_placeholder("Type the plural").fill(form)
        pupil.keyboard.press("Enter")
        expect(seat(teacher, "Mia").locator(".questions-trail > *")).to_have_count(1)
        assert teacher.evaluate("document.documentElement.scrollWidth") == 360
        check_accessibility(teacher)

        button(teacher, "Show the answer").click()
        expect(pupil.locator(".race-reveal")).to_be_visible()  # the race had an offer of its own
        pupil.locator("summary", has_text="Mine is right too").click()
        pupil.get_by_role("button", name=form).click()
        expect(teacher.locator(".console-appeals")).to_contain_text(form)
        button(teacher, "Decline").click()
        expect(pupil.get_by_text("did not accept")).to_be_visible()
        expect(teacher.get_by_text("Declined")).to_be_focused()

        expect(projector.locator(".plural-entry")).to_have_count(20)
        expect(projector.locator(".race-reveal")).to_be_in_viewport(ratio=1)
        check_accessibility(teacher)
        check_accessibility(projector)


def test_a_seat_moves_to_another_device_with_its_work(
    server, laptop, open_page, check_accessibility
):
    old, new = open_page("phone"), open_page("phone")
    with classroom(server, laptop) as host:
        join(old, server.url, host.code, "Mia")
        host.send("start")
        host.send("configure", locked=True)
        guess(old, "mouse")
        expect(seat(laptop, "Mia").locator("[data-mark=correct]")).to_have_count(4)

        button(laptop, "Mia").click()
        with laptop.expect_request("**/api/qr") as drawn:
            button(laptop, "Move to another device").click()
        expect(laptop.get_by_role("img", name="QR code that moves the seat")).to_be_visible()
        code = laptop.locator(".console-handover .tile").inner_text()
        assert drawn.value.post_data_json["link"].endswith(f"?room={host.code}#seat={code}")
        guess(old, "horse")
        expect(laptop.get_by_role("dialog")).to_be_visible()
        expect(seat(laptop, "Mia").locator("[data-mark=correct]")).to_have_count(8)
        check_accessibility(laptop)

        new.goto(f"{server.url}/?room={host.code}")
        button(new, "I have a seat code").click()
        new.get_by_label("The code from your host").fill(code.lower())
        new.keyboard.press("Enter")
        expect(laptop.get_by_role("dialog")).to_be_hidden()
        expect(heading(old)).to_have_text("You are playing somewhere else")
        expect(new.locator(".player-area")).to_contain_text("mouse", ignore_case=True)
        expect(laptop.locator(".console-seat")).to_have_count(1)


def test_dialogs_change_the_room_and_keep_the_focus_through_updates(
    server, laptop, phone, check_accessibility
):
    with classroom(server, laptop, mode="sentence", language="de", items=[], teams=2) as host:
        button(laptop, "Coming up").click()
        button(laptop, "Show what is coming").click()
        items = laptop.locator(".console-upcoming span")
        skipped = items.first.inner_text()
        button(laptop, f"Skip “{skipped}”").click()
        expect(items.first).not_to_have_text(skipped)
        expect(items).to_have_count(5)  # the deck has supplied another
        button(laptop, "Close").click()

        join(phone, server.url, host.code, "<b>Mia</b>")
        button(laptop, "<b>Mia</b>").click()
        laptop.get_by_label("Extra time").select_option("60")
        host.wait_for("console", lambda console: list(console["extra_time"].values()) == [60])
        laptop.get_by_role("combobox", name="Team").select_option(label="Whales")
        expect(seat(laptop, "<b>Mia</b>")).to_contain_text("Whales")
        expect(laptop.get_by_text("it starts with the next")).to_be_hidden()
        check_accessibility(laptop)

        name = laptop.get_by_role("textbox", name="Name")
        name.fill("Zo")
        host.send("add_bots", count=3, strength="easy")
        host.send("start")
        expect(laptop.locator(".console-seat .race-glimpse:visible")).to_have_count(4)
        expect(laptop.get_by_role("dialog").locator(".sentence-word").first).to_be_visible()
        laptop.keyboard.type("e\n")
        expect(laptop.locator(".console-seat").last).to_contain_text("Zoe")
        expect(button(laptop, "Zoe")).to_be_focused()

        button(laptop, "Bots").click()
        button(laptop, "Remove all bots").click()
        expect(laptop.locator(".console-seat")).to_have_count(1)

        button(laptop, "Settings").click()
        laptop.get_by_label("Hint language").select_option("fr")
        wanted = {"hint": "fr", "paced": False, "name_filter": False, "reactions": False}
        wanted |= {"locked": True, "exam": True, "leaders_only": False, "nicknames": True}
        for label in ("I start", "Filter rude", "Reactions", "Lock the", "Exam", "Show only"):
            laptop.get_by_role("checkbox", name=re.compile(f"^{label}")).click()
        check_accessibility(laptop)
        laptop.get_by_label("Generated nicknames").click()
        button(laptop, "Rename everyone").click()
        host.wait_for("room", lambda room: wanted.items() <= room["settings"].items())
        expect(laptop.locator(".console-grid")).not_to_contain_text("Zoe")


def test_the_console_picks_out_who_needs_help_and_says_why_a_round_goes_on(server, laptop, phone):
    with classroom(server, laptop, seconds=1) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("grant_time", id=host.id_of("Mia"), seconds=300)
        host.send("add_bots", count=2, strength="easy")
        host.send("start")
        hold_up = laptop.locator(".console-delay")
        expect(hold_up).to_contain_text(
            re.compile(r"Waiting for extra time\.\s+2([0-8]\d|9[0-8]) s")
        )
        button(laptop, "Add 30 s").dblclick()
        expect(hold_up).to_contain_text(re.compile(r"3[3-5]\d s"))
        laptop.get_by_label("Only stuck or offline").check()
        host.send("pause")  # so that the round does not end when Mia drops out
        phone.close()
        expect(seat(laptop, "Mia")).to_contain_text("offline")
        expect(laptop.locator(".console-seat")).to_have_count(1)
