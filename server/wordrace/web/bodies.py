"""JSON in and out of routes, and refusals as HTTP responses."""

import asyncio
import logging
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from wordrace.live.refusals import storage_refusal
from wordrace.protocol.errors import ErrorCode, Refused

MAX_JSON_BYTES = 256 * 1024
JSON_SECONDS = 30  # for a body to arrive

_STATUSES: dict[ErrorCode, int] = {
    "unknown_token": 401,
    "wrong_password": 401,
    "not_allowed": 403,
    "wrong_origin": 403,
    "not_found": 404,
    "unknown_room": 404,
    "unknown_deck": 404,
    "unknown_assignment": 404,
    "too_slow": 408,
    "assignment_closed": 409,
    "assignment_full": 409,
    "no_attempts_left": 409,
    "stale": 409,
    "heat_over": 409,
    "heats_left": 409,
    "event_closed": 409,
    "name_taken": 409,
    "too_large": 413,
    "too_fast": 429,
    "busy": 503,
    "moved": 503,
    "storage": 503,
}

Body = TypeVar("Body")

log = logging.getLogger(__name__)


async def read_bytes(request: Request, limit: int) -> bytearray:
    too_large = Refused("too_large", f"This may hold {limit:,} bytes.", detail=str(limit))
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return body


async def read_json(request: Request, shape: type[Body]) -> Body:
    try:
        async with asyncio.timeout(JSON_SECONDS):
            body = await read_bytes(request, MAX_JSON_BYTES)
    except TimeoutError:
        raise Refused("too_slow", f"A request has {JSON_SECONDS} seconds to arrive.") from None
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused("malformed", f"That request was not understood: {error}"[:200]) from None


def json(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


async def refused(_request: Request, error: Exception) -> Response:
    if isinstance(error, Refused):
        refusal = error
    else:
        log.warning("A request was refused. %s", error)
        refusal = storage_refusal()
    content = {"code": refusal.code, "message": refusal.message, "detail": refusal.detail}
    return json(content, _STATUSES.get(refusal.code, 400))
