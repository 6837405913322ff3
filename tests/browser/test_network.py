from playwright.sync_api import expect

from tests.browser.visits import hosting

SCHOOL = {"address": "http://10.0.0.7:8000/", "adapter": "Wi-Fi"}
CABLE = {"address": "http://192.168.5.2:8000/", "adapter": "Ethernet"}
HOTSPOT = {"address": "http://172.20.10.2:8000/", "adapter": "Wi-Fi"}


def test_the_invitation_follows_the_network_and_explains_an_empty_room(
    server, laptop, check_accessibility
):
    networks = [SCHOOL, CABLE]

    def on_networks(route):
        address = networks[0]["address"] if networks else None
        info = {"lan": True, "networks": networks, "address": address}
        route.fulfill(json=route.fetch().json() | info)

    laptop.context.route("**/api/info", on_networks)
    laptop.clock.install()
    with hosting(server, kind="class") as host:
        laptop.goto(f"{server.url}/?room={host.code}&view=console#seat={host.token}")
        address = laptop.locator(".race-directions b")
        expect(address).to_have_text("10.0.0.7:8000")
        laptop.get_by_label("Network").select_option(CABLE["address"])
        expect(address).to_have_text("192.168.5.2:8000")
        expect(laptop.get_by_text("firewall")).to_be_hidden()

        networks[:] = [HOTSPOT]
        laptop.clock.fast_forward(61_000)
        expect(address).to_have_text("172.20.10.2:8000")
        expect(laptop.get_by_label("Network")).to_be_hidden()
        expect(laptop.get_by_text("firewall")).to_be_visible()
        check_accessibility(laptop)

        networks.clear()
        laptop.clock.fast_forward(5_000)
        expect(laptop.get_by_text("not on a network")).to_be_visible()
        laptop.context.unroute_all(behavior="ignoreErrors")
