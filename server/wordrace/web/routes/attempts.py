"""Homework, for whoever has its code. The bearer is a learner's key."""

from secrets import token_hex

from limits import RateLimitItemPerMinute
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game import names
from wordrace.game.learners import Learner
from wordrace.live import assignment_rooms
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import Reference
from wordrace.school import learners
from wordrace.school.assignments import guests, records, views
from wordrace.school.assignments.attempts import Pupil
from wordrace.store.tables import AssignmentRow
from wordrace.throttling.fair_queue import FairQueue
from wordrace.throttling.rate_limits import WRONG_CODES
from wordrace.throttling.visitors import Visitor
from wordrace.web import bodies
from wordrace.web.access import address_of, bearer, node_of, require_bearer, token_of

NEW_GUESTS = RateLimitItemPerMinute(3000, 10, namespace="new-guests")  # of an address
ENTRIES = RateLimitItemPerMinute(100, 10, namespace="homework-entries")  # of a learner

# A whole school may begin at once, from one address.
_entering = FairQueue(at_once=2, places_each=1000, places=3000)


class Entry(Struct):
    name: Reference = ""


async def show_assignment(request: Request) -> Response:
    key = token_of(request) if bearer(request) else None
    assignment, learner = await _assignment_and_learner(request, key)
    return bodies.json(await views.for_pupil(node_of(request).database, assignment, learner))


async def enter_attempt(request: Request) -> Response:
    """Whoever brings no key is given one, to go on with."""
    node, address = node_of(request), address_of(request)
    if given := token_of(request):
        require_bearer(request)
    key, asked = given or token_hex(16), await bodies.read_json(request, Entry)
    assignment, learner = await _assignment_and_learner(request, key)
    await node.rate_limits.spend(ENTRIES, learner.key)
    is_known = await guests.is_known(node.database, assignment, learner)
    if not is_known:
        await node.rate_limits.spend(NEW_GUESTS, address)
    pupil = Pupil(learner, names.tidy(asked.name), address, is_known)
    visitor = Visitor(learner.key, assignment.created_at) if is_known else Visitor(address)
    async with _entering.place(visitor) as place, _entering.turn(place):
        ticket = await assignment_rooms.enter(node, assignment, key, pupil)
    return bodies.json(ticket._asdict() | ({} if given else {"learner": key}), 201)


async def _assignment_and_learner(
    request: Request, key: str | None
) -> tuple[AssignmentRow, Learner]:
    """Its own pupils get in, however many wrong codes their neighbours have tried."""
    node, address = node_of(request), address_of(request)
    assignment = await records.find(node.database, request.path_params["code"])
    if assignment is None:
        await node.rate_limits.spend(WRONG_CODES, address)
        raise records.deleted()
    learner = await learners.recognise(node.database, records.origin(assignment), key)
    try:
        await node.rate_limits.check(WRONG_CODES, address)
    except Refused:
        if not await guests.is_known(node.database, assignment, learner):
            raise
    return assignment, learner


ROUTES = [
    Route("/api/assignments/{code}", show_assignment),
    Route("/api/assignments/{code}/attempts", enter_attempt, methods=["POST"]),
]
