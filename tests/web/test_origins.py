import socket

import pytest
import websockets
from pydantic import ValidationError

from tests.matches import get, post
from tests.servers import serving
from wordrace.settings import Settings

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    with serving(
        tmp_path_factory.mktemp("named"),
        allowed_hosts="one.test, Two.test",
        public_url="http://public.test/games",
        trusted_proxies="127.0.0.1",
    ) as server:
        yield server


async def passes(server, host, scheme="http", **more):
    """Whether a page under this name may post, look up and open a socket. All three must agree."""
    page = f"{scheme}://{host}"
    posted = await post(
        server, "/api/rooms", content=b"?", headers={"host": host, "origin": page, **more}
    )
    read = await get(server, "/api/info", headers={"host": host, "referer": f"{page}/", **more})
    loopback = socket.create_connection(("127.0.0.1", server.port))
    try:
        async with websockets.connect(
            f"ws://{host}/ws/CDCDCD", sock=loopback, origin=page, additional_headers=more
        ):
            opened = True
    except websockets.InvalidStatus:
        opened = False
    assert (posted.json()["code"] == "malformed") == read.is_success == opened
    return opened


@pytest.mark.parametrize(
    "host",
    [
        "192.0.2.7:8000",
        "[::1]:8000",
        "localhost:8000",
        "Laptop.local",
        "two.test:81",
        "public.test",
    ],
)
async def test_the_servers_own_names_pass(named, host):
    assert await passes(named, host)


async def test_the_machines_name_passes(named):
    assert await passes(named, f"{socket.gethostname()}:8000")


@pytest.mark.parametrize(
    "host", ["other.test:8000", "localhost.other.test", "127.0.0.1.other.test", "a.one.test"]
)
async def test_another_sites_name_is_refused_even_as_the_host(named, host):
    assert not await passes(named, host)


async def test_a_name_passes_where_a_trusted_proxy_has_shown_its_certificate(named, server):
    over_tls = {"x-forwarded-proto": "https"}
    assert await passes(named, "other.test", "https", **over_tls)
    assert not await passes(server, "other.test", "https", **over_tls)


async def test_a_program_may_use_any_name(named):
    assert (await post(named, "/api/rooms", json={}, headers={"host": "other.test"})).is_success


async def test_no_link_is_passed_on_as_a_referrer(server):
    assert (await get(server, "/?seat=secret")).headers["referrer-policy"] == "strict-origin"


def test_an_address_is_not_taken_for_a_name():
    with pytest.raises(ValidationError, match="names alone"):
        Settings(allowed_hosts="https://games.test/")
