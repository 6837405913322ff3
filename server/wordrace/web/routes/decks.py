"""Decks, as far as the asker's teacher key reaches. Whatever touches sentences is a deck job."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from functools import wraps
from tempfile import TemporaryFile
from typing import IO, Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from wordrace.decks.jobs import messages as tasks
from wordrace.decks.jobs.runner import DeckJobs
from wordrace.decks.library import deck_name
from wordrace.escaping import attachment
from wordrace.formats import UPLOAD_LIMITS
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import MAX_LEFT_OUT
from wordrace.store import decks, publishing, rulings
from wordrace.store.tables import DeckRow
from wordrace.throttling import rate_limits
from wordrace.throttling.fair_queue import Place
from wordrace.web import bodies
from wordrace.web.access import (
    bearer,
    node_of,
    require_bearer,
    require_password,
    spend,
    turn_to_edit,
    visitor_of,
)

RECEIVING_SECONDS = 120
CHUNK_BYTES = 64 * 1024  # each is compressed on the event loop
MAX_FILE_NAME_BYTES = 200
MAX_CHECKS_BYTES = 2_000_000

_STATUSES = {
    "not_found": 404,
    "name_taken": 409,
    "deck_changed": 409,
    "too_large": 413,
    "failed": 500,
    "storage": 503,
    "timed_out": 503,
}
_EXPORT_TYPES = {"tsv": "text/tab-separated-values", "jsonl": "application/jsonl"}

_jobs = DeckJobs()  # one for the process, whose processor they share

Endpoint = Callable[[Request], Awaitable[Response]]
Query = TypeVar("Query")


class UploadQuery(Struct):
    file: str = ""  # its name, which can tell its format and languages
    languages: Annotated[str, Meta(max_length=2000)] = ""
    separator: Annotated[str, Meta(max_length=20)] | None = None
    header: bool | None = None
    leave_out: Annotated[str, Meta(max_length=9 * MAX_LEFT_OUT)] = ""
    checks_bytes: Annotated[int, Meta(ge=0, le=MAX_CHECKS_BYTES)] = 0
    name: str = ""
    school_filter: bool | None = None
    revision: Annotated[str, Meta(max_length=100)] | None = None


class ExportQuery(Struct):
    format: Literal["tsv", "jsonl"] = "tsv"


class CoverChange(Struct):
    name: str | None = None
    school_filter: bool | None = None


async def list_decks(request: Request) -> Response:
    visible = await decks.visible_to(node_of(request).database, bearer(request))
    return bodies.json([decks.summary(deck) for deck in visible])


async def preview(request: Request) -> Response:
    return await _upload(request, tasks.Preview)


async def create(request: Request) -> Response:
    query = query_of(request, UploadQuery)
    name = deck_name(query.name)
    return await _upload(request, lambda file: tasks.Create(file, name, query.school_filter), 201)


async def add_or_replace(request: Request) -> Response:
    deck, query = await own_deck(request), query_of(request, UploadQuery)
    keep = request.method == "POST"
    return await _upload(
        request, lambda file: tasks.Change(file, deck.id, keep, query.school_filter, query.revision)
    )


async def read_back(request: Request) -> Response:
    return await fetch(request, tasks.ReadBack((await own_deck(request)).id), "application/json")


async def export(request: Request) -> Response:
    deck, form = await own_deck(request), query_of(request, ExportQuery).format
    response = await fetch(request, tasks.Export(deck.id, form), _EXPORT_TYPES[form])
    response.headers["content-disposition"] = attachment(f"{deck.name}.{form}")
    return response


async def change_cover(request: Request) -> Response:
    deck, change = await own_deck(request), await bodies.read_json(request, CoverChange)
    name = None if change.name is None else deck_name(change.name)
    async with turn_to_edit(request):
        deck = await publishing.change_cover(
            node_of(request).database, deck, name, change.school_filter
        )
    return bodies.json(decks.summary(deck))


async def delete(request: Request) -> Response:
    deck = await own_deck(request)
    async with turn_to_edit(request):
        await publishing.remove(node_of(request).database, deck)
    return Response(status_code=204)


async def progress(request: Request) -> Response:
    return bodies.json(_jobs.steps.get(require_bearer(request)))


async def own_deck(request: Request) -> DeckRow:
    """Nobody's key reads the shared decks either, since they hold the answers of running races."""
    deck_id, teacher = request.path_params["id"], require_bearer(request)
    if deck_id.isalnum() and (
        deck := await decks.owned(node_of(request).database, deck_id, teacher)
    ):
        return deck
    raise Refused("unknown_deck", "This key has no such deck.")


def query_of(request: Request, shape: type[Query]) -> Query:
    try:
        return msgspec.convert(dict(request.query_params), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refused("malformed", f"That request was not understood: {error}"[:200]) from None


async def _upload(
    request: Request, task_for: Callable[[tasks.Upload], tasks.Task], status: int = 200
) -> Response:
    answer = await read_by_job(request, task_for)
    return StreamingResponse(_chunks(answer), status, media_type="application/json")


async def read_by_job(
    request: Request, task_for: Callable[[tasks.Upload], tasks.Task]
) -> IO[bytes]:
    """Hands the request's body to a child process. The caller closes its answer."""
    require_bearer(request)
    await require_password(request)
    await spend(request, rate_limits.UPLOADS)
    query = query_of(request, UploadQuery)
    languages = query.languages.split(",") if query.languages else []
    upload = tasks.Upload(
        _file_name(query.file),
        languages,
        query.separator,
        query.header,
        query.checks_bytes,
        query.leave_out.split(","),
    )
    async with _jobs.place(await visitor_of(request)) as place:
        with TemporaryFile() as file:  # it has no name, so not even a kill leaves it behind
            await _receive(request, file, query.checks_bytes)
            return await _run(request, task_for(upload), place, file)


async def fetch(request: Request, task: tasks.Task, media_type: str) -> Response:
    await spend(request, rate_limits.UPLOADS)
    async with _jobs.place(await visitor_of(request)) as place:
        return StreamingResponse(_chunks(await _run(request, task, place)), media_type=media_type)


async def _run(
    request: Request, task: tasks.Task, place: Place, file: IO[bytes] | None = None
) -> IO[bytes]:
    job = tasks.Job(node_of(request).settings.database, require_bearer(request), task)
    if place.visitor.trusted:
        job.trust = "established" if place.visitor.established else "trusted"
    if isinstance(task, tasks.Preview):  # its worker has no database
        task.declined = await rulings.declined_orders(node_of(request).database, job.teacher)
    return await _jobs.run(job, place, file)


async def _receive(request: Request, file: IO[bytes], checks_bytes: int) -> None:
    limit = UPLOAD_LIMITS.file_bytes
    too_large = Refused("too_large", f"A file may hold {limit:,} bytes.", detail=str(limit))
    if int(request.headers.get("content-length", 0)) > limit + checks_bytes:
        raise too_large
    try:
        async with asyncio.timeout(RECEIVING_SECONDS):
            async for chunk in request.stream():
                if file.tell() + len(chunk) > limit + checks_bytes:
                    raise too_large
                await asyncio.to_thread(file.write, chunk)
    except TimeoutError:
        raise Refused("too_slow", f"A file has {RECEIVING_SECONDS} seconds to arrive.") from None
    file.seek(0)


def _file_name(given: str) -> str:
    harmless = re.sub(r"[^\w .()-]", "_", given)
    name = harmless.encode()[-MAX_FILE_NAME_BYTES:].decode(errors="ignore")
    return name.strip(". ") or "lesson.txt"


def _chunks(answer: IO[bytes]) -> Iterator[bytes]:
    with answer:
        while chunk := answer.read(CHUNK_BYTES):
            yield chunk


def explained(endpoint: Endpoint) -> Endpoint:
    @wraps(endpoint)
    async def respond(request: Request) -> Response:
        try:
            return await endpoint(request)
        except publishing.NotStored as error:
            refusal = tasks.Refusal(error.code, str(error))
        except tasks.JobRefused as error:
            refusal = error.refusal
        except OSError:  # no space for a temporary file, or no process to be had
            refusal = tasks.Refusal("storage", "The server cannot work on decks right now.")
        return bodies.json(refusal, _STATUSES.get(refusal.code, 400))

    return respond


ROUTES = [
    Route(f"/api/decks{path}", explained(endpoint), methods=methods)
    for path, endpoint, methods in [
        ("", list_decks, ["GET"]),
        ("", create, ["POST"]),
        ("/preview", preview, ["POST"]),
        ("/progress", progress, ["GET"]),
        ("/{id}", change_cover, ["PATCH"]),
        ("/{id}", delete, ["DELETE"]),
        ("/{id}/sentences", read_back, ["GET"]),
        ("/{id}/sentences", add_or_replace, ["POST", "PUT"]),
        ("/{id}/export", export, ["GET"]),
    ]
]
