"""A pupil and a teacher at one address. The limits are scaled down, so that they are soon met."""

import asyncio
import json
import sys
from contextlib import AsyncExitStack, closing
from itertools import count
from operator import itemgetter
from secrets import token_hex

import httpx
import pytest
import websockets

from tests.matches import SWIM
from tests.servers import serving
from wordrace.store.locks import FileLock

pytestmark = pytest.mark.anyio

LIMIT = 10
SMALL_LIMITS = f"""
from wordrace.throttling import rate_limits as t
from wordrace.web.routes import classes, qr
for limit in (t.WRONG_CODES, t.WRONG_PASSWORDS, t.NEW_ROOMS, t.UPLOADS, qr.NEW_QR_CODES,
              classes.REPORTS, classes.NEW_CLASSES):
    limit.amount = {LIMIT}
"""
FEW_FILES = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (64, 100))
"""
ROOM = {"items": [SWIM]}
addresses = (f"192.0.2.{number}" for number in count(1))


def prepared(folder, preamble, **settings):
    return serving(folder, preamble=preamble, trusted_proxies="127.0.0.1", **settings)


@pytest.fixture(scope="module")
def open_server(tmp_path_factory):
    with prepared(
        tmp_path_factory.mktemp("open"), SMALL_LIMITS, max_unjoined=2, max_spectators=2
    ) as server:
        yield server


class School:
    def __init__(self, server):
        self.server = server
        self.headers = {"x-forwarded-for": next(addresses)}
        self.http = httpx.AsyncClient(base_url=server.url, headers=self.headers, timeout=60)
        self.stack = AsyncExitStack()

    async def __aenter__(self):
        await self.stack.enter_async_context(self.http)
        return self

    async def __aexit__(self, *_):
        await self.stack.aclose()

    async def ask(self, method, path, key="", password="", **options):
        headers = {"authorization": f"Bearer {key}".strip(), "x-wordrace-password": password}
        return await self.http.request(method, path, headers=headers, **options)

    async def new_room(self, key="", password=""):
        return await self.ask("POST", "/api/rooms", key, password, json=ROOM)

    async def socket(self, code):
        url = f"ws://127.0.0.1:{self.server.port}/ws/{code}"
        opening = websockets.connect(url, additional_headers=self.headers)
        return await self.stack.enter_async_context(opening)

    async def join(self, code, role="player", **fields):
        socket = await self.socket(code)
        await socket.send(json.dumps({"type": "join", "role": role, **fields}))
        answer = json.loads(await socket.recv())
        return answer.get("code", answer["type"])


@pytest.fixture
async def school(open_server):
    async with School(open_server) as school:
        yield school


@pytest.mark.parametrize(
    ("path", "spoiling", "honest"),
    [
        ("/api/rooms", lambda _: {"json": {"items": [" "]}}, {"json": ROOM}),
        ("/api/qr", lambda number: {"json": {"link": str(number)}}, {"json": {"link": "link"}}),
        ("/api/classes", lambda number: {"json": {"name": str(number)}}, {"json": {"name": "7b"}}),
        (
            "/api/decks/preview?languages=en",
            lambda _: {"content": b"?" * 11_000_000},
            {"content": SWIM},
        ),
    ],
)
async def test_a_pupil_with_a_room_cannot_use_up_the_teachers_share(school, path, spoiling, honest):
    teacher, pupil = token_hex(16), token_hex(16)
    for key in (teacher, pupil):
        assert (await school.new_room(key)).is_success
    for number in range(2 * LIMIT):
        last = await school.ask("POST", path, pupil, **spoiling(number))
    assert last.status_code == 429
    assert (await school.ask("POST", path, token_hex(16), **honest)).status_code == 429
    assert (await school.ask("POST", path, teacher, **honest)).is_success


async def test_a_host_token_is_no_way_to_ever_more_rooms(school):
    for _ in range(LIMIT):
        ticket = (await school.new_room()).json()
    assert (await school.new_room(ticket["host_token"])).status_code == 429


async def test_a_qr_code_that_was_drawn_lately_does_not_count(school):
    for _ in range(2 * LIMIT):
        assert (await school.ask("GET", "/api/qr.svg?text=invitation")).is_success


async def test_a_pupils_downloads_leave_the_teachers_alone(school):
    async def download(ticket):
        path = f"/api/rooms/{ticket['code']}/results.csv"
        return (await school.ask("GET", path, ticket["host_token"])).status_code

    teachers, pupils = [(await school.new_room(token_hex(16))).json() for _ in range(2)]
    assert [await download(pupils) for _ in range(2 * LIMIT)][-1] == 429
    assert await download(teachers) == 200


async def test_stalled_uploads_leave_the_teachers_alone(school):
    teacher, pupil = token_hex(16), token_hex(16)
    for key in (teacher, pupil):
        await school.new_room(key)
    answers = []
    for _ in range(13):  # one more than a key has places
        reader, writer = await asyncio.open_connection("127.0.0.1", school.server.port)
        answers.append(asyncio.create_task(reader.readline()))
        school.stack.callback(answers[-1].cancel)
        school.stack.callback(writer.close)
        writer.write(
            f"POST /api/decks/preview HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
            f"X-Forwarded-For: {next(addresses)}\r\nAuthorization: Bearer {pupil}\r\n\r\n".encode()
        )
    [refused], _ = await asyncio.wait(answers, return_when=asyncio.FIRST_COMPLETED)
    assert b" 503 " in refused.result()
    path = "/api/decks/preview?languages=en"
    assert (await school.ask("POST", path, pupil, content=SWIM)).json()["code"] == "busy"
    assert (await school.ask("POST", path, teacher, content=SWIM)).is_success


async def test_a_rush_of_changes_fills_only_the_pupils_places_at_the_writer(school):
    teacher, pupil = token_hex(16), token_hex(16)
    paths = {}
    for key in (teacher, pupil):
        await school.new_room(key)
        made = await school.ask("POST", "/api/classes", key, json={"name": "7b"})
        paths[key] = f"/api/classes/{made.json()['id']}"

    def rename(key):
        return asyncio.create_task(school.ask("PATCH", paths[key], key, json={"name": "7c"}))

    with closing(FileLock(school.server.database, "writer")) as writer:
        assert await writer.take_within(20)
        rush = [rename(pupil) for _ in range(51)]  # one more than a key has places
        [refused], _ = await asyncio.wait(rush, return_when=asyncio.FIRST_COMPLETED)
        teachers = rename(teacher)
    assert refused.result().json()["code"] == "busy"
    assert (await teachers).is_success
    await asyncio.wait(rush)


async def test_silent_sockets_keep_nobody_out(school):
    code = (await school.new_room()).json()["code"]
    for _ in range(5):
        await school.socket(code)
    assert await school.join(code) == "welcome"


async def test_a_crowd_of_spectators_does_not_keep_the_projector_out(school):
    code, host = itemgetter("code", "host_token")((await school.new_room()).json())
    answers = [await school.join(code, "spectator") for _ in range(3)]
    assert answers == ["welcome", "welcome", "room_full"]
    assert await school.join(code, "spectator", token=host) == "welcome"


async def test_past_the_wrong_codes_a_right_token_gets_in_and_a_wrong_one_learns_nothing(school):
    teacher, seat, wrong = (token_hex(16) for _ in range(3))
    code, host = itemgetter("code", "host_token")((await school.new_room(teacher)).json())
    assert await school.join(code, new_token=seat) == "welcome"
    for _ in range(LIMIT):
        await school.ask("GET", "/api/rooms/CDCDCD")

    for token in (seat, host, teacher):
        assert (await school.ask("GET", f"/api/rooms/{code}", token)).is_success
        assert (await school.ask("GET", "/api/rooms/CDCDCD", token)).status_code == 429
    assert (await school.ask("GET", f"/api/rooms/{code}", wrong)).status_code == 429
    assert await school.join(code, new_token=seat) == "welcome"
    assert await school.join(code, "spectator", token=host) == "welcome"
    assert await school.join(code, "spectator", token=wrong) == "too_fast"
    assert await school.join(code, new_token=wrong) == "too_fast"


async def test_wrong_passwords_do_not_stop_a_key_that_gave_the_right_one(tmp_path):
    teacher = token_hex(16)
    with prepared(tmp_path, SMALL_LIMITS, password="right") as server:
        async with School(server) as school:
            await school.ask("POST", "/api/classes", teacher, "right", json={"name": "7b"})
            for restarted in (False, True):
                if restarted:
                    server.stop()
                    server.start()
                for _ in range(LIMIT):
                    await school.new_room(token_hex(16), "wrong")
                assert (await school.new_room(token_hex(16), "right")).status_code == 429
                assert (await school.new_room(teacher, "mistyped")).status_code == 401
                assert (await school.new_room(teacher, "right")).is_success


async def test_a_pupil_who_holds_every_room_leaves_the_teacher_some(tmp_path):
    teacher, pupil = token_hex(16), token_hex(16)
    with prepared(tmp_path, "", max_rooms=7) as server:
        async with School(server) as school:
            await school.new_room(teacher)
            statuses = [(await school.new_room(pupil)).status_code for _ in range(7)]
            assert statuses == [201] * 6 + [503]
            assert (await school.new_room(token_hex(16))).status_code == 503
            assert (await school.new_room(teacher)).is_success


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
async def test_past_the_hard_limit_on_files_newcomers_are_told_and_seats_return(tmp_path):
    seat = token_hex(16)
    with prepared(tmp_path, FEW_FILES) as server:
        async with School(server) as school:
            code = (await school.new_room()).json()["code"]
            await school.join(code, new_token=seat)
            answers = [await school.join(code, "spectator") for _ in range(25)]
            assert answers == ["welcome"] * 19 + ["busy"] * 6
            assert await school.join(code, token=seat) == "welcome"

            for _ in range(60):
                reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
                school.stack.callback(writer.close)
            assert b'"code":"busy"' in await reader.read()
    assert server.log.read_text().count("only 100 open files") == 1
