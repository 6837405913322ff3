"""The review schedule: a learner's page and practice, and a class's review."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import tzinfo

from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.decks.drawing import DEFAULT_LANGUAGE
from wordrace.game.room import Room
from wordrace.language.codes import normal_code
from wordrace.live import new_items, review_rooms
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import Language, Reference
from wordrace.school.assignments import due_dates
from wordrace.school.memory import class_review, page, today
from wordrace.store import cards
from wordrace.throttling import rate_limits
from wordrace.throttling.fair_queue import FairQueue
from wordrace.throttling.visitors import Visitor
from wordrace.web import bodies
from wordrace.web.access import (
    address_of,
    costly,
    node_of,
    require_bearer,
    require_password,
    spend,
    visitor_of,
)
from wordrace.web.routes.classes import REPORTS, own_class, reporting
from wordrace.web.routes.decks import query_of
from wordrace.web.routes.rooms import open_dealt

SCHEDULES = RateLimitItemPerMinute(10_000, 10, namespace="schedules")  # of an address
PRACTICES = RateLimitItemPerHour(60, namespace="practices")  # of a learner

# A whole school may open its pages at once, from one address.
_scheduling = FairQueue(at_once=1, places_each=1000, places=3000)


class Asking(Struct):
    zone: Reference = due_dates.DEFAULT_ZONE
    language: Language = ""
    first_language: Language = DEFAULT_LANGUAGE  # of a learner who has played nothing
    hint: Language | None = None
    name_language: Language = "en"

    @property
    def local(self) -> tzinfo:
        return due_dates.zone_named(self.zone)


async def show_today(request: Request) -> Response:
    asked, database, now = query_of(request, Asking), node_of(request).database, time.time()
    async with _learners_turn(request):
        own = await _today(request, asked, now)
        shown = await page.of(database, own, now, asked.local)
        return bodies.json({**shown, "new": await new_items.on_offer(database, own)})


async def deal_practice(request: Request) -> Response:
    """Whoever has played here was let in, and needs no password."""
    node, asked = node_of(request), await bodies.read_json(request, Asking)
    await node.rate_limits.spend(PRACTICES, require_bearer(request))
    await spend(request, rate_limits.NEW_ROOMS)
    async with _learners_turn(request):
        own = await _today(request, asked, time.time())
        if not (own.answers or own.reach.classes):
            await require_password(request)
        room = await review_rooms.practice(
            node.database, own, normal_code(asked.hint or "") or None
        )
    return await _open(request, room, asked, Visitor(address_of(request)))


async def show_class_review(request: Request) -> Response:
    own, database = await own_class(request, request.path_params["id"]), node_of(request).database
    zone = query_of(request, Asking).local
    async with costly(request, REPORTS, reporting):
        review = await class_review.of(database, own.id, time.time(), zone)
        async with database.reading() as session:
            found = await cards.find(session, [one.memory.card for one in review.fading])
    items = [
        {"mode": card.mode, "item": card.text, "pupils": one.pupils}
        for one in review.fading
        if (card := found.get(one.memory.card))
    ]
    return bodies.json({"language": review.language, "pupils": review.pupils, "items": items})


async def open_class_review(request: Request) -> Response:
    own, database = await own_class(request, request.path_params["id"]), node_of(request).database
    await require_password(request)
    asked = await bodies.read_json(request, Asking)
    await spend(request, rate_limits.NEW_ROOMS)
    async with costly(request, REPORTS, reporting):
        room = await review_rooms.for_class(database, own, time.time(), asked.local)
    return await _open(request, room, asked, await visitor_of(request))


@asynccontextmanager
async def _learners_turn(request: Request) -> AsyncIterator[None]:
    """As `costly`, but without looking the key up among the teachers'."""
    await spend(request, SCHEDULES)
    async with _scheduling.paced(Visitor(address_of(request))):
        yield


async def _today(request: Request, asked: Asking, now: float) -> today.Today:
    language, first = _code(asked.language), _code(asked.first_language) or DEFAULT_LANGUAGE
    database, learner = node_of(request).database, require_bearer(request)
    return await today.of(database, learner, now, asked.local, language, first)


def _code(language: str) -> str:
    if language and not normal_code(language):
        raise Refused("unplayable", f"“{language}” is not a language's code.", detail=language)
    return normal_code(language) or ""


async def _open(request: Request, room: Room, asked: Asking, visitor: Visitor) -> Response:
    room.settings.name_language = asked.name_language
    return await open_dealt(request, room, visitor)


ROUTES = [
    Route("/api/learner/today", show_today),
    Route("/api/learner/practice", deal_practice, methods=["POST"]),
    Route("/api/classes/{id}/review", show_class_review),
    Route("/api/classes/{id}/review", open_class_review, methods=["POST"]),
]
