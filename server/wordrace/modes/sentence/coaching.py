"""For a stuck player: the tile that they need next, and at the reveal, where they went astray."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from wordrace.modes.sentence.answer_key import AnswerKey, Order
from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.modes.sentence.board import Layout
from wordrace.modes.sentence.marks import Mark
from wordrace.modes.sentence.nearest import laid_rows, nearest_order, right_from_start, tiles_of
from wordrace.modes.sentence.rows import Row, wraps
from wordrace.protocol.errors import Refused


def next_tile(
    layout: Layout, key: AnswerKey, marks: Mapping[int, Mark], attempt: SentenceAttempt
) -> tuple[int, int | None]:
    """A tile and its place in the sentence, from 1. It has none if it is a decoy that must go."""
    rows = laid_rows(layout, key, attempt.dropped_spots)
    laid = tiles_of(rows)
    order = _aim(key, attempt, laid)
    place = right_from_start(order, [key.words[tile] for tile in laid])
    if place == len(order):
        return _last_touch(rows, place, layout)

    end = {0: "first", len(order) - 1: "last"}.get(place)

    def suits(tile: int) -> tuple[bool, ...]:
        """Of twins: the one that was already paid for, or else the one with the fitting mark."""
        mark = marks.get(tile)
        return tile in attempt.helped, (mark and mark.end) == end, mark is None

    twins = (tile for tile, word in enumerate(key.words) if word == order[place])
    return max((tile for tile in twins if tile not in laid[:place]), key=suits), place + 1


def last_and_nearest(
    layout: Layout, key: AnswerKey, attempt: SentenceAttempt
) -> tuple[Order, Order]:
    """The player's last order, whole or not. A cleared board gives way to the last whole one."""
    laid = tiles_of(laid_rows(layout, key, attempt.dropped_spots))
    had = tuple(key.words[tile] for tile in laid)
    if not had and attempt.wrong:
        had = attempt.wrong[-1].order
    return had, nearest_order(key, had, {})


def _aim(key: AnswerKey, attempt: SentenceAttempt, laid: Sequence[int]) -> Order:
    words = [key.words[tile] for tile in laid]
    followed = {
        place - 1: key.words[tile]
        for tile, place in attempt.helped.items()
        if place and words[place - 1 : place] == [key.words[tile]]
    }
    return nearest_order(key, words, followed)


def _last_touch(rows: Sequence[Row], words: int, layout: Layout) -> tuple[int, int | None]:
    """All the words are in order. Either a decoy trails them, or a piece lies apart."""
    laid = tiles_of(rows)
    if len(laid) > words:
        return laid[words], None
    for upper, lower in pairwise(rows):
        if not wraps(upper, lower, layout.frame.board.tile_height):
            return lower.tiles[0].tile, laid.index(lower.tiles[0].tile) + 1
    raise Refused("stale", "Your words are already in a right order.")
