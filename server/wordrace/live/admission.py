"""A socket's first frame: finds its room and lets it in."""

from wordrace.language.codes import normal_code
from wordrace.live import throttles
from wordrace.live.actor import storage_refusal
from wordrace.live.node import Node
from wordrace.live.outbox import Socket
from wordrace.live.session import Session
from wordrace.protocol import requests, wire
from wordrace.protocol.errors import Refused
from wordrace.store.database import StorageFailed


async def join(node: Node, socket: Socket, code: str, frame: bytes | str, address: str) -> Session:
    """Takes a socket's first frame, or raises `Refused`."""
    request = wire.decode(frame)
    if not isinstance(request, requests.Join):
        raise Refused("join_first", "The first frame must be a join.")
    if request.hint:
        request.hint = normal_code(request.hint)  # a browser's odd tag is no reason to turn it away
    # Whoever holds a token gets back in, however many wrong codes their neighbours have tried.
    if request.role == "spectator" or not request.token:
        await node.throttles.check(throttles.WRONG_CODES, address)
    try:
        actor = await node.directory.find(code)
        actor.join(socket, request)
    except StorageFailed:
        raise storage_refusal() from None
    except Refused as refusal:
        if refusal.code in ("unknown_room", "unknown_token"):
            await node.throttles.spend(throttles.WRONG_CODES, address)
        raise
    return Session(socket, actor)
