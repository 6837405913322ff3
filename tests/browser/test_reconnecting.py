"""A seat outlasts reloads, dead sockets, wrong clocks, removal and a change of device."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.visits import guess, heading, hosting, join, knock

BECOME_VISIBLE = "document.dispatchEvent(new Event('visibilitychange'))"
PAUSED = {"type": "phase", "phase": "playing", "round": 1, "remaining": 9, "paused": "storage"}


def test_a_reload_in_any_phase_keeps_the_seat_and_score(server, phone):
    with hosting(server, items=["house"], paced=True) as host:
        join(phone, server.url, host.code, "Mia")
        phone.reload()
        expect(heading(phone)).to_have_text("You're in, Mia!")

        host.send("start")
        phone.reload()
        guess(phone, "house")
        score = f"{host.wait_for('reveal')['standings'][0]['score']:,}"
        phone.reload()
        expect(heading(phone)).to_have_text("Mia wins the round!")
        expect(phone.get_by_title("Score")).to_have_text(score)

        host.send("next")
        phone.reload()
        expect(heading(phone)).to_have_text("Mia wins!")
        expect(phone.get_by_title("Score")).to_have_text(score)


def test_a_dead_socket_is_replaced_on_waking_and_a_cut_one_by_itself(server, network, phone):
    proxy = network()
    with hosting(server) as host:
        join(phone, proxy.url, host.code, "Mia")
        proxy.go_silent()
        host.send("start")
        host.wait_for("round")
        expect(heading(phone)).to_have_text("You're in, Mia!")

        # Sooner than the heartbeat could have noticed: that takes eight seconds.
        phone.evaluate(BECOME_VISIBLE)
        expect(heading(phone)).to_contain_text("Round 1 of 2", timeout=5000)

        proxy.cut()
        host.send("skip")
        expect(heading(phone)).to_contain_text("Round 2 of 2")
        expect(phone.get_by_text("Reconnecting")).to_be_hidden()
        assert len(proxy.sockets) == 3


def test_the_heartbeat_notices_a_dead_socket_on_a_page_that_stays_visible(server, network, phone):
    phone.clock.install()
    proxy = network()
    with hosting(server) as host:
        join(phone, proxy.url, host.code, "Mia")
        proxy.go_silent()
        host.send("start")
        host.wait_for("round")

        phone.clock.run_for(15_500)  # the lobby's slower heartbeat, and its wait
        expect(heading(phone)).to_contain_text("Round 1 of 2", timeout=5000)


def test_a_move_that_gets_no_answer_is_said_to_be_offline_in_two_seconds(server, network, phone):
    phone.clock.install()
    proxy = network()
    with hosting(server) as host:
        join(phone, proxy.url, host.code, "Mia")
        host.send("start")
        expect(phone.locator(".player-area > *")).to_be_visible()
        proxy.go_silent()
        phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 2)

        guess(phone, "house")
        expect(phone.get_by_text("You are offline")).to_be_hidden()
        phone.clock.run_for(2000)
        expect(phone.get_by_text("You are offline")).to_be_visible()


def test_news_that_overtakes_the_welcome_does_not_strand_the_page(server, phone):
    """A server whose disk is slow says that it has paused while the join is still being stored."""

    def overtake(socket):
        socket.connect_to_server()
        socket.send(json.dumps(PAUSED))

    phone.route_web_socket("**/ws/*", overtake)
    with hosting(server) as host:
        join(phone, server.url, host.code, "Mia")
        expect(heading(phone)).to_have_text("You're in, Mia!")


def test_a_clock_five_minutes_off_shows_the_same_time_left(server, phone):
    phone.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=5))
    with hosting(server, seconds=90) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("start")
        expect(phone.get_by_role("timer")).to_have_text(re.compile(r"1:2\d"))


def test_a_removed_pupil_offers_a_better_name_and_is_let_back_in(server, phone):
    with hosting(server, kind="class") as host:
        join(phone, server.url, host.code, "Nobody")
        pupil = host.id_of("Nobody")
        host.send("remove", id=pupil)
        expect(heading(phone)).to_have_text("The host removed you")

        phone.get_by_label("Offer another name").fill("fuck")
        phone.get_by_role("button", name="Send").click()
        expect(phone.get_by_text("That name is not allowed")).to_be_visible()
        expect(heading(phone)).to_have_text("The host removed you")

        phone.get_by_label("Offer another name").fill("Mia")
        phone.get_by_role("button", name="Send").click()
        host.wait_for("console", lambda console: console["removed"] == {pupil: "Mia"})
        host.send("readmit", id=pupil)
        expect(heading(phone)).to_have_text("You're in, Mia!")


def test_a_seat_moves_by_a_typed_code_and_back_by_a_link(server, phone, laptop):
    with hosting(server, kind="class") as host:
        join(phone, server.url, host.code, "Mia")
        pupil = host.id_of("Mia")

        host.send("move_seat", id=pupil)
        laptop.goto(f"{server.url}/?room={host.code}")
        type_seat_code(laptop, host.wait_for("handover")["token"].lower())
        expect(heading(laptop)).to_have_text("You're in, Mia!")
        expect(heading(phone)).not_to_have_text("You're in, Mia!")

        host.send("move_seat", id=pupil)
        phone.goto(f"{server.url}/?room={host.code}#seat={host.wait_for('handover')['token']}")
        expect(heading(phone)).to_have_text("You're in, Mia!")
        assert "seat=" not in phone.url
        phone.reload()
        expect(heading(phone)).to_have_text("You're in, Mia!")


@pytest.mark.parametrize("nicknames", [False, True])
def test_the_seat_code_can_be_typed_at_a_locked_room(server, phone, laptop, nicknames):
    with hosting(server, kind="class", nicknames=nicknames) as host:

        def arrive(page):
            if nicknames:
                page.goto(f"{server.url}/?room={host.code}")
            else:
                knock(page, server.url, host.code, "Mia")

        arrive(phone)
        [pupil] = host.wait_for("room", lambda room: room["players"])["players"]
        host.send("configure", locked=True)
        host.send("move_seat", id=pupil["id"])
        seat_code = host.wait_for("handover")["token"]

        arrive(laptop)
        expect(heading(laptop)).to_have_text("You cannot get in")
        type_seat_code(laptop, "mistyped")
        expect(laptop.get_by_text("That seat code or link is wrong").first).to_be_visible()
        type_seat_code(laptop, seat_code)
        expect(heading(laptop)).to_have_text(f"You're in, {pupil['name']}!")


def test_a_wrong_link_costs_neither_the_seat_nor_the_console(server, phone, laptop):
    with hosting(server, kind="class") as host:
        join(phone, server.url, host.code, "Mia")
        laptop.goto(f"{server.url}/?room={host.code}&view=console#seat={host.token}")
        expect(laptop.get_by_text("Mia").first).to_be_visible()
        host.send("configure", locked=True)

        for page, link in ((phone, f"{phone.url}&seat=OLD"), (laptop, f"{laptop.url}#seat=OLD")):
            page.goto(link)
            expect(page.get_by_text("That seat code or link is wrong").first).to_be_visible()
            assert "seat=" not in page.url
            page.reload()
            expect(page.get_by_text("Mia").first).to_be_visible()


def test_a_namesake_gets_a_seat_of_their_own_and_hosts_once_the_host_leaves(server, laptop, phone):
    laptop.goto(f"{server.url}/?page=new")
    laptop.get_by_label("Your name").fill("Mia")
    laptop.get_by_role("button", name="Open the room").click()
    expect(heading(laptop)).to_have_text("You're in, Mia!")
    join(phone, server.url, laptop.url.split("room=")[1], "Mia")
    expect(heading(phone)).to_have_text("You're in, Mia 2!")

    laptop.get_by_role("button", name="Menu").click()
    laptop.get_by_role("button", name="Leave").click()
    phone.get_by_role("button", name="Start the race").click()
    expect(heading(phone)).to_contain_text("Round 1 of 5")


def test_a_second_tab_takes_the_seat_and_the_first_does_not_fight_back(server, laptop):
    with hosting(server) as host:
        join(laptop, server.url, host.code, "Mia")
        tab = laptop.context.new_page()
        tab.goto(laptop.url)

        expect(heading(tab)).to_have_text("You're in, Mia!")
        expect(heading(laptop)).to_have_text("You are playing somewhere else")


def test_a_phone_that_slept_through_a_rematch_can_play_it(server, network, phone):
    proxy = network()
    with hosting(server, items=["house"], paced=True) as host:
        join(phone, proxy.url, host.code, "Mia")
        host.send("add_bots", count=1, strength="easy")
        host.send("start")
        guess(phone, "house")
        expect(phone.locator(".player-done")).to_be_visible()

        proxy.go_silent()
        host.send("end")
        host.wait_for("finished")
        host.send("rematch")
        host.send("start")
        host.wait_for("round")
        proxy.cut()
        expect(phone.locator(".player-done")).to_be_hidden()
        guess(phone, "house")
        expect(phone.locator(".player-done")).to_be_visible()


def test_going_back_while_a_room_loads_opens_no_socket(server, phone):
    sockets, held = [], []
    phone.on("websocket", lambda socket: sockets.append(socket))
    phone.route("**/player/strings/*", lambda route: held.append(route))
    with hosting(server) as host:
        phone.goto(server.url)
        phone.get_by_label("Room code").fill(host.code)
        phone.get_by_label("Your name").fill("Mia")
        with phone.expect_request("**/player/strings/*"):
            phone.keyboard.press("Enter")
        phone.go_back()
        held[0].continue_()
        phone.wait_for_load_state("networkidle")
        phone.go_forward()
        expect(heading(phone)).to_have_text("You're in, Mia!")
        assert len(sockets) == 1


def type_seat_code(page, code):
    page.get_by_role("button", name="I have a seat code").click()
    page.get_by_role("dialog").get_by_role("textbox").fill(code)
    page.keyboard.press("Enter")
