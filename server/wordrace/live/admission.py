"""A socket's first frame: finds its room and lets it in."""

from wordrace.game.codes import as_code, digest
from wordrace.language.codes import normal_code
from wordrace.live.directory import Elsewhere
from wordrace.live.node import Node
from wordrace.live.outbox import Socket
from wordrace.live.refusals import storage_refusal
from wordrace.live.session import Session, Venue
from wordrace.protocol import requests, wire
from wordrace.protocol.errors import Refused
from wordrace.school.learners import recognise
from wordrace.store import matches
from wordrace.store.database import StorageFailed
from wordrace.throttling import rate_limits


async def join(
    node: Node,
    socket: Socket,
    code: str,
    frame: bytes | str,
    address: str,
    *,
    for_newcomers: Refused | None = None,
) -> Session:
    """Takes a socket's first frame, or raises `Refused`."""
    request = wire.decode(frame)
    if not isinstance(request, requests.Join):
        raise Refused("join_first", "The first frame must be a join.")
    if request.hint:
        request.hint = normal_code(request.hint)  # a browser's odd tag is no reason to turn it away
    if for_newcomers and not await _belongs(node, code, request.token, request.new_token):
        raise for_newcomers
    if request.role == "spectator" or not request.token:  # the room itself checks other tokens
        await require_tries_left(node, address, code, request.token, request.new_token)
    try:
        return Session(socket, await _enter(node, socket, as_code(code), request))
    except StorageFailed:
        raise storage_refusal() from None
    except Refused as refusal:
        # Or asking the wrong node on purpose would be a way to try codes without limit.
        if refusal.code in ("unknown_room", "unknown_token") or isinstance(refusal, Elsewhere):
            await node.rate_limits.spend(rate_limits.WRONG_CODES, address)
        raise


async def require_tries_left(node: Node, address: str, code: str, *tokens: str | None) -> None:
    """Whoever holds a token gets back in, however many wrong codes their neighbours have tried."""
    try:
        await node.rate_limits.check(rate_limits.WRONG_CODES, address)
    except Refused:
        if not await _belongs(node, code, *tokens):
            raise


async def _belongs(node: Node, code: str, *tokens: str | None) -> bool:
    """Whether one of these is the room's: a seat's, a handover's, the host's or the teacher's."""
    if not (given := list(filter(None, tokens))):
        return False
    try:
        try:
            room = (await node.directory.find(code)).room
        except Elsewhere:  # a projector, on a node that relays
            return await matches.hosts_room(node.database, as_code(code), digest(given[0]))
    except (Refused, StorageFailed):  # which refusal it is would tell whether the code is right
        return False
    return any(
        digest(token) in (room.host.token, room.origin.teacher)
        or room.roster.holding(digest(token))
        or room.roster.awaiting(digest(as_code(token)))
        for token in given
    )


async def _enter(node: Node, socket: Socket, code: str, request: requests.Join) -> Venue:
    relays = node.relays if request.role == "spectator" else None
    if relays and (owner := relays.owner_of(code)):
        return relays.admit(socket, code, owner)
    try:
        actor = await node.directory.find(code)
    except Elsewhere as elsewhere:
        if relays:
            return relays.admit(socket, code, elsewhere.owner)
        raise
    if request.role == "player":
        actor.join(
            socket, request, await recognise(node.database, actor.room.origin, request.learner)
        )
    else:
        actor.join(socket, request)
    return actor
