"""Results, for the host of their room and the teacher who made it."""

import asyncio
import math

from msgspec import Struct, structs
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game.codes import as_code
from wordrace.game.records import RulingRecord
from wordrace.live import deletion
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim
from wordrace.protocol.requests import Text
from wordrace.protocol.rules import RULES
from wordrace.school import certificates, claims, reports, spreadsheets
from wordrace.school.sheet_files import MEDIA_TYPES
from wordrace.store import appeals, matches
from wordrace.store.matches import Played
from wordrace.store.tables import MatchRow
from wordrace.web import bodies
from wordrace.web.access import costly, node_of, require_bearer, turn_to_edit
from wordrace.web.routes import classes
from wordrace.web.routes.classes import REPORTS, reporting
from wordrace.web.routes.tables import sheet_wanted

_WRITERS = {"csv": spreadsheets.as_csv, "xlsx": spreadsheets.as_xlsx}


class Assignment(Struct):
    class_id: str | None


class LateRuling(Struct):
    item: Text
    form: Text
    accepted: bool | None  # nothing undoes it


async def download_from_room(request: Request) -> Response:
    database, host = node_of(request).database, require_bearer(request)
    code = as_code(request.path_params["code"])
    if match := await matches.latest_in_room(database, code, host):
        return await _download(request, code, match)
    if await matches.hosts_room(database, code, host):
        return await _download(request, code, None)
    # One answer for both, so that this route cannot be used to try codes.
    raise Refused("not_found", "No room has this code and this host token.")


async def list_matches(request: Request) -> Response:
    teacher = require_bearer(request)
    try:
        before = float(request.query_params.get("before", math.inf))
    except ValueError:
        raise Refused("malformed", "“before” must be a match's “played_at”.") from None
    async with costly(request, REPORTS, reporting):
        return bodies.json(await matches.of_teacher(node_of(request).database, teacher, before))


async def show_match(request: Request) -> Response:
    match = await own_match(request)
    async with costly(request, REPORTS, reporting, owner=match.teacher or match.host):
        played = await matches.played(node_of(request).database, match.id)
        return await asyncio.to_thread(_report, match, played, _is_colleague(request, match))


async def download_match(request: Request) -> Response:
    match = await own_match(request)
    return await _download(request, match.room_code, match)


async def certify_match(request: Request) -> Response:
    match = await own_match(request)
    is_teacher = require_bearer(request) == match.teacher
    async with costly(request, REPORTS, reporting, owner=match.teacher or match.host):
        database = node_of(request).database
        return bodies.json(await certificates.of_match(database, match, with_roster=is_teacher))


async def assign_match(request: Request) -> Response:
    match = await own_match(request)
    if require_bearer(request) != match.teacher:
        raise Refused("not_allowed", "Only the teacher key can move a match between classes.")
    if RULES[match.kind].homework:
        raise Refused("not_allowed", "An attempt stays with the class that its homework is for.")
    class_id = (await bodies.read_json(request, Assignment)).class_id
    if class_id is not None:
        await classes.own_class(request, class_id)
    async with turn_to_edit(request):
        await matches.assign(node_of(request).database, match, class_id)
    return Response(status_code=204)


async def rule_on_match(request: Request) -> Response:
    match, database = await own_match(request), node_of(request).database
    asked = await bodies.read_json(request, LateRuling)
    async with turn_to_edit(request, owner=match.teacher or match.host):
        played = await matches.played(database, match.id)
        listed = await asyncio.to_thread(claims.claims, played)
        found = next(
            (own for own in listed if (own.item, own.form) == (asked.item, asked.form)), None
        )
        if found is None:
            raise Refused("not_found", "This match's report lists no such order or form.")
        if not found.may_rule:
            raise Refused("not_allowed", "That is for others to decide.")
        teachers = played.verdicts.is_teachers(Claim(found.item, found.form))
        if _is_colleague(request, match):
            if teachers:
                raise Refused("not_allowed", "Only the organiser can change that ruling.")
        elif asked.accepted is not None:
            teachers = played.rules.judge != "learner"
        ruling = RulingRecord(
            found.mode, match.language, found.item, found.form, asked.accepted, teachers
        )
        await appeals.rule_late(database, match, ruling)
    return Response(status_code=204)


async def delete_match(request: Request) -> Response:
    match = await own_match(request)
    if _is_colleague(request, match):  # or the class could play the same items again
        raise Refused("not_allowed", "Only the organiser can delete an event's results.")
    async with turn_to_edit(request, owner=match.teacher or match.host):
        await deletion.delete_match_and_rooms(node_of(request), match.id)
    return Response(status_code=204)


async def own_match(request: Request) -> MatchRow:
    key = require_bearer(request)
    if match := await matches.find(node_of(request).database, request.path_params["id"], key):
        return match
    raise Refused("not_found", "This key or token has no such match.")


def _is_colleague(request: Request, match: MatchRow) -> bool:
    """Whether it is asked by the link of a heat, which has no say outside its event."""
    return match.event is not None and require_bearer(request) != match.teacher


def _report(match: MatchRow, played: Played, for_colleague: bool) -> Response:
    report = reports.report(played)
    had = claims.claims(played)
    waiting = sum(own.asked > 0 and own.accepted is None for own in had)
    listed = matches.listed(match, len(report.pupils), len(report.rounds), waiting)
    whole = {"match": listed, "teams": match.teams, **structs.asdict(report), "claims": had}
    return bodies.json({**whole, "may_delete": not for_colleague})


async def _download(request: Request, code: str, match: MatchRow | None) -> Response:
    """With no match, only the headings."""
    extension, wording = sheet_wanted(request)
    headers = {"content-disposition": f'attachment; filename="wordrace-{code}.{extension}"'}
    owner = (match.teacher or match.host) if match else require_bearer(request)
    async with costly(request, REPORTS, reporting, owner=owner):
        played = await matches.played(node_of(request).database, match.id) if match else Played()
        content = await asyncio.to_thread(_WRITERS[extension], played, wording)
    return Response(content, headers=headers, media_type=MEDIA_TYPES[extension])


ROUTES = [
    Route("/api/rooms/{code}/results.{extension}", download_from_room),
    Route("/api/matches", list_matches),
    Route("/api/matches/{id}", show_match),
    Route("/api/matches/{id}", assign_match, methods=["PATCH"]),
    Route("/api/matches/{id}", delete_match, methods=["DELETE"]),
    Route("/api/matches/{id}/certificates", certify_match),
    Route("/api/matches/{id}/rulings", rule_on_match, methods=["PUT"]),
    Route("/api/matches/{id}/results.{extension}", download_match),
    *classes.ROUTES,
]
