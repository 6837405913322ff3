"""The rulings that a teacher key has made, and undoing one."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.protocol.errors import Refused
from wordrace.store import appeals, rulings
from wordrace.web import bodies
from wordrace.web.access import costly, node_of, require_bearer, turn_to_edit
from wordrace.web.routes.classes import REPORTS, reporting

_SHOWN = {"id", "mode", "language", "item", "form", "accepted", "ruled_at"}


async def list_rulings(request: Request) -> Response:
    teacher = require_bearer(request)
    try:
        before = float(request.query_params.get("before", "inf"))
    except ValueError:
        raise Refused("malformed", "“before” must be a ruling's “ruled_at”.") from None
    async with costly(request, REPORTS, reporting):
        page = await rulings.of_teacher(node_of(request).database, teacher, before)
    return bodies.json([ruling.model_dump(include=_SHOWN) for ruling in page])


async def undo_ruling(request: Request) -> Response:
    teacher, ruling_id = require_bearer(request), request.path_params["id"]
    if ruling_id.isalnum():  # PostgreSQL fails on a NUL
        async with turn_to_edit(request):
            if await appeals.undo(node_of(request).database, teacher, [ruling_id]):
                return Response(status_code=204)
    raise Refused("not_found", "This teacher key has no such ruling.")


ROUTES = [
    Route("/api/rulings", list_rulings),
    Route("/api/rulings/{id}", undo_ruling, methods=["DELETE"]),
]
