"""Friends' groups. The bearer is the secret of a group's link, or the key that made the group."""

from functools import partial
from typing import Any, NamedTuple

import msgspec
from limits import RateLimitItemPerMinute
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.decks.drawing import ItemDrawer
from wordrace.game.codes import digest
from wordrace.live import group_rooms
from wordrace.live.deletion import delete_competition_and_rooms
from wordrace.live.running_rooms import RunningRooms
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom, Reference
from wordrace.school import learner_data, setups, standings
from wordrace.school.groups import founding, friends, history
from wordrace.store import competitions, decks, matches
from wordrace.store.tables import CompetitionRow, MatchRow
from wordrace.throttling.rate_limits import NEW_ROOMS
from wordrace.web import bodies
from wordrace.web.access import (
    bearer,
    costly,
    node_of,
    require_bearer,
    require_password,
    spend,
    turn_to_edit,
    visitor_of,
)
from wordrace.web.routes.classes import REPORTS, reporting, tidy_name
from wordrace.web.routes.room_preview import turn_to_forecast

NEW_GROUPS = RateLimitItemPerMinute(100, 10, namespace="new-groups")


class NewGroup(Struct):
    name: str
    settings: NewRoom | None = None
    match: Reference | None = None  # gives the set-up, and its room is the first evening's


class Change(Struct):
    name: str | None = None
    settings: NewRoom | None = None  # a whole new set-up
    adjust: dict[str, Any] = {}  # or some fields of the one that it has


class Visit(NamedTuple):
    group: CompetitionRow
    table: standings.Table
    say: friends.Say


async def create_group(request: Request) -> Response:
    await require_password(request)
    asked, teacher = await bodies.read_json(request, NewGroup), bearer(request)
    name = tidy_name(asked.name, "A group")
    if bool(asked.settings) == bool(asked.match):
        raise Refused("malformed", "A group takes either “settings” or a “match”.")
    first = await _own_match(request, asked.match) if asked.match else None
    setup = setups.request_behind(first) if first else asked.settings
    assert setup
    await spend(request, NEW_GROUPS)
    await _try_out(request, setup, teacher)
    async with turn_to_edit(request):
        id_, link = await founding.create(node_of(request).database, teacher, name, setup, first)
    return bodies.json({"id": id_, "name": name, "link": link}, 201)


async def show_group(request: Request) -> Response:
    node = node_of(request)
    group, table, say = await _visit(request)
    setup, evening = founding.setup_of(group), await group_rooms.tonight(node, group)
    deck = await decks.find(node.database, setup.deck, group.teacher) if setup.deck else None
    seated = evening.room.roster.connected() if evening else []
    return bodies.json(
        {
            "id": group.id,
            "name": group.name,
            "settings": setup.settings(),
            "own_items": len(setup.items),  # not the items, which are tonight's answers
            "deck": deck and {"name": deck.name, "bundled": bool(deck.bundled)},
            "tonight": evening and {"players": [seat.name for seat in seated]},
            "you": say,
            **msgspec.structs.asdict(await history.of(node.database, group, table)),
        }
    )


async def open_room(request: Request) -> Response:
    """It takes no password: whoever made the group gave that, and a group has one room."""
    node, group = node_of(request), await _group(request)
    if evening := await group_rooms.tonight(node, group):
        return bodies.json({"code": evening.meeting.room_code})
    await spend(request, NEW_ROOMS)
    visitor = await visitor_of(request, owner=group.teacher)
    return bodies.json({"code": await group_rooms.open_tonight(node, group, visitor)})


async def change_group(request: Request) -> Response:
    node, (group, _, say) = node_of(request), await _visit(request)
    change = await bodies.read_json(request, Change)
    if not say.sets_up:
        raise Refused("not_allowed", "Play a match with this group before you change it.")
    name = None if change.name is None else tidy_name(change.name, "A group")
    if setup := change.settings or founding.adjusted(group, change.adjust):
        await require_password(request)
        # A friend may keep the maker's deck, but not reach for another of the maker's.
        keeps_deck = setup.deck == founding.setup_of(group).deck
        as_owner = keeps_deck or require_bearer(request) == group.teacher
        await _try_out(request, setup, group.teacher if as_owner else None)
        if (evening := await group_rooms.tonight(node, group)) and evening.is_playing:
            raise Refused("out_of_turn", "Wait until the match is over.", detail="playing")
    async with turn_to_edit(request):
        if name:
            await founding.rename(node.database, group, name)
        if setup and setup != founding.setup_of(group):
            await founding.set_up(node.database, group, setup)
            await group_rooms.close(node, group)
    return Response(status_code=204)


async def renew_link(request: Request) -> Response:
    """Tonight's room closes too, since whoever had the link may have its code."""
    node, group = node_of(request), await _managed(request)
    async with turn_to_edit(request):
        link = await founding.renew_link(node.database, group)
        await group_rooms.close(node, group)
    return bodies.json({"link": link})


async def remove_friend(request: Request) -> Response:
    node, place = node_of(request), request.path_params["place"]
    group, _, say = await _visit(request)
    if not (say.manages or place == say.place):
        raise _only_founders()
    find = partial(friends.holdings, group, place)
    async with turn_to_edit(request):
        await learner_data.erase(node.database, find, RunningRooms(node.directory))
    return Response(status_code=204)


async def delete_group(request: Request) -> Response:
    group = await _managed(request)
    async with turn_to_edit(request):
        await delete_competition_and_rooms(node_of(request), group.id)
    return Response(status_code=204)


async def _group(request: Request) -> CompetitionRow:
    key = require_bearer(request)
    group = await competitions.find(node_of(request).database, "group", request.path_params["id"])
    if group and key in (group.link, group.teacher):
        return group
    raise Refused("not_found", "This link opens no group. Ask for a new one.", detail="group")


async def _visit(request: Request) -> Visit:
    group, key = await _group(request), request.headers.get("x-wordrace-learner")
    async with costly(request, REPORTS, reporting):
        table = await standings.table(node_of(request).database, group)
    say = friends.say_of(group, table, require_bearer(request), digest(key) if key else None)
    return Visit(group, table, say)


async def _managed(request: Request) -> CompetitionRow:
    group, _, say = await _visit(request)
    if not say.manages:
        raise _only_founders()
    return group


def _only_founders() -> Refused:
    return Refused("not_allowed", "Only the group's maker and its first evening's players may.")


async def _own_match(request: Request, match_id: str) -> MatchRow:
    teacher = require_bearer(request)
    match = await matches.find(node_of(request).database, match_id, teacher)
    if match is None or match.teacher != teacher:
        raise Refused("not_found", "This teacher key has no such match.")
    return match


async def _try_out(request: Request, setup: NewRoom, teacher: str | None) -> None:
    """Refuses what would open no room for friends. Fills in its language and its deck's id."""
    if not setup.rules.stand_in or setup.class_id or setup.locked or setup.approve_newcomers:
        raise Refused("malformed", "A group plays in an open room for friends, with no class.")
    drawer = ItemDrawer(node_of(request).database)
    async with turn_to_forecast(request):
        settings, origin = await drawer.resolve(setup, teacher)
        if not (await drawer.forecast(setup, teacher)).rounds:
            raise Refused("nothing_to_play", "Nothing fits these settings. Try others.")
    setup.language, setup.deck = settings.language, setup.deck and origin.deck


ROUTES = [
    Route("/api/groups", create_group, methods=["POST"]),
    Route("/api/groups/{id}", show_group),
    Route("/api/groups/{id}", change_group, methods=["PATCH"]),
    Route("/api/groups/{id}", delete_group, methods=["DELETE"]),
    Route("/api/groups/{id}/room", open_room, methods=["POST"]),
    Route("/api/groups/{id}/link", renew_link, methods=["POST"]),
    Route("/api/groups/{id}/places/{place}", remove_friend, methods=["DELETE"]),
]
