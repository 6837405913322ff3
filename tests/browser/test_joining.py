"""Getting into a room, and being told why not."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.visits import WORDS, guess, heading, hosting, join, knock


def test_a_code_typed_again_returns_the_old_seat_even_in_a_locked_room(server, phone):
    with hosting(server) as host:
        join(phone, server.url, host.code, "Mia")
        host.send("configure", locked=True)
        tab = phone.context.new_page()
        phone.close()

        tab.goto(server.url)
        tab.get_by_label("Room code").fill(f" {host.code[:3].lower()} {host.code[3:]} ")
        tab.get_by_role("button", name="Join").click()

        expect(heading(tab)).to_have_text("You're in, Mia!")
        expect(tab.get_by_role("heading", name="1 player")).to_be_visible()


def test_each_refusal_says_why(server, phone, expected_errors, check_accessibility):
    expected_errors.append("404.*api/rooms/NOSUCH")
    phone.goto(server.url)
    phone.get_by_label("Room code").fill("nosuch")
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_role("alert")).to_contain_text("No room has that code")

    with hosting(server, kind="class") as host:
        knock(phone, server.url, host.code, "fuck")
        expect(phone.get_by_role("alert")).to_contain_text("That name is not allowed")
        check_accessibility(phone)

        host.send("configure", locked=True)
        host.wait_for("room", lambda room: room["settings"]["locked"])
        phone.get_by_label("Your name").fill("Mia")
        phone.get_by_role("button", name="Join").click()
        expect(phone.get_by_role("alert")).to_contain_text("This room is locked")
        check_accessibility(phone)


def test_a_join_whose_welcome_was_lost_takes_no_second_seat(server, network, phone):
    proxy = network(loses_a_welcome=True)
    with hosting(server) as host:
        join(phone, proxy.url, host.code, "Mia")

        assert len(proxy.sockets) == 2
        expect(phone.get_by_role("heading", name="1 player")).to_be_visible()


def test_a_link_is_copied_on_plain_http(server, insecure_url, laptop):
    with hosting(server) as host:
        join(laptop, insecure_url, host.code, "Mia")
        assert laptop.evaluate("isSecureContext") is False
        laptop.get_by_text("Invite friends").click()
        laptop.get_by_role("button", name="Copy link", exact=True).click()

        laptop.goto("data:text/html,<input autofocus>")
        laptop.get_by_role("textbox").press("ControlOrMeta+V")
        expect(laptop.get_by_role("textbox")).to_have_value(f"{insecure_url}/?room={host.code}")


def test_everything_works_under_a_path_prefix(network, laptop):
    proxy = network(prefix="/games/x")
    laptop.goto(f"{proxy.url}/")
    laptop.get_by_role("link", name="Race your friends").click()
    laptop.get_by_label("Your name").fill("Mia")
    with laptop.expect_request("**/api/qr") as drawing:
        laptop.get_by_role("button", name="Open the room").click()

    expect(laptop.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    assert laptop.url.startswith(f"{proxy.url}/?room=")
    assert drawing.value.post_data_json["link"] == laptop.url


def test_a_host_on_localhost_hands_out_the_networks_address(server, laptop):
    info = {"address": "http://192.0.2.7:8000", "password": False, "modes": {}}
    laptop.route("**/api/info", lambda route: route.fulfill(json=info))
    with hosting(server) as host:
        join(laptop, server.url, host.code, "Mia")
        with laptop.expect_request("**/api/qr") as drawing:
            laptop.get_by_text("Invite friends").click()

        expect(laptop.get_by_text("192.0.2.7:8000")).to_be_visible()
        assert drawing.value.post_data_json["link"] == f"http://192.0.2.7:8000/?room={host.code}"


def test_a_proxy_that_strips_upgrade_is_named(server, network, phone, expected_errors):
    expected_errors.append("WebSocket connection to .* failed")
    proxy = network(strips_upgrade=True)
    with hosting(server) as host:
        knock(phone, proxy.url, host.code, "Mia")
        expect(phone.get_by_role("alert")).to_contain_text("dropping the Upgrade header")

        proxy.strips_upgrade = False
        expect(heading(phone)).to_have_text("You're in, Mia!")


@pytest.mark.parametrize("lost", ["modes/word/index.js", "modes/word/play.js"])
def test_a_file_lost_during_the_prefetch_is_fetched_again(server, phone, expected_errors, lost):
    """A browser remembers the failure, also of a file that the module only imports."""
    expected_errors += ["ERR_FAILED", "did not load"]
    phone.route(f"**/{lost}", lambda route: route.abort(), times=1)
    with hosting(server) as host:
        with phone.expect_event("requestfailed"):
            join(phone, server.url, host.code, "Mia")
        host.send("start")
        guess(phone, "house")
        assert host.wait_for("winner")["name"] == "Mia"


def test_a_page_reloads_when_an_upgrade_has_moved_a_file(server, phone, expected_errors):
    expected_errors += ["404", "did not load"]
    with hosting(server) as host:
        phone.route("**/modes/word/index.js*", lambda route: route.fulfill(status=404))
        join(phone, server.url, host.code, "Mia")
        with phone.expect_event("load"):
            host.send("start")


def test_after_a_removal_a_newcomer_waits_for_the_teacher(server, open_page, check_accessibility):
    first, second = open_page("phone"), open_page("phone")
    with hosting(server, kind="class") as host:
        join(first, server.url, host.code, "Nobody")
        host.send("remove", id=host.id_of("Nobody"))
        expect(heading(first)).to_have_text("The host removed you")

        knock(second, server.url, host.code, "Somebody")
        expect(heading(second)).to_have_text("Waiting for the host to let you in")
        check_accessibility(second)
        second.reload()
        second.get_by_label("Offer another name").fill("Mia")
        second.get_by_role("button", name="Send").click()
        console = host.wait_for("console", lambda console: "Mia" in console["waiting"].values())
        [newcomer] = console["waiting"]
        host.send("readmit", id=newcomer)
        expect(heading(second)).to_have_text("You're in, Mia!")


def test_a_refused_name_does_not_follow_the_player_into_practice(server, phone):
    with hosting(server) as host:
        knock(phone, server.url, host.code, "fuck")
        expect(phone.get_by_text("That name is not allowed")).to_be_visible()
    phone.goto(server.url)
    phone.get_by_role("button", name="Word guessing").click()
    expect(phone.get_by_role("button", name="Finish")).to_be_visible()


def test_one_who_left_finds_the_room_again_and_returns_under_another_name(server, phone):
    with hosting(server) as host:
        join(phone, server.url, host.code, "Mia")
        leave(phone)
        phone.get_by_role("link", name=f"Back to room {host.code}").click()
        expect(heading(phone)).to_have_text(f"You left room {host.code}")
        phone.get_by_role("button", name="Join again").click()
        expect(heading(phone)).to_have_text("You're in, Mia!")

        host.send("start")
        guess(phone, "house")
        [before] = host.wait_for("reveal")["standings"]
        leave(phone)
        phone.get_by_label("Room code").fill(f"Come and play! {server.url}/?room={host.code}")
        phone.get_by_label("Your name").fill("Zoe")
        phone.get_by_role("button", name="Join").click()
        assert host.id_of("Zoe") == before["id"]


def test_the_link_of_a_practice_room_offers_watching(server, phone, laptop):
    ticket = httpx.post(f"{server.url}/api/rooms", json=WORDS | {"kind": "practice"}).json()
    link = f"{server.url}/?room={ticket['code']}"
    laptop.goto(f"{link}#seat={ticket['host_token']}")
    expect(laptop.locator(".player-area > *")).to_be_visible()

    phone.goto(link)
    expect(heading(phone)).to_have_text("This is someone's practice")
    phone.get_by_role("button", name="Just watch").click()
    expect(phone.locator(".race-board")).to_be_visible()


def test_a_guest_gets_their_own_hints_and_the_hosts_language_names_the_bots(server, open_page):
    host, guest = open_page(locale="de-DE"), open_page("phone", locale="fr-FR")
    host.goto(f"{server.url}/?page=new")
    host.get_by_label("Dein Name").fill("Mia")
    with host.expect_request("**/api/rooms") as making:
        host.keyboard.press("Enter")
    assert making.value.post_data_json["name_language"] == "de"

    host.wait_for_url("**/?room=*")
    guest.goto(host.url)
    guest.get_by_role("textbox").fill("Zoé")
    guest.keyboard.press("Enter")
    expect(heading(guest)).to_contain_text("Zoé")
    expect(guest.locator("select:has(option[value=fr]:checked)")).to_be_visible()


def leave(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Leave").click()
