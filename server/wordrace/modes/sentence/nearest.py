"""What a player has laid, and the right order that is nearest to it."""

from collections.abc import Mapping, Sequence

from wordrace.modes.sentence.answer_key import AnswerKey, Order, longest_common_subsequence
from wordrace.modes.sentence.board import Layout, Spot
from wordrace.modes.sentence.checker import grade
from wordrace.modes.sentence.rows import Row, place, read_rows


def laid_rows(layout: Layout, key: AnswerKey, spots: Sequence[Spot]) -> list[Row]:
    """A whole sentence wherever it lies; else what is on the lines; else any rows in the tray."""
    graded = grade(layout, key, spots)
    if graded.order == tuple(key.words[tile] for tile in tiles_of(graded.rows)):
        return graded.rows
    height = layout.frame.board.tile_height
    if on_lines := [tile for tile in place(layout, spots) if tile.y + height / 2 < layout.tray_top]:
        return read_rows(on_lines, height)
    return [row for row in graded.rows if len(row.tiles) > 1]


def tiles_of(rows: Sequence[Row]) -> list[int]:
    return [placed.tile for row in rows for placed in row.tiles]


def nearest_order(key: AnswerKey, laid: Sequence[int], promised: Mapping[int, int]) -> Order:
    """The one with the most of these words in order, and then with the longest right beginning.

    `promised` has words by place: help that was followed is never contradicted.
    """

    def nearness(order: Order) -> tuple[int, int, int]:
        kept = sum(order[at] == word for at, word in promised.items())
        return kept, longest_common_subsequence(order, laid), right_from_start(order, laid)

    return max(key.orders, key=nearness)


def right_from_start(order: Order, laid: Sequence[int]) -> int:
    differing = (at for at, (word, had) in enumerate(zip(order, laid, strict=False)) if word != had)
    return next(differing, min(len(order), len(laid)))


def trace(order: Order, laid: Sequence[int]) -> tuple[list[int | None], list[int]]:
    """Where each word of the order is among those laid, and the fewest places whose words move."""
    if order == laid:  # as on most boards at a reveal
        return list(range(len(order))), []
    stays = _staying(order, laid)
    spare = [at for at in range(len(laid)) if at not in stays.values()]
    sources: list[int | None] = []
    moved = []
    for at, word in enumerate(order):
        source = stays.get(at, next((other for other in spare if laid[other] == word), None))
        if source in spare:
            spare.remove(source)
            moved.append(at)
        sources.append(source)
    return sources, moved


def _staying(order: Order, laid: Sequence[int]) -> dict[int, int]:
    """A longest common subsequence, as places in `laid` by place in `order`."""
    # By the usual table, whose cell says how many words the two have in order from there on.
    common = [[0] * (len(laid) + 1) for _ in range(len(order) + 1)]
    for at in reversed(range(len(order))):
        row, below = common[at], common[at + 1]
        for had in reversed(range(len(laid))):
            same = order[at] == laid[had]
            row[had] = below[had + 1] + 1 if same else max(below[had], row[had + 1])

    stays = {}
    at = had = 0
    while common[at][had]:
        if order[at] == laid[had]:
            stays[at] = had
            at, had = at + 1, had + 1
        elif common[at + 1][had] >= common[at][had + 1]:
            at += 1
        else:
            had += 1
    return stays
