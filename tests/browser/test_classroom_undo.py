"""A teacher in a hurry: presses that come twice or late, and taking them back."""

import csv
import re
from contextlib import ExitStack
from secrets import token_hex
from threading import Event

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.consoles import button, classroom, downloaded, seat
from tests.browser.visits import Host, heading, knock

NOUNS = {"mode": "plural", "language": "de", "items": ["Buch", "Auto"], "seconds": 600}


@pytest.fixture
def pupil(server):
    """Joins a room without a browser."""
    with ExitStack() as sockets:

        def join(code, name):
            url, token = f"ws://127.0.0.1:{server.port}/ws/{code}", token_hex(16)
            socket = sockets.enter_context(connect(url, proxy=None, max_queue=None))
            own = Host(code, token, socket)
            own.send("join", role="player", name=name, new_token=token)
            return own

        yield join


def double_click(control):
    """As slowly as a hand does, so that the server has answered before the second half."""
    expect(control).to_be_enabled()
    control.dblclick(delay=80)


def answer(pupil, number, word):
    pupil.wait_for("round", lambda dealt: dealt["round"] == number)
    pupil.send("guess", round=number, word=word)
    pupil.wait_for("marks")


def rename(teacher, old, new):
    button(teacher, old).click()
    teacher.get_by_role("textbox", name="Name").fill(new)
    teacher.keyboard.press("Enter")


def test_a_double_click_rules_once_and_the_ruling_can_be_undone(
    server, laptop, projector, pupil, check_accessibility
):
    with classroom(server, laptop, projector, **NOUNS, teams=2) as host:
        forms = {pupil(host.code, "Ada"): "Buche", pupil(host.code, "Ben"): "Buchs"}
        expect(laptop.locator(".console-seat")).to_have_count(2)
        double_click(button(laptop, "Start the match"))
        for own, form in forms.items():
            own.wait_for("round")
            own.send("answer", round=1, text=form)
            own.wait_for("graded")
        button(laptop, "Pause").click()
        double_click(button(laptop, "Resume"))
        double_click(button(laptop, "Show the answer"))
        rows = laptop.locator(".console-appeals li")
        for count, own in enumerate(forms, start=1):
            (claim,) = own.wait_for("seat", lambda state: state["claims"])["claims"]
            own.send("appeal", round=1, **claim)
            expect(rows).to_have_count(count)

        place = rows.last.bounding_box()
        double_click(button(rows.first, "Accept"))
        expect(button(rows.first, "Undo")).to_be_enabled()
        expect(button(rows.last, "Accept")).to_be_visible()
        assert rows.last.bounding_box() == place
        expect(seat(laptop, "Ada")).to_contain_text("solved")
        check_accessibility(laptop)
        double_click(button(rows.first, "Undo"))
        expect(seat(laptop, "Ada")).not_to_contain_text("solved")
        expect(laptop.get_by_text("2 appeals to rule on")).to_be_visible()

        host.send("pause")
        expect(projector.get_by_role("heading", name="Paused")).to_be_visible()
        expect(projector.locator(".race-reveal")).to_be_in_viewport(ratio=1)

        button(laptop, "Teams").click()
        double_click(button(laptop, "Draw again"))
        question = laptop.get_by_role("dialog", name="Change the teams in mid-match?")
        expect(question).to_be_visible()
        host.send("end")
        expect(question).to_be_hidden()


def test_newcomers_wait_after_a_removal_and_an_empty_match_offers_no_report(server, laptop, pupil):
    with classroom(server, laptop, items=["house"]) as host:
        for name in ("Ada", "Ben", "Cem"):
            pupil(host.code, name)
        button(laptop, "Ada").click()
        laptop.get_by_role("textbox", name="Name").fill("  ")
        button(laptop, "Rename").click()
        expect(laptop.locator("input:invalid")).to_be_focused()
        double_click(button(laptop, "Remove"))
        button(laptop, "Ben").click()
        button(laptop, "Remove").click()
        expect(button(laptop, "Readmit Ben")).to_be_visible()
        double_click(button(laptop, "Readmit Ada"))
        expect(button(laptop, "Readmit Ben")).to_be_enabled()

        for name in ("Dov", "Eli"):
            pupil(host.code, name).wait_for("error", lambda error: error["code"] == "waiting")
        double_click(button(laptop, "Let in: Dov"))
        button(laptop, "Turn down: Eli").click()
        expect(laptop.get_by_role("heading", name="Waiting to join")).to_be_hidden()
        expect(laptop.locator(".console-seat bdi")).to_have_text(["Ada", "Cem", "Dov"])

        button(laptop, "Start the match").click()
        button(laptop, "Skip round").click()
        expect(heading(laptop)).to_have_text("Match over")
        expect(laptop.get_by_text("there is no report")).to_be_visible()
        expect(laptop.get_by_role("link", name="Open the report")).to_be_hidden()


def test_the_wall_and_the_results_follow_a_winner_who_is_renamed_removed_and_readmitted(
    server, laptop, projector, pupil
):
    with classroom(server, laptop, projector, seconds=600) as host:
        ada, ben = pupil(host.code, "Ada"), pupil(host.code, "Ben")
        button(laptop, "Start the match").click()
        answer(ada, 1, "house")
        expect(projector.get_by_text("Ada wins the round!")).to_be_visible()
        rename(laptop, "Ada", "Zoe")
        expect(projector.get_by_text("Zoe wins the round!")).to_be_visible()

        ben.socket.close()
        rename(laptop, "Ben", "Bo")
        for screen in (laptop, projector):
            expect(screen.get_by_text("Waiting for Bo to come back.")).to_be_visible()
        button(laptop, "Show the answer").click()
        expect(heading(projector)).to_have_text("Zoe wins the round!")
        score = seat(laptop, "Zoe").locator("[data-part=score]").inner_text().replace(",", "")
        button(laptop, "Zoe").click()
        button(laptop, "Remove").click()
        expect(projector.locator("main")).not_to_contain_text("Zoe")

        button(laptop, "Next round").click()
        button(laptop, "Skip round").click()
        expect(heading(projector)).to_have_text("Nobody scored")
        button(laptop, "Readmit Zoe").click()
        expect(heading(projector)).to_have_text("Zoe wins!")
        expect(projector.locator(".race-podium li")).to_have_count(1)
        expect(projector.locator(".race-name").first).to_have_css("overflow-y", "visible")
        first = next(csv.DictReader(downloaded(laptop, "CSV").splitlines()))
        assert (first["name"], first["score"], first["round 1"]) == ("Zoe", score, score)


def test_a_review_that_is_called_off_gives_the_podium_back_on_both_consoles(
    server, laptop, phone, projector, pupil
):
    with classroom(server, laptop, projector, items=["house", "water"], teams=2) as host:
        phone.goto(f"{server.url}/?room={host.code}&view=console#seat={host.token}")
        ada = pupil(host.code, "Ada")
        button(phone, "Start the match").click()
        answer(ada, 1, "house")
        button(laptop, "Next round").click()
        answer(ada, 2, "house")
        button(phone, "End match").click()
        button(laptop, "Show the answer").click()
        button(laptop, "Show the podium").click()
        expect(phone.get_by_role("dialog")).to_be_hidden()
        champions = heading(projector).filter(has_text=re.compile(r"^The \w+ win!$")).inner_text()
        report = laptop.get_by_role("link", name="Open the report").get_attribute("href")

        double_click(button(phone, "Review 1 missed item"))
        button(laptop, "Skip round").click()
        expect(heading(projector)).to_have_text(champions)
        for console in (laptop, phone):
            expect(button(console, "Review 1 missed item")).to_be_enabled()
            expect(console.locator(".reports-hardest > li")).to_have_count(1)
            link = console.get_by_role("link", name="Open the report")
            expect(link).to_have_attribute("href", report)
        phone.goto(f"{server.url}/{report}")
        expect(phone.get_by_role("rowheader", name="Ada")).to_be_visible()


def test_a_report_gives_no_rank_for_no_points(server, laptop, pupil):
    with classroom(server, laptop, items=["house"]) as host:
        ada, _ = pupil(host.code, "Ada"), pupil(host.code, "Ben")
        expect(laptop.locator(".console-seat")).to_have_count(2)
        host.send("start")
        answer(ada, 1, "house")
        host.send("end")
        link = laptop.get_by_role("link", name="Open the report")
        laptop.goto(f"{server.url}/{link.get_attribute('href')}")
        expect(laptop.locator("td:has(+ th)")).to_have_text(["1", "\N{EN DASH}"])


def test_a_press_from_a_console_that_lags_does_nothing(server, laptop, pupil):
    lagging = Event()

    def relay(route):
        route.connect_to_server().on_message(lambda frame: lagging.is_set() or route.send(frame))

    laptop.route_web_socket("**/ws/*", relay)
    with classroom(server, laptop, items=["house", "water", "bread"], seconds=600) as host:
        pupil(host.code, "Ada")
        button(laptop, "Start the match").click()
        expect(button(laptop, "Skip round")).to_be_enabled()
        lagging.set()
        host.send("skip")
        host.wait_for("round", lambda dealt: dealt["round"] == 2)
        for name in ("Show the answer", "Skip round", "Add 30 s"):
            button(laptop, name).click()
        lagging.clear()
        button(laptop, "Pause").click()
        expect(button(laptop, "Resume")).to_be_visible()
        paused = host.wait_for("phase", lambda phase: phase["paused"] == "host")
        assert (paused["round"], paused["phase"], paused["duration"]) == (2, "playing", 600)


def test_a_newcomer_is_let_in_after_the_clock_has_run_out(server, laptop, phone, pupil):
    with classroom(server, laptop, seconds=1, teams=2) as host:
        ada = pupil(host.code, "Ada")
        host.send("grant_time", id=host.id_of("Ada"), seconds=300)
        host.send("configure", approve_newcomers=True)
        host.send("start")
        expect(laptop.get_by_text("Waiting for extra time")).to_be_visible()
        knock(phone, server.url, host.code, "Mia")
        expect(heading(phone)).to_have_text("Waiting for the host to let you in")
        button(laptop, "Let in: Mia").click()
        expect(phone.locator("#page")).to_contain_text("You're in from the next round.")
        button(laptop, "Mia").click()
        laptop.get_by_label("Extra time").select_option("60")
        expect(laptop.get_by_text("it starts with the next")).to_be_visible()
        button(laptop, "Close").click()

        answer(ada, 1, "house")
        expect(button(laptop, "Next round")).to_be_visible()
        button(laptop, "End match").click()
        button(laptop.get_by_role("dialog"), "End match").click()
        rows = csv.DictReader(downloaded(laptop, "CSV").splitlines())
        assert [row["name"] for row in rows if row["round 1"]] == ["Ada"]

        button(laptop, "Mia").click()
        button(laptop, "Move to another device").click()
        expect(laptop.get_by_role("img", name="QR code that moves the seat")).to_be_visible()
        host.send("remove", id=host.id_of("Mia"))
        expect(laptop.get_by_role("dialog")).to_be_hidden()
