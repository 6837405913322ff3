"""Getting into a room, and being told why not."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.visits import heading, hosting, join, knock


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
        laptop.get_by_role("button", name="Copy link", exact=True).click()

        laptop.goto("data:text/html,<input autofocus>")
        laptop.get_by_role("textbox").press("ControlOrMeta+V")
        expect(laptop.get_by_role("textbox")).to_have_value(f"{insecure_url}/?room={host.code}")


def test_everything_works_under_a_path_prefix(network, laptop):
    proxy = network(prefix="/games/x")
    laptop.goto(f"{proxy.url}/")
    laptop.get_by_role("link", name="Race your friends").click()
    laptop.get_by_label("Your name").fill("Mia")
    laptop.get_by_role("button", name="Open the room").click()

    qr = laptop.get_by_alt_text("QR code")
    expect(qr).not_to_have_js_property("naturalWidth", 0)
    assert laptop.url.startswith(f"{proxy.url}/?room=")
    assert link_in(qr) == laptop.url


def test_a_host_on_localhost_hands_out_the_networks_address(server, laptop):
    info = {"address": "http://192.0.2.7:8000", "password": False, "modes": {}}
    laptop.route("**/api/info", lambda route: route.fulfill(json=info))
    with hosting(server) as host:
        join(laptop, server.url, host.code, "Mia")

        expect(laptop.get_by_text("192.0.2.7:8000")).to_be_visible()
        link = link_in(laptop.get_by_alt_text("QR code"))
        assert link == f"http://192.0.2.7:8000/?room={host.code}"


def test_a_proxy_that_strips_upgrade_is_named(server, network, phone, expected_errors):
    expected_errors.append("WebSocket connection to .* failed")
    proxy = network(strips_upgrade=True)
    with hosting(server) as host:
        knock(phone, proxy.url, host.code, "Mia")
        expect(phone.get_by_role("alert")).to_contain_text("dropping the Upgrade header")

        proxy.strips_upgrade = False
        expect(heading(phone)).to_have_text("You're in, Mia!")


def test_a_file_lost_on_the_way_gets_a_retry_not_a_blank_board(server, phone, expected_errors):
    expected_errors += ["ERR_FAILED", "Failed to fetch dynamically imported module"]
    phone.route("**/modes/word/index.js", lambda route: route.abort(), times=1)
    with hosting(server) as host:
        phone.goto(f"{server.url}/?room={host.code}")
        phone.get_by_role("button", name="Try again").click()
        expect(heading(phone)).to_have_text(f"Join room {host.code}")


def link_in(qr):
    return parse_qs(urlsplit(qr.get_attribute("src")).query)["text"][0]
