"""The table of a class, a group or an event, as a download and as certificates."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.escaping import attachment
from wordrace.protocol.errors import Refused
from wordrace.school import certificates, outcomes, spreadsheets
from wordrace.school.sheet_files import MEDIA_TYPES
from wordrace.school.spreadsheets import Wording
from wordrace.store import competitions
from wordrace.store.tables import CompetitionRow
from wordrace.web import bodies
from wordrace.web.access import costly, node_of, require_bearer
from wordrace.web.routes.classes import REPORTS, reporting

_WRITERS = {"csv": spreadsheets.table_as_csv, "xlsx": spreadsheets.table_as_xlsx}


async def download_table(request: Request) -> Response:
    own = await _own_table(request)
    extension, wording = sheet_wanted(request)
    async with costly(request, REPORTS, reporting):
        outcome = await outcomes.of(node_of(request).database, own)
        content = await asyncio.to_thread(_WRITERS[extension], outcome, wording)
    headers = {"content-disposition": attachment(f"{own.name}.{extension}")}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[extension])


async def certify_table(request: Request) -> Response:
    own = await _own_table(request)
    async with costly(request, REPORTS, reporting):
        return bodies.json(await certificates.of_table(node_of(request).database, own))


def sheet_wanted(request: Request) -> tuple[str, Wording]:
    """A download's extension, and the words for its headings."""
    extension = request.path_params["extension"]
    if extension not in MEDIA_TYPES:
        raise Refused("not_found", f"Results come as {' or '.join(MEDIA_TYPES)}.")
    return extension, spreadsheets.wording(request.query_params.get("language", "en"))


async def _own_table(request: Request) -> CompetitionRow:
    """A group's table belongs to all who have its link. A school's is only its teacher's."""
    key = require_bearer(request)
    found = await competitions.with_id(node_of(request).database, request.path_params["id"])
    if found and (key == found.teacher or (found.kind == "group" and key == found.link)):
        return found
    raise Refused("not_found", "This key has no such table.")


ROUTES = [
    Route("/api/tables/{id}/standings.{extension}", download_table),
    Route("/api/tables/{id}/certificates", certify_table),
]
