"""Grades a board: the sentence that it spells, and how full its bar is."""

from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from msgspec import Struct

from wordrace.modes.sentence.answer_key import AnswerKey, Order
from wordrace.modes.sentence.board import Layout, Spot
from wordrace.modes.sentence.rows import ROW_TOLERANCE, Placed, Row, place, read_rows, wraps

# Shares of the bar. Neatness mostly multiplies order, or a reversed row would look nearly done.
ORDER = 60
NEAT_ORDER = 30
NEATNESS = 9

_MOVED = attrgetter("moved")


class Grade(Struct):
    progress: int  # 100 for an answer, held or not
    rows: list[Row]  # the player's work, as it was read
    order: Order | None = None  # if the rows make a whole sentence, right or wrong


def grade(layout: Layout, key: AnswerKey, spots: Sequence[Spot]) -> Grade:
    height = layout.frame.board.tile_height
    tiles = place(layout, spots)
    if key.has_decoys:
        tiles = [tile for tile in tiles if tile.moved or not key.is_decoy(tile.tile)]

    # Any tile may be part of a sentence where it was dealt, so the whole board is read first.
    rows = _without_discards(read_rows(tiles, height), key)
    order = _sentence(rows, key, height)
    if order in key.orders:
        return Grade(100, rows, order)

    moved = list(filter(_MOVED, tiles))
    if not moved:
        return Grade(0, [])
    if len(moved) == len(tiles):
        return Grade(_progress(rows, key, height), rows, order)
    best = _work_in_progress(rows, moved, key, height)
    best.order = order or _sentence(best.rows, key, height)
    return best


def _work_in_progress(rows: list[Row], moved: list[Placed], key: AnswerKey, height: int) -> Grade:
    """An unmoved tile may be built on or merely in the way. The kinder reading counts."""
    built_on = [Row(_beside_moved(row.tiles), row.y) for row in rows if any(map(_MOVED, row.tiles))]
    with_unmoved = Grade(_progress(built_on, key, height), built_on)
    if all(tile.moved for row in built_on for tile in row.tiles):
        return with_unmoved
    apart = _without_discards(read_rows(moved, height), key)
    without = Grade(_progress(apart, key, height), apart)
    return with_unmoved if with_unmoved.progress > without.progress else without


def _beside_moved(tiles: list[Placed]) -> list[Placed]:
    """A row without the loose ends that the deal happened to give it."""
    if tiles[0].moved and tiles[-1].moved:
        return tiles
    moved = [index for index, tile in enumerate(tiles) if tile.moved]
    return tiles[max(moved[0] - 1, 0) : moved[-1] + 2]


def _without_discards(rows: list[Row], key: AnswerKey) -> list[Row]:
    """A row of nothing but decoys has been put aside."""
    if not key.has_decoys:
        return rows
    return [row for row in rows if not all(key.is_decoy(tile.tile) for tile in row.tiles)]


def _sentence(rows: list[Row], key: AnswerKey, height: int) -> Order | None:
    for upper, lower in pairwise(rows):
        if not wraps(upper, lower, height):
            return None
    order = tuple(_words(rows, key))
    return order if len(order) >= len(key.orders[0]) else None


def _words(rows: list[Row], key: AnswerKey) -> list[int]:
    return [key.words[tile.tile] for row in rows for tile in row.tiles]


def _progress(rows: list[Row], key: AnswerKey, height: int) -> int:
    laid = _words(rows, key)
    if len(laid) < 2:
        return 0
    pairs = len(key.orders[0]) - 1
    in_order = key.words_in_order(laid)
    # Any shuffle has a few words in order, so those that are out of order count against it.
    order = (in_order - 1) / pairs * in_order / len(laid)

    points = 2 * (len(laid) - len(rows))  # neighbours have both height and spacing
    for upper, lower in pairwise(rows):
        if wraps(upper, lower, height):
            points += 2
        elif abs(upper.tiles[-1].y - lower.tiles[0].y) < ROW_TOLERANCE:
            points += 1
    neat = points / (2 * (len(laid) - 1))
    share_laid = min((len(laid) - 1) / pairs, 1)
    return int(order * (ORDER + NEAT_ORDER * neat) + NEATNESS * neat * share_laid)
