"""Saved set-ups, for the teacher key that made them."""

from unicodedata import normalize

from limits import RateLimitItemPerMinute
from msgspec import UNSET, Struct, UnsetType
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.decks.drawing import ItemDrawer
from wordrace.escaping import printable
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom, Reference
from wordrace.school import setups
from wordrace.school.setups import MAX_NAME_LENGTH
from wordrace.store import matches
from wordrace.store.tables import SetupRow
from wordrace.web import bodies
from wordrace.web.access import node_of, require_bearer, require_password, spend, turn_to_edit
from wordrace.web.routes.classes import own_class
from wordrace.web.routes.room_preview import turn_to_forecast
from wordrace.web.routes.rooms import open_room

NEW_SETUPS = RateLimitItemPerMinute(200, 10, namespace="new-setups")


class NewSetup(Struct):
    name: str
    settings: NewRoom | None = None
    match: Reference | None = None  # to take them from


class Change(Struct):
    name: str | UnsetType = UNSET
    deck: Reference | UnsetType | None = UNSET
    class_id: Reference | UnsetType | None = UNSET


async def create_setup(request: Request) -> Response:
    database, teacher = node_of(request).database, require_bearer(request)
    await require_password(request)
    asked = await bodies.read_json(request, NewSetup)
    name, new_room = _name(asked.name), await _asked_for(request, asked)
    await spend(request, NEW_SETUPS)
    deck_name = await _try_out(request, new_room)
    async with turn_to_edit(request):
        setup = await setups.create(database, teacher, name, new_room, deck_name)
    return bodies.json({"id": setup.id, "name": setup.name}, 201)


async def change_setup(request: Request) -> Response:
    setup, change = await _own_setup(request), await bodies.read_json(request, Change)
    name = setup.name if change.name is UNSET else _name(change.name)
    new_room, deck_name = setups.request_of(setup), setup.deck_name
    if change.deck is not UNSET:
        new_room.deck, new_room.school_filter = change.deck, None  # as the new deck has it
    if change.class_id is not UNSET:
        new_room.class_id = change.class_id
    if new_room != setups.request_of(setup):
        deck_name = await _try_out(request, new_room)
    async with turn_to_edit(request):
        name = await setups.change(node_of(request).database, setup, name, new_room, deck_name)
    return bodies.json({"id": setup.id, "name": name})


async def delete_setup(request: Request) -> Response:
    setup = await _own_setup(request)
    async with turn_to_edit(request):
        await setups.remove(node_of(request).database, setup)
    return Response(status_code=204)


async def open_setup(request: Request) -> Response:
    await require_password(request)
    new_room = setups.request_of(await _own_setup(request))
    await _require_class(request, new_room)
    return await open_room(request, new_room)


async def _asked_for(request: Request, asked: NewSetup) -> NewRoom:
    if asked.settings and not asked.match:
        return asked.settings
    if asked.settings or not asked.match:
        raise Refused("malformed", "A set-up takes either “settings” or a “match”.")
    teacher = require_bearer(request)
    match = await matches.find(node_of(request).database, asked.match, teacher)
    if match is None or match.teacher != teacher:
        raise Refused("not_found", "This teacher key has no such match.")
    return setups.request_behind(match)


async def _try_out(request: Request, new_room: NewRoom) -> str:
    """Refuses what would open no room. Fills in its language and deck's id, and names that deck."""
    await _require_class(request, new_room)
    async with turn_to_forecast(request):
        drawer, teacher = ItemDrawer(node_of(request).database), require_bearer(request)
        settings, origin = await drawer.resolve(new_room, teacher)
        if not (await drawer.forecast(new_room, teacher)).rounds:
            raise Refused("nothing_to_play", "Nothing fits these settings. Try others.")
    new_room.language, new_room.deck = settings.language, new_room.deck and origin.deck
    return origin.deck_name or ""


async def _require_class(request: Request, new_room: NewRoom) -> None:
    """A room would open all the same, and its match would quietly count for nothing."""
    if new_room.class_id:
        await own_class(request, new_room.class_id)


async def _own_setup(request: Request) -> SetupRow:
    database, teacher = node_of(request).database, require_bearer(request)
    if setup := await setups.find(database, teacher, request.path_params["id"]):
        return setup
    raise Refused("not_found", "This teacher key has no such set-up.")


def _name(typed: str) -> str:
    name = " ".join(printable(normalize("NFC", typed)).split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refused("malformed", f"A set-up's name takes 1 to {MAX_NAME_LENGTH} characters.")
    return name


ROUTES = [
    Route("/api/setups", create_setup, methods=["POST"]),
    Route("/api/setups/{id}", change_setup, methods=["PATCH"]),
    Route("/api/setups/{id}", delete_setup, methods=["DELETE"]),
    Route("/api/setups/{id}/rooms", open_setup, methods=["POST"]),
]
