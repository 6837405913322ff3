"""Spoiled requests to every route that the app has."""

import asyncio
import errno
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from random import Random

from loadtests.evidence.garbage.belongings import Belongings
from loadtests.evidence.garbage.mutations import mangled
from loadtests.evidence.garbage.outcomes import HANG_SECONDS, TURNED_AWAY, Outcomes
from loadtests.evidence.garbage.route_table import ROUTES
from loadtests.evidence.garbage.spoiled_requests import spoiled_request
from testbed.processes import Server

AT_ONCE = 4
REQUESTS_A_TEACHER = 500  # by when their belongings are spoiled or gone

_JOIN = b'{"type":"join","role":"spectator"}'
_FRAMES = b"\x81%c\0\0\0\0%b\x89\x80\0\0\0\0" % (0x80 | len(_JOIN), _JOIN)  # masked, then a ping


async def send_garbage(server: Server, seed: int, outcomes: Outcomes) -> None:
    async def one_after_another(own: Belongings, targets: Iterator[tuple[int, str]]) -> None:
        for number, target in targets:
            rng = Random(f"{seed} request {number}")
            status, code = await _ask(server.port, spoiled_request(target, own, rng), rng)
            outcomes.sent[target] += 1
            if status is None:
                outcomes.violations.append(f"hang: request {number}, {target}, got no answer")
            elif status >= 500 and code not in TURNED_AWAY:
                outcomes.violations.append(f"500: request {number}, {target}, got {status} {code}")
            elif status >= 400 or not status:
                outcomes.refused[code] += 1
            else:
                outcomes.accepted.add(target)

    for first in range(0, outcomes.wanted, REQUESTS_A_TEACHER):
        own, count = await Belongings.made_on(server.url), min(REQUESTS_A_TEACHER, outcomes.left)
        targets = enumerate(_targets(count, Random(f"{seed} targets {first}")), start=first)
        await asyncio.gather(*(one_after_another(own, targets) for _ in range(AT_ONCE)))


def _targets(count: int, rng: Random) -> list[str]:
    """Deleting comes last, and a part before its whole, so that the rest find what they name."""
    drawn = rng.choices(list(ROUTES), [takes.weight for takes in ROUTES.values()], k=count)
    return sorted(drawn, key=lambda own: 1 / own.count("/") if own.startswith("DELETE") else 0)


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
