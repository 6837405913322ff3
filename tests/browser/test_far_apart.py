"""The two shapes of docs/operators/far-apart.md, behind a real proxy with TLS."""

import ssl
from contextlib import closing, contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from testbed import services
from tests.browser import boards
from tests.browser.visits import hosting_sentences, join
from tests.servers import Server, missing

SENTENCE = "we want to learn to swim"
FEW_WRONG_PASSWORDS = """
from wordrace.throttling import rate_limits
rate_limits.WRONG_PASSWORDS.amount = 2
"""


@contextmanager
def behind_caddy(folder, *, tunnel=False, **settings):
    """A tunnel may replace `Host`, and its owner must tell the server the tunnel's address."""
    port = services.free_port()
    try:
        caddy = services.Caddy(port, replaces_host=tunnel)
    except services.NotInstalled as error:
        missing(error, "apt install caddy")
    settings = {"trusted_proxies": "127.0.0.1", "allowed_hosts": "", **settings}
    if tunnel:
        settings["public_url"] = caddy.url
    server = Server(folder, **settings)
    server.port = port
    with closing(caddy):
        caddy.start()
        server.start()
        try:
            yield server, caddy
        finally:
            server.stop()


def visitor(caddy, address="127.0.0.2", page=None):
    """From a loopback address of its own, and checking the certificate."""
    trust = ssl.create_default_context(cafile=caddy.authority)

    def name_the_server(request):
        request.extensions["sni_hostname"] = httpx.URL(caddy.url).host

    return httpx.Client(
        base_url=f"https://127.0.0.1:{caddy.port}",
        headers={"host": httpx.URL(caddy.url).netloc.decode(), "origin": page or caddy.url},
        transport=httpx.HTTPTransport(verify=trust, local_address=address),
        event_hooks={"request": [name_the_server]},
        trust_env=False,
    )


@pytest.mark.parametrize("tunnel", [False, True], ids=["rented", "tunnel"])
def test_a_friend_follows_the_invitation_and_wins(tmp_path, open_page, tunnel):
    host = open_page(ignore_https_errors=True)
    friend = open_page("phone", ignore_https_errors=True)
    with (
        behind_caddy(tmp_path, tunnel=tunnel) as (server, caddy),
        hosting_sentences(server, SENTENCE) as room,
    ):
        join(host, server.url if tunnel else caddy.url, room.code, "Ada")
        host.get_by_text("Invite friends").click()
        invited_to = caddy.url.removeprefix("https://")
        expect(host.locator(".race-invitation")).to_contain_text(invited_to)
        join(friend, caddy.url, room.code, "Mia")
        room.send("start")
        boards.solve_by_taps(friend, SENTENCE)
        assert room.wait_for("winner")["name"] == "Mia"
        for page in (host, friend):
            page.close()


@pytest.mark.parametrize("tunnel", [False, True], ids=["rented", "tunnel"])
def test_names_are_checked_and_each_address_has_its_own_limits(tmp_path, tunnel):
    guarded = {"password": "right", "preamble": FEW_WRONG_PASSWORDS}
    with (
        behind_caddy(tmp_path, tunnel=tunnel, **guarded) as (_, caddy),
        visitor(caddy) as guesser,
        visitor(caddy, "127.0.0.3") as host,
        visitor(caddy, "127.0.0.3", page="https://elsewhere.test") as other_site,
    ):

        def open_room(client, password, **headers):
            headers["x-wordrace-password"] = password
            return client.post("/api/rooms", json={}, headers=headers).json()

        claimed = [{"x-forwarded-for": f"127.0.1.{number}"} for number in range(3)]
        guesses = [open_room(guesser, "wrong", **headers)["code"] for headers in claimed]
        assert guesses == ["wrong_password", "wrong_password", "too_fast"]
        assert "host_token" in open_room(host, "right")
        assert open_room(other_site, "right")["code"] == "wrong_origin"
        for path in ("/metrics", "/_route"):
            assert host.get(path, headers={"x-original-uri": "/"}).status_code == 404


def test_a_proxy_that_is_not_trusted_is_named_as_the_cause(tmp_path):
    with behind_caddy(tmp_path, trusted_proxies="") as (_, caddy), visitor(caddy) as host:
        assert "WORDRACE_TRUSTED_PROXIES" in host.post("/api/rooms", json={}).json()["message"]
