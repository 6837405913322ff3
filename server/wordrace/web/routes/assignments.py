"""Homework, for the teacher key that sets it."""

from typing import Annotated, Any, Literal

from limits import RateLimitItemPerMinute
from msgspec import UNSET, Meta, Struct, UnsetType, structs
from sqlmodel import col, select
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game.records import RulingRecord
from wordrace.game.room import Room
from wordrace.live import assignment_items, assignment_rooms
from wordrace.live.running_rooms import RunningRooms
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom, Reference, Seconds
from wordrace.school import setups
from wordrace.school.assignments import (
    appeals,
    due_dates,
    hardest,
    progress,
    records,
    views,
    withdrawn,
)
from wordrace.school.ghosts import loading
from wordrace.store import erasing, matches
from wordrace.store.appeals import rule_as_teacher
from wordrace.store.tables import AssignmentRow, AttemptRow, RoomRow
from wordrace.web import bodies
from wordrace.web.access import (
    costly,
    node_of,
    require_bearer,
    require_password,
    spend,
    turn_to_edit,
)
from wordrace.web.routes.classes import REPORTS, own_class, reporting, tidy_name
from wordrace.web.routes.reports import LateRuling
from wordrace.web.routes.room_preview import turn_to_forecast

NEW_ASSIGNMENTS = RateLimitItemPerMinute(600, 10, namespace="new-assignments")

Attempts = Annotated[int, Meta(ge=1, le=records.MAX_ATTEMPTS)]
GhostTerm = Literal["named", "unnamed", "off"]
Due = float | Reference | None


class NewAssignment(Struct):
    name: str
    settings: NewRoom | None = None  # or one of the next three
    setup: Reference | None = None
    match: Reference | None = None
    review: Reference | None = None  # a class, for what it is about to forget
    only_missed: bool = False
    class_id: Reference | UnsetType | None = UNSET  # that of its source unless given
    due: Due = None
    zone: Reference = due_dates.DEFAULT_ZONE
    attempts: Attempts | None = None
    ghosts: GhostTerm | None = None
    seconds: Seconds | UnsetType | None = UNSET  # in place of its source's; nothing for untimed


class Change(Struct):
    name: str | UnsetType = UNSET
    due: Due | UnsetType = UNSET
    zone: Reference | UnsetType = UNSET
    attempts: Attempts | UnsetType = UNSET
    closed: bool | UnsetType = UNSET
    ghosts: GhostTerm | UnsetType = UNSET


async def create_assignment(request: Request) -> Response:
    database, teacher = node_of(request).database, require_bearer(request)
    await require_password(request)
    asked = await bodies.read_json(request, NewAssignment)
    name, due = tidy_name(asked.name, "An assignment"), due_dates.read(asked.due, asked.zone)
    await spend(request, NEW_ASSIGNMENTS)
    async with turn_to_forecast(request):
        drawn, class_id = await _source(request, asked)
    if asked.class_id is not UNSET:
        class_id = asked.class_id
    if class_id is not None:
        await own_class(request, class_id)
    if asked.seconds is not UNSET:
        drawn.settings.paced = True  # or a page that is left open would use its rounds up
        drawn.settings.untimed = asked.seconds is None
        drawn.settings.seconds = asked.seconds or drawn.settings.seconds
    usual = "off" if drawn.settings.exam else "unnamed" if drawn.settings.nicknames else "named"
    drawn.settings.nicknames = False  # the teacher has to know whose work it is
    async with turn_to_edit(request):
        assignment = await records.create(
            database,
            teacher,
            drawn,
            name=name,
            class_id=class_id,
            due=due,
            zone=asked.zone,
            attempts=asked.attempts or (1 if drawn.settings.exam else records.DEFAULT_ATTEMPTS),
            ghosts=asked.ghosts or usual,
            makes_up_for=None if asked.only_missed else asked.match,
        )
    return bodies.json(views.terms(assignment), 201)


async def _source(request: Request, asked: NewAssignment) -> tuple[Room, str | None]:
    """Its items and settings, and the class that those were for."""
    database, teacher = node_of(request).database, require_bearer(request)
    if sum(own is not None for own in (asked.settings, asked.setup, asked.match, asked.review)) > 1:
        raise Refused(
            "malformed", "Homework takes one of “settings”, “setup”, “match” and “review”."
        )
    if asked.match is not None:
        match = await matches.find(database, asked.match, teacher)
        if match is None or match.teacher != teacher:
            raise Refused("not_found", "This teacher key has no such match.")
        drawn = await assignment_items.of_match(database, match, only_missed=asked.only_missed)
        return drawn, match.class_id
    if asked.only_missed:
        raise Refused("malformed", "“only_missed” takes a “match”.")
    if asked.review is not None:
        own, zone = await own_class(request, asked.review), due_dates.zone_named(asked.zone)
        return await assignment_items.of_class(database, own, zone), own.id
    new_room = asked.settings or NewRoom()
    if asked.setup is not None:
        if (setup := await setups.find(database, teacher, asked.setup)) is None:
            raise Refused("not_found", "This teacher key has no such set-up.")
        new_room = structs.replace(setups.request_of(setup), paced=True, untimed=True)
    return await assignment_items.draw(database, new_room, teacher), new_room.class_id


async def list_assignments(request: Request) -> Response:
    teacher = require_bearer(request)
    async with costly(request, REPORTS, reporting):
        return bodies.json(await views.of_teacher(node_of(request).database, teacher))


async def show_report(request: Request) -> Response:
    assignment = await own_assignment(request)
    async with costly(request, REPORTS, reporting, owner=assignment.teacher):
        return bodies.json(await views.for_teacher(node_of(request).database, assignment))


async def show_items(request: Request) -> Response:
    assignment = await own_assignment(request)
    async with costly(request, REPORTS, reporting, owner=assignment.teacher):
        return bodies.json(await hardest.items(node_of(request).database, assignment))


async def change_assignment(request: Request) -> Response:
    assignment, node = await own_assignment(request), node_of(request)
    change = structs.asdict(await bodies.read_json(request, Change))
    terms: dict[str, Any] = {name: own for name, own in change.items() if own is not UNSET}
    if "name" in terms:
        terms["name"] = tidy_name(terms["name"], "An assignment")
    due = due_dates.read(terms.get("due"), terms.get("zone", assignment.zone))
    if "due" in terms:
        terms["due"] = due
    async with turn_to_edit(request):
        await records.change(node.database, assignment, terms)
        if terms.get("closed"):
            its_own = col(AttemptRow.assignment) == assignment.code
            await erasing.put_attempts_aside(node.database, its_own, assignment_rooms.closing(node))
    if terms.get("ghosts", assignment.ghosts) != assignment.ghosts:
        its_rooms = select(AttemptRow.room_code).filter_by(assignment=assignment.code)
        running = RunningRooms(node.directory)
        await loading.refresh_rooms(node.database, col(RoomRow.code).in_(its_rooms), running)
    return bodies.json(views.terms(assignment) | terms)


async def delete_assignment(request: Request) -> Response:
    assignment, node = await own_assignment(request), node_of(request)
    async with turn_to_edit(request):
        on_closed = assignment_rooms.closing(node)
        await erasing.erase_assignment(node.database, assignment.code, on_closed)
    return Response(status_code=204)


async def delete_work(request: Request) -> Response:
    """All of one pupil's attempts, who can then start again."""
    assignment, node = await own_assignment(request), node_of(request)
    async with turn_to_edit(request):
        async with node.database.reading() as session:
            pupils = await progress.pupils(session, assignment)
        pupil = next((own for own in pupils if own.id == request.path_params["pupil"]), None)
        if pupil is None:
            raise Refused("not_found", "This homework has no such pupil.")
        ids = [own.id for own in pupil.attempts]
        theirs = col(AttemptRow.id).in_(ids)
        await erasing.erase_attempts(node.database, theirs, assignment_rooms.closing(node))
        await withdrawn.forgive(node.database, assignment.code, pupil.id)
    await loading.refresh(node.database, ids, RunningRooms(node.directory))
    return Response(status_code=204)


async def rule_on_appeal(request: Request) -> Response:
    assignment, database = await own_assignment(request), node_of(request).database
    asked = await bodies.read_json(request, LateRuling)
    async with turn_to_edit(request):
        async with database.reading() as session:
            found = await appeals.find(session, assignment, asked.item, asked.form)
        if found is None:
            raise Refused("not_found", "Nobody has appealed that in this homework.")
        ruling = RulingRecord(found.mode, found.language, found.item, found.form, asked.accepted)
        await rule_as_teacher(database, assignment.teacher, ruling)
    return Response(status_code=204)


async def own_assignment(request: Request) -> AssignmentRow:
    teacher = require_bearer(request)
    assignment = await records.find(node_of(request).database, request.path_params["code"])
    if assignment is None or assignment.teacher != teacher:
        raise Refused("not_found", "This teacher key has no such homework.")
    return assignment


ROUTES = [
    Route(f"/api/assignments{path}", endpoint, methods=[method])
    for method, path, endpoint in [
        ("POST", "", create_assignment),
        ("GET", "", list_assignments),
        ("PATCH", "/{code}", change_assignment),
        ("DELETE", "/{code}", delete_assignment),
        ("GET", "/{code}/report", show_report),
        ("GET", "/{code}/items", show_items),
        ("PUT", "/{code}/rulings", rule_on_appeal),
        ("DELETE", "/{code}/pupils/{pupil}", delete_work),
    ]
]
