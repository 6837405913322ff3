"""Carries a player's work over to the other board.

Nothing here is given the answer key, so where the tiles land tells neither decoys nor word order.
"""

from collections.abc import Sequence

from wordrace.modes.sentence.board import Layout, Spot
from wordrace.modes.sentence.rows import Placed, Row, place, read_rows, wraps


def carry(spots: Sequence[Spot], old: Layout, new: Layout, words: int) -> dict[int, Spot]:
    """New spots for the tiles that have been built with. The others go to the new board's deal."""
    passages = _passages(_built_rows(spots, old), old.frame.board.tile_height)
    # A tile that lies alone in the tray was only pushed aside.
    built = [tiles for tiles in passages if len(tiles) > 1 or spots[tiles[0]][1] < old.tray_top]
    if apart := _kept_apart(built, new):
        return apart
    tiles = [tile for passage in built for tile in passage]
    # Closing up the rows must not make a sentence of them, right or wrong.
    return new.tidy(tiles[: words - 1] if len(built) > 1 else tiles)


def _built_rows(spots: Sequence[Spot], layout: Layout) -> list[Row]:
    """The moved tiles, with any unmoved ones that they were built on."""
    height = layout.frame.board.tile_height
    tiles = place(layout, spots)
    moved = [tile for tile in tiles if tile.moved]
    uncovered = [t for t in tiles if t.moved or not any(_covers(m, t, height) for m in moved)]
    built_on: list[Placed] = []
    for row in read_rows(uncovered, height):
        at = [index for index, tile in enumerate(row.tiles) if tile.moved]
        if len(at) > 1:
            built_on += [t for t in row.tiles[max(at[0] - 1, 0) : at[-1] + 2] if not t.moved]
    return read_rows(moved + built_on, height)


def _covers(upper: Placed, lower: Placed, tile_height: int) -> bool:
    middle = (lower.start + lower.end) / 2
    return upper.start < middle < upper.end and abs(upper.y - lower.y) < tile_height / 2


def _passages(rows: Sequence[Row], tile_height: int) -> list[list[int]]:
    """The tiles of each run of rows that wrap onto one another."""
    passages: list[list[int]] = []
    for index, row in enumerate(rows):
        if index == 0 or not wraps(rows[index - 1], row, tile_height):
            passages.append([])
        passages[-1] += [placed.tile for placed in row.tiles]
    return passages


def _kept_apart(passages: list[list[int]], layout: Layout) -> dict[int, Spot] | None:
    """With an empty row between passages, if that covers no tile in the tray."""
    board = layout.frame.board
    spots: dict[int, Spot] = {}
    row = 0
    for passage in passages:
        laid = layout.tidy(passage, row)
        row += len({y for _, y in laid.values()}) + 1
        spots |= laid
    waiting = [y for tile, (_, y) in enumerate(layout.dealt) if tile not in spots]
    lowest = min(waiting, default=board.height) - board.tile_height
    return spots if all(y <= lowest for _, y in spots.values()) else None
