"""What a player sends in one round: tiles are carried about, and last of all into a row."""

from collections.abc import Iterator
from math import sin
from typing import Any

WORDS = ("we", "want", "to", "learn", "how", "otters", "swim")
FRAMES_A_SECOND = 5
FRAMES_A_DRAG = 5  # the last of which is the drop
POINTS_A_FRAME = 12  # a finger on a 60 Hz screen
ROW_X, ROW_Y, GAP = 16, 16, 12

Message = dict[str, Any]


def drags(round_: Message, seconds: float) -> Iterator[Message]:
    """Each tile in turn reaches its place in a few hops. The last frame solves the board."""
    tiles = {tile["text"].lower(): tile for tile in round_["tiles"]}
    drags_in_all = round(seconds * FRAMES_A_SECOND / FRAMES_A_DRAG)
    x = ROW_X
    for number, word in enumerate(WORDS):
        tile = tiles[word]
        frames = (drags_in_all + number) // len(WORDS) * FRAMES_A_DRAG or 1
        points = _way(tile["x"], tile["y"], x, ROW_Y, frames * POINTS_A_FRAME)
        for frame in range(frames):
            yield {
                "type": "drag",
                "round": round_["round"],
                "tile": tile["id"],
                "path": points[frame * POINTS_A_FRAME :][:POINTS_A_FRAME],
                "held": (frames - 1 - frame) % FRAMES_A_DRAG > 0,
            }
        x += tile["width"] + GAP


def _way(x: float, y: float, to_x: float, to_y: float, steps: int) -> list[tuple[int, int]]:
    wavering = [
        (int(x + (to_x - x) * step / steps + 8 * sin(step)), int(y + (to_y - y) * step / steps))
        for step in range(1, steps)
    ]
    return [*wavering, (int(to_x), int(to_y))]
