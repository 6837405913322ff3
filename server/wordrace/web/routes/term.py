"""A class's term and one pupil's, for the teacher key that made the class."""

import asyncio
import time
from datetime import date

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.escaping import attachment
from wordrace.protocol.settings import Reference
from wordrace.school.assignments import due_dates
from wordrace.school.sheet_files import MEDIA_TYPES
from wordrace.school.term import period, sheets, views
from wordrace.school.term.period import Period
from wordrace.store.tables import CompetitionRow
from wordrace.web import bodies
from wordrace.web.access import costly, node_of
from wordrace.web.routes.classes import REPORTS, own_class, reporting
from wordrace.web.routes.decks import query_of
from wordrace.web.routes.tables import sheet_wanted

_WRITERS = {"csv": sheets.as_csv, "xlsx": sheets.as_xlsx}


class Days(Struct):
    first: date | None = None
    last: date | None = None
    zone: Reference = due_dates.DEFAULT_ZONE


async def show_term(request: Request) -> Response:
    asked, database = await _asked(request), node_of(request).database
    async with costly(request, REPORTS, reporting):
        return bodies.json(await views.of_class(database, *asked))


async def show_pupil(request: Request) -> Response:
    asked, database = await _asked(request), node_of(request).database
    async with costly(request, REPORTS, reporting):
        return bodies.json(await views.of_pupil(database, *asked, request.path_params["pupil"]))


async def download_term(request: Request) -> Response:
    asked, database = await _asked(request), node_of(request).database
    extension, wording = sheet_wanted(request)
    async with costly(request, REPORTS, reporting):
        term = await views.of_class(database, *asked)
        content = await asyncio.to_thread(_WRITERS[extension], term, wording)
    headers = {"content-disposition": attachment(f"{term.name}.{extension}")}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[extension])


async def _asked(request: Request) -> tuple[CompetitionRow, Period, float]:
    own, now = await own_class(request, request.path_params["id"]), time.time()
    days = query_of(request, Days)
    return own, period.chosen(days.first, days.last, due_dates.zone_named(days.zone), now), now


ROUTES = [
    Route("/api/classes/{id}/term", show_term),
    Route("/api/classes/{id}/term.{extension}", download_term),
    Route("/api/classes/{id}/term/pupils/{pupil}", show_pupil),
]
