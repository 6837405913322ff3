"""Saved classes, for the teacher key that made them."""

from unicodedata import normalize

from limits import RateLimitItemPerMinute
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.escaping import printable
from wordrace.live import deletion
from wordrace.protocol.errors import Refused
from wordrace.school import classes, merging, register, rosters, standings
from wordrace.school.classes import MAX_NAME_LENGTH
from wordrace.store.tables import CompetitionRow
from wordrace.throttling.fair_queue import FairQueue
from wordrace.web import bodies
from wordrace.web.access import (
    costly,
    node_of,
    require_bearer,
    require_password,
    spend,
    turn_to_edit,
)

NEW_CLASSES = RateLimitItemPerMinute(600, 10, namespace="new-classes")
REPORTS = RateLimitItemPerMinute(600, namespace="reports")  # also lists, leagues and downloads

reporting = FairQueue(at_once=1, places_each=50, places=200)


class Naming(Struct):
    name: str


async def list_classes(request: Request) -> Response:
    owned = await classes.of_teacher(node_of(request).database, require_bearer(request))
    return bodies.json([{"id": own.id, "name": own.name} for own in owned])


async def create_class(request: Request) -> Response:
    node, teacher = node_of(request), require_bearer(request)
    await require_password(request)
    name = await _given_name(request)
    await spend(request, NEW_CLASSES)
    async with turn_to_edit(request):
        created = await classes.create(node.database, teacher, name)
    if created is None:
        raise Refused("too_large", f"A teacher key holds {classes.MAX_CLASSES} classes.")
    return bodies.json({"id": created.id, "name": created.name}, 201)


async def show_class(request: Request) -> Response:
    own, database = await own_class(request, request.path_params["id"]), node_of(request).database
    async with costly(request, REPORTS, reporting):
        league = await standings.table(database, own)
        async with database.reading() as session:
            pupils = await rosters.pupils(session, own.id)
            everyone = (await register.of(session, own.id)).in_order()
    in_league = {place.id for place in league.places}
    guests = [one for one in everyone if not (one.listed or one.id in in_league)]
    return bodies.json(
        {
            "id": own.id,
            "name": own.name,
            "matches": league.matches,
            "places": league.places,
            "pupils": pupils,
            "guests": [{"id": one.id, "name": one.name} for one in guests],
            "slips_only": rosters.takes_only_slips(own),
            "alike": merging.alike(league, pupils, guests),
        }
    )


async def rename_class(request: Request) -> Response:
    own = await own_class(request, request.path_params["id"])
    wanted = await _given_name(request)
    async with turn_to_edit(request):
        name = await classes.rename(node_of(request).database, own, wanted)
    return bodies.json({"id": own.id, "name": name})


async def delete_class(request: Request) -> Response:
    own = await own_class(request, request.path_params["id"])
    async with turn_to_edit(request):
        await deletion.delete_competition_and_rooms(node_of(request), own.id)
    return Response(status_code=204)


async def own_class(request: Request, class_id: str) -> CompetitionRow:
    for own in await classes.of_teacher(node_of(request).database, require_bearer(request)):
        if own.id == class_id:
            return own
    raise Refused("not_found", "This teacher key has no such class.")


async def _given_name(request: Request) -> str:
    return tidy_name((await bodies.read_json(request, Naming)).name, "A class")


def tidy_name(typed: str, whose: str) -> str:
    name = " ".join(printable(normalize("NFC", typed)).split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refused("malformed", f"{whose}'s name takes 1 to {MAX_NAME_LENGTH} characters.")
    return name


ROUTES = [
    Route("/api/classes", list_classes),
    Route("/api/classes", create_class, methods=["POST"]),
    Route("/api/classes/{id}", show_class),
    Route("/api/classes/{id}", rename_class, methods=["PATCH"]),
    Route("/api/classes/{id}", delete_class, methods=["DELETE"]),
]
