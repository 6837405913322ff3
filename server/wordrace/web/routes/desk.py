"""The teacher's desk."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.school import desk
from wordrace.web import bodies
from wordrace.web.access import costly, node_of, require_bearer
from wordrace.web.routes.classes import REPORTS, reporting


async def show_desk(request: Request) -> Response:
    teacher = require_bearer(request)
    async with costly(request, REPORTS, reporting):
        return bodies.json(await desk.of_teacher(node_of(request).database, teacher))


ROUTES = [Route("/api/desk", show_desk)]
