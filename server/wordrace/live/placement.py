"""Which node a request should go to. Each answer is an address for the proxy."""

import random
from collections.abc import Sequence
from hashlib import sha256

from wordrace.game.codes import ROOM_CODE_LENGTH
from wordrace.live.cluster.lease import address_of_node
from wordrace.live.node import Node
from wordrace.store import nodes
from wordrace.store.tables import NodeRow

AS_GOOD = 0.2  # a new room's load shows only later, so the idlest node must not get them all


async def for_new_room(node: Node) -> str:
    here, live = address_of_node(node.settings), await nodes.live(node.database)
    most = max((other.spare for other in live), default=0)
    fit = [other.address for other in live if other.spare > max(0, most - AS_GOOD)]
    # The proxy asks the nodes in turn, and this one is known to be awake.
    return here if here in fit or not fit else random.choice(fit)


async def for_room(node: Node, code: str, *, spectator: bool) -> str:
    """A code that no room has gets an answer like any other."""
    here = address_of_node(node.settings)
    if len(code) != ROOM_CODE_LENGTH or (code in node.directory.actors and not node.saver.stalled):
        return here
    found = await node.lookups.of(code)
    if isinstance(found, NodeRow):
        can_relay = node.relays and node.relays.available and node.directory.spare
        return here if spectator and can_relay else found.address
    return _agreed(code, [other for other in found if other.spare] or found) or here


async def for_deck_work(node: Node, teacher: str) -> str:
    """A job's progress is known only to the node that runs it."""
    return _agreed(teacher, await nodes.live(node.database)) or address_of_node(node.settings)


def _agreed(key: str, among: Sequence[NodeRow]) -> str | None:
    """Rendezvous hashing: every node picks the same, so a class that comes back stays together."""
    addresses = (other.address for other in among)
    return max(addresses, key=lambda own: sha256(f"{key} {own}".encode()).digest(), default=None)
