"""A player's drops, for the replay. As objects, they were half the cost of a snapshot."""

import struct
from collections import Counter

from wordrace.modes.sentence.board import Spot
from wordrace.protocol.sentence import Step

MAX_STEPS = 64
_STEP = struct.Struct("<fBHH")  # seconds, tile, x, y


def extend(trail: bytearray, tile: int, spot: Spot, at: float) -> None:
    trail += _STEP.pack(at, tile, round(spot[0]), round(spot[1]))
    if len(trail) > MAX_STEPS * _STEP.size:
        _forget_detours(trail)


def steps(trail: bytearray) -> list[Step]:
    return [Step(round(at, 1), tile, x, y) for at, tile, x, y in _STEP.iter_unpack(trail)]


def _forget_detours(trail: bytearray) -> None:
    """Thins the older half, but keeps each tile's last step: a replay ends on this board."""
    taken = list(_STEP.iter_unpack(trail))
    remaining = Counter(tile for _, tile, _, _ in taken)
    trail.clear()
    for index, (at, tile, x, y) in enumerate(taken):
        remaining[tile] -= 1
        if index >= MAX_STEPS // 2 or not remaining[tile]:
            trail += _STEP.pack(at, tile, x, y)
