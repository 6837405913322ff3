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
        return max([longest_common_subsequence(order, laid) for order in self.orders])


def longest_common_subsequence(order: Order, laid: Sequence[int]) -> int:
    """The bit-vector algorithm of Crochemore et al. (2001): a row of the usual table is an int."""
    positions = _positions(order)
    unmatched = every = (1 << len(order)) - 1
    for word in laid:
        matches = unmatched & positions.get(word, 0)
        unmatched = (unmatched + matches) | (unmatched - matches)
    return len(order) - (unmatched & every).bit_count()


@lru_cache(maxsize=1024)
def _positions(order: Order) -> dict[int, int]:
    """For each word, a bit for every place where it stands."""
    positions = dict.fromkeys(order, 0)
    for position, word in enumerate(order):
        positions[word] |= 1 << position
    return positions
