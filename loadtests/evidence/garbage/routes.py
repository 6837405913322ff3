"""Spoiled requests to every route that the app has, about things that exist."""

import asyncio
import errno
import json
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any
from urllib.parse import quote

import httpx
from msgspec import inspect
from starlette.routing import Route

from loadtests.evidence.garbage.mutations import Maker, mangled, nasty_text, spoiled
from loadtests.evidence.garbage.outcomes import HANG_SECONDS, TURNED_AWAY, Outcomes
from loadtests.evidence.garbage.spoiled_files import PAIRS, spoiled_file
from testbed.processes import Server
from testbed.recording_bots import ITEMS, RecordingBot, open_room
from wordrace import bot
from wordrace.protocol.settings import NewRoom
from wordrace.web.app import create_app

AT_ONCE = 4
TEACHER = {"authorization": "Bearer the-key-of-a-careless-teacher"}

_UPLOADS = re.compile(r"(POST|PUT) /api/decks(|/preview|/\{id\}/sentences)")
_STARTS_A_PROCESS = re.compile(rf"{_UPLOADS.pattern}|(GET|DELETE) /api/decks/\{{id\}}.*")
_HEADERS = ("origin", "content-length", "range", "accept-encoding", "if-modified-since")
_SOCKET = "GET /ws/{code}"
_UPGRADE = {
    "connection": "upgrade",
    "upgrade": "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
_JOIN = b'{"type":"join","role":"spectator"}'
_FRAMES = b"\x81%c\0\0\0\0%b\x89\x80\0\0\0\0" % (0x80 | len(_JOIN), _JOIN)  # masked, then a ping
_NEW_ROOM = inspect.type_info(NewRoom)


def _targets() -> Iterator[str]:
    for route in create_app().routes:
        if isinstance(route, Route):
            yield from (f"{method} {route.path}" for method in sorted(route.methods or ()))
    yield from ("GET /{file}", _SOCKET)


def _weight(target: str) -> float:
    if _STARTS_A_PROCESS.fullmatch(target) or target.startswith("DELETE"):
        return 0.05
    return {"POST /api/rooms": 10, _SOCKET: 5}.get(target, 1)


class Belongings:
    """A teacher's room, match, class and deck, each made again once a request has deleted it."""

    def __init__(self, url: str) -> None:
        self._url = url
        self.ticket = bot.Ticket("", "")
        self.ids: dict[str, str] = {}

    async def restock(self, kind: str) -> None:
        if kind == "matches":
            self.ids[kind] = await self._play()
            return
        name = f"Made after {self.ids.get(kind)}"
        lesson = "\n".join(["en\tde", *map("\t".join, PAIRS)])
        content = lesson if kind == "decks" else json.dumps({"name": name})
        async with httpx.AsyncClient(base_url=self._url, headers=TEACHER, timeout=200) as http:
            make = partial(http.post, f"api/{kind}", params={"name": name}, content=content)
            while (made := await make()).status_code == 503:  # noqa: ASYNC110
                await asyncio.sleep(0.5)
        made.raise_for_status()
        self.ids[kind] = made.json().get("deck", made.json())["id"]

    async def _play(self) -> str:
        self.ticket = ticket = await open_room(
            self._url,
            headers=TEACHER,
            items=ITEMS["sentence"][:1],
            countdown_seconds=0,
            reveal_seconds=0,
        )
        host = RecordingBot(ticket.code, "Teacher", ticket.host_token)
        await host.play(self._url, bot.Knowledge([ITEMS["sentence"][0].split()]), pace=0)
        match: str = host.heard("finished")[0].message["match"]
        return match


@dataclass
class Request:
    method: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    body: bytes = b""

    def encode(self) -> bytes:
        """By hand, since a client library would refuse to send much of this."""
        query = "&".join(f"{name}={_escaped(value)}" for name, value in self.query.items())
        headers = {"connection": "close", "content-length": len(self.body), **self.headers}
        lines = [f"{self.method} {self.path}?{query} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([*lines, "", ""]).encode(errors="surrogatepass") + self.body


def spoiled_request(target: str, own: Belongings, rng: Random) -> bytes:
    method, path = target.split()
    kind = path.removeprefix("/api/").partition("/")[0]
    parameters = {"id": own.ids.get(kind, "x"), "code": own.ticket.code, "file": "main.js"}
    parameters["extension"] = rng.choice(("csv", "xlsx"))
    # Each seems to come from another network, so that limits on an address do not end the run.
    headers = {"host": "127.0.0.1", "x-forwarded-for": f"198.51.100.{rng.randrange(256)}"}
    headers |= _UPGRADE if target == _SOCKET else TEACHER
    if target in ("POST /api/classes", "POST /api/decks"):  # one key holds only so many
        headers["authorization"] += f"-{rng.random()}"
    elif path.startswith("/api/rooms/"):
        headers["authorization"] = f"Bearer {own.ticket.host_token}"
    request = Request(method, path, _query(target, rng), headers)

    part = rng.choice(("path", "query", "header", *["body"] * 9 * (method[0] == "P")))
    if method[0] == "P":
        _add_body(request, target, own, rng, spoil=part == "body")
    names = re.findall(r"\{(\w+)[^}]*\}", path)
    if part == "path" and names:
        name = rng.choice(names)
        parameters[name] = nasty_text(parameters.get(name, "x"), rng)
    elif part == "query" and request.query:
        name = rng.choice(list(request.query))
        request.query[name] = nasty_text(request.query[name], rng)
    elif part != "body":
        name = rng.choice([*headers, *_HEADERS])
        headers[name] = nasty_text(headers.get(name, "bytes=0-1"), rng)
    request.path = re.sub(r"\{(\w+)[^}]*\}", lambda at: _escaped(parameters.get(at[1], "x")), path)
    return mangled(request.encode(), rng) if rng.random() < 0.02 else request.encode()


def _query(target: str, rng: Random) -> dict[str, str]:
    if _UPLOADS.fullmatch(target):
        return {"name": f"Lesson {rng.random()}", "school_filter": "true"}
    endings = {"qr.svg": {"text": "a link"}, "matches": {"before": "9e9"}}
    return {**endings, "export": {"format": "jsonl"}}.get(target.rpartition("/")[2], {})


def _add_body(request: Request, target: str, own: Belongings, rng: Random, *, spoil: bool) -> None:
    if _UPLOADS.fullmatch(target):
        file = spoiled_file(rng)
        request.query |= {"file": file.name, "languages": ",".join(file.languages)}
        request.body = file.content
        return
    body: dict[str, Any] = {"name": f"Name {rng.random()}"}
    if target == "POST /api/rooms":
        body = _new_room(own, rng)
    elif target.endswith("qr"):
        body = {"link": "a link"}
    elif "matches" in target:
        body = {"class_id": own.ids["classes"]}
    request.body = spoiled(body, rng) if spoil else json.dumps(body).encode()


def _new_room(own: Belongings, rng: Random) -> dict[str, Any]:
    mode = rng.choice([*ITEMS, "mixed"])
    plausible = {
        "mode": [mode],
        "language": ["de", "en"],
        "hint": ["fr"],
        "deck": ["starter", own.ids["decks"]],
        "class_id": [own.ids["classes"]],
    }
    room: dict[str, Any] = Maker(rng, plausible, optional_share=0.15).valid(_NEW_ROOM)
    room.pop("items", None)
    own_items = {"items": rng.sample(ITEMS[mode], 2)} if mode in ITEMS else {}
    return room | {"mode": mode} | rng.choice(({}, own_items))


def _escaped(text: str) -> str:
    return quote(text, safe="%", errors="surrogatepass")


async def send_garbage(server: Server, seed: int, outcomes: Outcomes) -> None:
    own = Belongings(server.url)
    await asyncio.gather(*map(own.restock, ("matches", "classes", "decks")))
    targets = [target for target in _targets() if not target.startswith("HEAD")]
    weights, numbers = list(map(_weight, targets)), iter(range(outcomes.wanted))

    async def one_after_another() -> None:
        for number in numbers:
            rng = Random(f"{seed} request {number}")
            (target,) = rng.choices(targets, weights)
            status, code = await _ask(server.port, spoiled_request(target, own, rng), rng)
            outcomes.sent[target] += 1
            if status is None:
                outcomes.violations.append(f"hang: request {number}, {target}, got no answer")
            elif status >= 500 and code not in TURNED_AWAY:
                outcomes.violations.append(f"500: request {number}, {target}, got {status} {code}")
            elif status >= 400 or not status:
                outcomes.refused[code] += 1
            elif target.startswith("DELETE") and (kind := target.split("/")[2]) in own.ids:
                await own.restock(kind)

    await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))


async def _ask(port: int, request: bytes, rng: Random) -> tuple[int | None, str]:
    """The status and the refusal's code. The status is 0 if the server only hung up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    response = b""
    try:
        with closing(writer), suppress(ConnectionError):
            async with asyncio.timeout(HANG_SECONDS):
                writer.write(request)
                if _is_cut_short(request):
                    writer.write_eof()
                response = await reader.read(12)
                if response.endswith(b"101"):
                    writer.write(mangled(_FRAMES, rng))
                if b"\r\nconnection: close\r\n" not in request:
                    writer.write_eof()
                response += await reader.read()
    except TimeoutError:
        return None, ""
    except OSError as error:
        if error.errno != errno.ENOTCONN:  # which is `write_eof` after a reset
            raise
    status = int(response[9:12] or 0)
    code = re.search(rb'\{"(?:code|status)":"([a-z_]+)"', response)
    return status, code[1].decode() if code else f"http_{status}" if status else "hung_up"


def _is_cut_short(request: bytes) -> bool:
    """A server is right to wait for the rest of such a request."""
    head, end, body = request.partition(b"\r\n\r\n")
    length = re.search(rb"\r\ncontent-length: *(\d{1,30})", head)
    return not (end and length and int(length[1]) <= len(body))
