"""A class's pupils, for its teacher."""

import asyncio
from functools import partial
from typing import Annotated
from unicodedata import normalize

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.decks.jobs import messages as tasks
from wordrace.escaping import printable
from wordrace.formats.rosters.roster import MAX_NAME_LENGTH, MAX_PUPILS, Roster
from wordrace.game import forgetting, names
from wordrace.live.running_rooms import RunningRooms
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import Reference
from wordrace.school import learner_data, merging, open_rooms, rosters
from wordrace.school.open_rooms import Sought
from wordrace.web import bodies
from wordrace.web.access import costly, node_of, turn_to_edit
from wordrace.web.routes import decks, qr
from wordrace.web.routes.classes import REPORTS, Naming, own_class, reporting

Group = Annotated[list[Reference], Meta(min_length=2, max_length=MAX_PUPILS)]


class RosterQuery(Struct):
    preview: bool = False
    family_first: bool | None = None


class Reset(Struct):
    pupil: Reference | None = None  # everyone unless given
    keep_results: bool = True


class Merge(Struct):
    groups: Annotated[list[Group], Meta(max_length=MAX_PUPILS)]


class Slips(Struct):
    link: Annotated[str, Meta(max_length=200)]  # a QR code holds it, followed by the slip's code
    pupil: Reference | None = None


class SignIn(Struct):
    slips_only: bool


async def import_roster(request: Request) -> Response:
    own, database = await own_class(request, request.path_params["id"]), node_of(request).database
    query = decks.query_of(request, RosterQuery)
    with await decks.read_by_job(
        request, lambda file: tasks.ReadRoster(file.name, query.family_first)
    ) as answer:
        roster = msgspec.json.decode(answer.read(), type=Roster)
    if query.preview:
        async with database.reading() as session:
            added = await rosters.newcomers(session, own.id, roster.names)
    else:
        async with turn_to_edit(request):
            added = await rosters.add(database, own.id, roster.names)
    return bodies.json({"added": added, **msgspec.structs.asdict(roster)})


async def rename_pupil(request: Request) -> Response:
    own = await own_class(request, request.path_params["id"])
    typed = (await bodies.read_json(request, Naming)).name
    name = " ".join(printable(normalize("NFC", typed)).split())
    if len(name) > MAX_NAME_LENGTH or not names.tidy(name.partition(" ")[0]):
        raise Refused("malformed", f"A name takes 1 to {MAX_NAME_LENGTH} characters.")
    async with turn_to_edit(request):
        await rosters.rename(node_of(request).database, own.id, request.path_params["pupil"], name)
    return Response(status_code=204)


async def reset_names(request: Request) -> Response:
    own, node = await own_class(request, request.path_params["id"]), node_of(request)
    asked = await bodies.read_json(request, Reset)
    async with turn_to_edit(request):
        keep = asked.keep_results
        keys = await rosters.reset(node.database, own.id, asked.pupil, keep_results=keep)
        await open_rooms.change_seats(
            node.database,
            Sought(set(keys), lambda origin: origin.class_id == own.id, own.teacher),
            forgetting.sign_out if keep else forgetting.take_name_back,
            RunningRooms(node.directory),
        )
    return Response(status_code=204)


async def merge_rows(request: Request) -> Response:
    own = await own_class(request, request.path_params["id"])
    asked = await bodies.read_json(request, Merge)
    async with turn_to_edit(request):
        await merging.merge(node_of(request).database, own.id, asked.groups)
    return Response(status_code=204)


async def make_slips(request: Request) -> Response:
    own = await own_class(request, request.path_params["id"])
    asked = await bodies.read_json(request, Slips)
    async with qr.turn_to_draw(request):
        slips = await rosters.new_slips(node_of(request).database, own.id, asked.pupil)
        images = await asyncio.to_thread(lambda: [qr.data_uri(asked.link + c) for _, c in slips])
    return bodies.json(
        [
            {"name": pupil.name, "code": code, "image": image}
            for (pupil, code), image in zip(slips, images, strict=True)
        ]
    )


async def choose_sign_in(request: Request) -> Response:
    own = await own_class(request, request.path_params["id"])
    slips_only = (await bodies.read_json(request, SignIn)).slips_only
    async with turn_to_edit(request):
        await rosters.take_only_slips(node_of(request).database, own.id, slips_only=slips_only)
    return Response(status_code=204)


async def export_pupil(request: Request) -> Response:
    find = await _finder(request)
    async with costly(request, REPORTS, reporting):
        return bodies.json(await learner_data.export(node_of(request).database, find))


async def delete_pupil(request: Request) -> Response:
    find, node = await _finder(request), node_of(request)
    async with turn_to_edit(request):
        await learner_data.erase(node.database, find, RunningRooms(node.directory))
    return Response(status_code=204)


async def _finder(request: Request) -> learner_data.Finder:
    own = await own_class(request, request.path_params["id"])
    return partial(learner_data.of_pupil, own, request.path_params["pupil"])


ROUTES = [
    Route(f"/api/classes/{{id}}{path}", endpoint, methods=[method])
    for method, path, endpoint in [
        ("POST", "/roster", decks.explained(import_roster)),
        ("POST", "/reset", reset_names),
        ("POST", "/merge", merge_rows),
        ("POST", "/slips", make_slips),
        ("PUT", "/sign-in", choose_sign_in),
        ("GET", "/pupils/{pupil}", export_pupil),
        ("PATCH", "/pupils/{pupil}", rename_pupil),
        ("DELETE", "/pupils/{pupil}", delete_pupil),
    ]
]
