"""What a learner can do with their own key: get a name on a class's list, export and delete."""

from functools import partial
from typing import Annotated

from limits import RateLimitItemPerMinute
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game import forgetting
from wordrace.game.codes import ASSIGNMENT_CODE_LENGTH, as_code, digest
from wordrace.game.room import Origin
from wordrace.live.running_rooms import RunningRooms
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Secret
from wordrace.protocol.settings import Reference
from wordrace.school import learner_data, learners, open_rooms, rosters, signing_in
from wordrace.school.assignments import records
from wordrace.school.open_rooms import Sought
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, RoomRow
from wordrace.throttling.fair_queue import FairQueue
from wordrace.throttling.rate_limits import WRONG_CODES
from wordrace.web import bodies
from wordrace.web.access import address_of, bearer, costly, node_of, require_bearer, spend

MAX_KEYS_ON_DEVICE = 100
SIGN_INS = RateLimitItemPerMinute(10_000, 10, namespace="sign-ins")
OWN_DATA = RateLimitItemPerMinute(300, 10, namespace="own-data")

# A whole school may sign in at once, from one address.
_signing_in = FairQueue(at_once=2, places_each=1000, places=3000)
_own_data = FairQueue(at_once=1, places_each=40, places=200)


class Device(Struct):
    keys: Annotated[list[Secret], Meta(max_length=MAX_KEYS_ON_DEVICE)] = []


class Pick(Struct):
    pupil: Reference


class Slip(Struct):
    code: Reference


async def show_names(request: Request) -> Response:
    keys = [digest(key) for key in (await bodies.read_json(request, Device)).keys]
    await spend(request, SIGN_INS)
    own_class, locked = await _class_behind_code(request)
    async with node_of(request).database.reading() as session:
        return bodies.json(await signing_in.choice(session, own_class, keys, locked=locked))


async def pick_name(request: Request) -> Response:
    learner, asked = require_bearer(request), await bodies.read_json(request, Pick)
    own_class, locked = await _class_behind_code(request)
    if locked:
        raise Refused("room_locked", "This room takes no new players.")
    if rosters.takes_only_slips(own_class):
        raise Refused("not_allowed", "This class signs in by slip.")
    async with costly(request, SIGN_INS, _signing_in):
        pupil = await signing_in.pick(node_of(request).database, own_class.id, asked.pupil, learner)
    return bodies.json({"label": pupil.label})


async def give_name_back(request: Request) -> Response:
    learner, node = require_bearer(request), node_of(request)
    own, _ = await _class_behind_code(request)
    async with costly(request, OWN_DATA, _own_data):
        if await signing_in.give_back(node.database, own.id, learner):
            await open_rooms.change_seats(
                node.database,
                Sought([learner], lambda origin: origin.class_id == own.id, own.teacher),
                forgetting.take_name_back,
                RunningRooms(node.directory),
            )
    return Response(status_code=204)


async def use_slip(request: Request) -> Response:
    """Without a key, it only says whose the slip is."""
    node, address = node_of(request), address_of(request)
    code = (await bodies.read_json(request, Slip)).code
    await node.rate_limits.check(WRONG_CODES, address)
    try:
        pupil = await signing_in.on_slip(node.database, code)
    except Refused:
        await node.rate_limits.spend(WRONG_CODES, address)
        raise
    if learner := bearer(request):
        async with costly(request, SIGN_INS, _signing_in):
            await signing_in.use_slip(node.database, pupil, learner)
    return bodies.json({"label": pupil.label})


async def export_own_data(request: Request) -> Response:
    find = partial(learner_data.of_key, require_bearer(request))
    async with costly(request, OWN_DATA, _own_data):
        return bodies.json(await learner_data.export(node_of(request).database, find))


async def delete_own_data(request: Request) -> Response:
    find, node = partial(learner_data.of_key, require_bearer(request)), node_of(request)
    async with costly(request, OWN_DATA, _own_data):
        await learner_data.erase(node.database, find, RunningRooms(node.directory))
    return Response(status_code=204)


async def _class_behind_code(request: Request) -> tuple[CompetitionRow, bool]:
    """A room's or an assignment's, and whether that takes no newcomers. Any node can answer."""
    node, address = node_of(request), address_of(request)
    await node.rate_limits.check(WRONG_CODES, address)
    origin, locked = await _origin(node.database, as_code(request.path_params["code"]))
    async with node.database.reading() as session:
        if own_class := await learners.class_of(session, origin):
            return own_class, locked
    await node.rate_limits.spend(WRONG_CODES, address)
    raise Refused("not_found", "No room or homework of a class has this code.")


async def _origin(database: Database, code: str) -> tuple[Origin, bool]:
    if len(code) == ASSIGNMENT_CODE_LENGTH and (assignment := await records.find(database, code)):
        return records.origin(assignment), assignment.closed
    async with database.reading() as session:
        if (row := await session.get(RoomRow, code)) is None:
            return Origin(), True
    room = snapshot.outline(row.snapshot)
    room.origin.teacher = row.teacher
    return room.origin, room.settings.locked


ROUTES = [
    Route("/api/rooms/{code}/names", show_names, methods=["POST"]),
    Route("/api/rooms/{code}/name", pick_name, methods=["PUT"]),
    Route("/api/rooms/{code}/name", give_name_back, methods=["DELETE"]),
    Route("/api/assignments/{code}/names", show_names, methods=["POST"]),
    Route("/api/assignments/{code}/name", pick_name, methods=["PUT"]),
    Route("/api/assignments/{code}/name", give_name_back, methods=["DELETE"]),
    Route("/api/slips", use_slip, methods=["POST"]),
    Route("/api/learner", export_own_data),
    Route("/api/learner", delete_own_data, methods=["DELETE"]),
]
