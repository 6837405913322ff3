"""Reads tiles as a person would: neighbours chain into rows, and rows are read from the top."""

from collections.abc import Sequence
from math import inf
from operator import attrgetter

from msgspec import Struct

from wordrace.modes.sentence.board import Layout, Spot

# All are floats, like a placed tile's measures: Python is much slower with ints and floats mixed.
ROW_TOLERANCE = 50.0  # board units; a hand-made row is never level
MIN_STEP = 20.0  # from start to start; any closer and two tiles are a pile, not a pair
MAX_STEP = 200.0
MAX_GAP = 80.0  # after the end of a tile too wide for MAX_STEP


class Placed(Struct, gc=False):
    """A tile measured along the direction of reading, so that the rules need not know it."""

    tile: int
    start: float
    end: float
    y: float
    moved: bool


class Row(Struct):
    tiles: list[Placed]
    y: float  # its tiles' mean


_START = attrgetter("start")
_Y = attrgetter("y")


def place(layout: Layout, spots: Sequence[Spot]) -> list[Placed]:
    placed = []
    widths, dealt, rtl = layout.widths, layout.dealt, layout.rtl
    for tile, spot in enumerate(spots):
        x, y = spot
        width = widths[tile]
        start = float(-x - width if rtl else x)
        placed.append(Placed(tile, start, start + width, float(y), spot != dealt[tile]))
    return placed


def read_rows(tiles: Sequence[Placed], tile_height: int) -> list[Row]:
    """Every tile is in exactly one row."""
    further = sorted(tiles, key=_START)
    rows: list[Row] = []
    suitors: dict[int, tuple[float, Row]] = {}  # by tile: the nearest row that would run on to it
    while further:
        tile = further.pop(0)
        if tile.tile in suitors:
            row = suitors[tile.tile][1]
            row.tiles.append(tile)
            row.y += (tile.y - row.y) / len(row.tiles)
        else:
            row = Row([tile], tile.y)
            rows.append(row)
        neighbour, distance = _neighbour(tile, further)
        if neighbour is not None and (neighbour not in suitors or distance < suitors[neighbour][0]):
            suitors[neighbour] = (distance, row)
    return _from_the_top(rows, tile_height) if len(rows) > 1 else rows


def wraps(upper: Row, lower: Row, tile_height: int) -> bool:
    """Whether a sentence may run on from one row to the other."""
    drop = lower.y - upper.y
    first = lower.tiles[0]
    if drop < tile_height / 2:
        return False
    if drop > 2 * tile_height and first.y - upper.tiles[-1].y > 2 * tile_height:
        return False
    return first.start < upper.tiles[-1].end or any(first.start < tile.end for tile in upper.tiles)


def _neighbour(tile: Placed, further: Sequence[Placed]) -> tuple[int | None, float]:
    """The nearest in a straight line, short of skipping a tile; and that distance, squared."""
    start, y = tile.start, tile.y
    reach = start + MAX_STEP
    if reach < tile.end + MAX_GAP:
        reach = tile.end + MAX_GAP
    nearest, least, horizon = None, inf, inf
    for other in further:
        if other.start >= reach or other.start > horizon:
            break
        rise = other.y - y
        if -ROW_TOLERANCE < rise < ROW_TOLERANCE and (step := other.start - start) > MIN_STEP:
            if nearest is None:
                horizon = other.start + MIN_STEP  # a tile past this could come after `other`
            distance = step * step + rise * rise
            if distance < least:
                nearest, least = other.tile, distance
    return nearest, least


def _from_the_top(rows: list[Row], tile_height: int) -> list[Row]:
    """Rows side by side are read in turn, even if the later one is a little higher."""
    rows.sort(key=_Y)
    level = tile_height / 2
    for index in range(1, len(rows)):
        row, higher = rows[index], rows[index - 1]
        while index and row.y - higher.y < level and row.tiles[0].start < higher.tiles[0].start:
            rows[index - 1], rows[index] = row, higher
            index -= 1
            higher = rows[index - 1]
    return rows
