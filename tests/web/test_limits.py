import asyncio
import json
from contextlib import AsyncExitStack

import httpx
import pytest
import websockets
from starlette.requests import Request

from testbed.recording_bots import open_room
from tests.matches import SWIM, get, metric, new_room, post
from tests.servers import serving
from wordrace import bot
from wordrace.protocol.errors import Refused
from wordrace.web import access, bodies

pytestmark = pytest.mark.anyio

GUESSES = 20  # at room codes, in place of the real limit
FEW_GUESSES = f"""
from wordrace.throttling import rate_limits
rate_limits.WRONG_CODES.amount = {GUESSES}
"""
PASSWORD = {"x-wordrace-password": "s%C3%A9same"}


@pytest.fixture(scope="module")
def small_server(tmp_path_factory):
    with serving(
        tmp_path_factory.mktemp("small"),
        max_seats=2,
        max_spectators=1,
        max_unjoined=3,
        password="sésame",
        trusted_proxies="127.0.0.1",
        public_url="https://school.test/games",
        log_level="debug",
        preamble=FEW_GUESSES,
    ) as server:
        yield server


async def refusal_of(server, code, **join):
    with pytest.raises(bot.Refusal) as refusal:
        async with bot.connect(server.url, code, **join):
            pass
    return refusal.value.code


async def test_a_full_room_refuses_newcomers_but_not_its_own_players(small_server):
    ticket = await new_room(small_server, headers=PASSWORD)
    async with bot.connect(small_server.url, ticket.code, name="Wilhelmina") as away:
        pass
    async with (
        bot.connect(small_server.url, ticket.code),
        bot.connect(small_server.url, ticket.code, role="spectator"),
    ):
        assert await refusal_of(small_server, ticket.code) == "room_full"
        assert await refusal_of(small_server, ticket.code, role="spectator") == "room_full"
        async with bot.connect(small_server.url, ticket.code, token=away.token) as back:
            assert back.id == away.id

    kept = b"".join(path.read_bytes() for path in small_server.log.parent.iterdir())
    assert away.token.encode() not in kept
    assert ticket.host_token.encode() not in kept
    assert "Wilhelmina" not in small_server.log.read_text()


@pytest.mark.parametrize("headers", [{}, {"x-wordrace-password": "guess"}])
async def test_creating_a_room_takes_the_password(small_server, headers):
    response = await post(small_server, "/api/rooms", json={}, headers=headers)
    assert (response.status_code, response.json()["code"]) == (401, "wrong_password")


async def test_sockets_that_never_join_are_limited(small_server):
    address = f"ws://127.0.0.1:{small_server.port}/ws/CDCDCD"
    silent = {"x-forwarded-for": "192.0.2.1"}
    async with AsyncExitStack() as stack:
        for _ in range(4):
            last = await stack.enter_async_context(
                websockets.connect(address, additional_headers=silent)
            )
        assert json.loads(await last.recv())["code"] == "busy"
        assert await refusal_of(small_server, "CDCDCD") == "unknown_room"


async def test_guessing_codes_is_stopped_for_that_address_but_not_for_its_seats(small_server):
    ticket = await new_room(small_server, headers=PASSWORD)
    guesser = {"x-forwarded-for": "192.0.2.2"}
    async with httpx.AsyncClient(base_url=small_server.url, headers=guesser) as http:
        statuses = [(await http.get("/api/rooms/x")).status_code for _ in range(GUESSES + 1)]
    assert (set(statuses[:-1]), statuses[-1]) == ({404}, 429)
    assert (await get(small_server, f"/api/rooms/{ticket.code}")).status_code == 200

    address = f"ws://127.0.0.1:{small_server.port}/ws/{ticket.code}"
    for token, reply in ((None, "error"), (ticket.host_token, "welcome")):
        async with websockets.connect(address, additional_headers=guesser) as raw:
            await raw.send(json.dumps({"type": "join", "role": "player", "token": token}))
            assert json.loads(await raw.recv())["type"] == reply


async def test_the_public_address_is_used_for_invitations_and_trusted_as_an_origin(small_server):
    assert (await get(small_server, "/api/info")).json()["address"] == "https://school.test/games/"
    headers = {**PASSWORD, "origin": "https://school.test"}
    assert (await post(small_server, "/api/rooms", json={}, headers=headers)).status_code == 201


async def test_forwarded_addresses_count_only_from_a_configured_proxy(tmp_path):
    with serving(tmp_path, max_unjoined=1, max_rooms=1) as server:
        address = f"ws://127.0.0.1:{server.port}/ws/CDCDCD"
        async with (
            websockets.connect(address, additional_headers={"x-forwarded-for": "192.0.2.3"}),
            websockets.connect(address, additional_headers={"x-forwarded-for": "192.0.2.4"}) as two,
        ):
            assert json.loads(await asyncio.wait_for(two.recv(), 5))["code"] == "busy"

        await new_room(server)
        one_more = await post(server, "/api/rooms", json={"items": [SWIM]})
        assert (one_more.status_code, one_more.json()["code"]) == (503, "busy")


@pytest.mark.parametrize(
    ("one", "other", "together"),
    [
        ("2001:db8:0:1::5", "2001:db8:0:1:aaaa::6", True),
        ("2001:db8:0:1::5", "2001:db8:0:2::5", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_an_ipv6_network_counts_as_one_address(one, other, together):
    requests = (Request({"type": "http", "client": (host, 1)}) for host in (one, other))
    assert (len(set(map(access.address_of, requests))) == 1) == together


async def test_a_body_that_never_arrives_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(bodies, "JSON_SECONDS", 0.01)
    silent = Request({"type": "http", "headers": []}, receive=asyncio.Queue().get)
    with pytest.raises(Refused, match="seconds to arrive"):
        await bodies.read_json(silent, dict)


async def test_a_school_behind_one_address_meets_no_limit_and_stays_out_of_the_log(tmp_path):
    async def pupil(number, code):
        for typo in ("CDCDCD", code[:-1]):
            assert await refusal_of(server, typo, patience=120) == "unknown_room"
        return await seated.enter_async_context(
            bot.connect(server.url, code, name=f"Wilhelmina {number}", patience=120)
        )

    with serving(tmp_path, log_level="debug") as server:
        tickets = [await open_room(server.url, kind="class", items=[SWIM]) for _ in range(20)]
        async with AsyncExitStack() as seated:
            pupils = await asyncio.gather(*(pupil(n, tickets[n % 20].code) for n in range(500)))
        # Patience waits out a slow disk, and would wait out this limit too.
        assert await metric(server, 'wordrace_dropped_clients_total{reason="busy"}') == 0

    assert len({pupil.token for pupil in pupils}) == 500
    secrets = ["Wilhelmina", *(own.token for own in pupils), *(own.host_token for own in tickets)]
    log = server.log.read_text()
    assert [secret for secret in secrets if secret in log] == []
