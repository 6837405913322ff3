"""Carries a player's work over to the other board."""

from collections.abc import Sequence

from wordrace.modes.sentence.answers import AnswerKey
from wordrace.modes.sentence.board import Layout, Spot
from wordrace.modes.sentence.checker import grade
from wordrace.modes.sentence.rows import Row, place, read_rows, wraps


def carry(spots: Sequence[Spot], old: Layout, new: Layout, key: AnswerKey) -> dict[int, Spot]:
    """New spots for the tiles that have been built with. The others go to the new board's deal."""
    before = grade(old, key, spots)
    rows = before.rows if before.progress == 100 else _with_decoys(before.rows, spots, old)
    passages = _passages(rows, old.frame.board.tile_height)
    # A tile that lies alone in the tray was only pushed aside.
    built = [tiles for tiles in passages if len(tiles) > 1 or spots[tiles[0]][1] < old.tray_top]
    carried = _lay_out(built, new)
    while before.progress < 100 and _is_solved(carried, new, key):
        carried.popitem()  # turning a phone must not finish the sentence
    return carried


def _with_decoys(rows: Sequence[Row], spots: Sequence[Spot], layout: Layout) -> list[Row]:
    """The checker overlooks decoys that were put aside. Leaving them behind would name them."""
    read = {placed.tile for row in rows for placed in row.tiles}
    tiles = [placed for placed in place(layout, spots) if placed.moved or placed.tile in read]
    return read_rows(tiles, layout.frame.board.tile_height)


def _is_solved(carried: dict[int, Spot], layout: Layout, key: AnswerKey) -> bool:
    spots = [carried.get(tile, spot) for tile, spot in enumerate(layout.dealt)]
    return grade(layout, key, spots).progress == 100


def _passages(rows: Sequence[Row], tile_height: int) -> list[list[int]]:
    """The tiles of each run of rows that wrap onto one another."""
    passages: list[list[int]] = []
    for index, row in enumerate(rows):
        if index == 0 or not wraps(rows[index - 1], row, tile_height):
            passages.append([])
        passages[-1] += [placed.tile for placed in row.tiles]
    return passages


def _lay_out(passages: list[list[int]], layout: Layout) -> dict[int, Spot]:
    """Keeps passages as far apart as there is room for, without covering a tile in the tray."""
    board = layout.frame.board
    tiles = [tile for passage in passages for tile in passage]
    waiting = [y for tile, (_, y) in enumerate(layout.dealt) if tile not in tiles]
    lowest = min(waiting, default=board.height) - board.tile_height
    for empty_rows in (1, 0):
        spots: dict[int, Spot] = {}
        row = 0
        for passage in passages:
            laid = layout.tidy(passage, row)
            row += len({y for _, y in laid.values()}) + empty_rows
            spots |= laid
        if all(y <= lowest for _, y in spots.values()):
            return spots
    return layout.tidy(tiles)
