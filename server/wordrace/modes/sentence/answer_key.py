"""The answer key. Words are numbered, so tiles with the same word can stand in for each other."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

Order = tuple[int, ...]


class AnswerKey(Struct):
    # By tile id. A word's number is its first position in the sentence; a decoy's is negative.
    words: list[int]
    orders: list[Order]  # all that win, the sentence's own first

    @property
    def has_decoys(self) -> bool:
        return len(self.words) > len(self.orders[0])

    def is_decoy(self, tile: int) -> bool:
        return self.words[tile] < 0

    def words_in_order(self, laid: Sequence[int]) -> int:
        """The most of these words that run as in one of the answers, others between or not."""
        return _longest_in_any(tuple(self.orders), laid)


def longest_common_subsequence(order: Order, laid: Sequence[int]) -> int:
    return _longest_in_any((order,), laid)


def _longest_in_any(orders: tuple[Order, ...], laid: Sequence[int]) -> int:
    """The bit-vector algorithm of Crochemore et al. (2001): a row of the usual table is an int.

    The rows of all the orders lie side by side in one int, so they take a single pass.
    """
    positions, lanes, every = _packed(orders)
    unmatched = every
    for word in laid:
        matches = unmatched & positions.get(word, 0)
        unmatched = ((unmatched + matches) | (unmatched - matches)) & every
    matched = every ^ unmatched
    return max([(matched & lane).bit_count() for lane in lanes])


@lru_cache(maxsize=1024)
def _packed(orders: tuple[Order, ...]) -> tuple[dict[int, int], list[int], int]:
    """For each word, a bit for every place where it stands; each order's bits; and all of them."""
    positions: dict[int, int] = {}
    lanes = []
    start = 0
    for order in orders:
        for place, word in enumerate(order, start):
            positions[word] = positions.get(word, 0) | 1 << place
        lanes.append((1 << len(order)) - 1 << start)
        start += len(order) + 1  # a spare bit takes the carry
    return positions, lanes, sum(lanes)
