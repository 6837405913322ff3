"""The whole orders that players had and that did not win, and what a ruling makes of them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordrace.language.tiles import spell, tile_key
from wordrace.modes.sentence.answer_key import Order
from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.protocol.events import Claim

if TYPE_CHECKING:
    from wordrace.modes.sentence.puzzle import SentencePuzzle

MAX_CLAIMS = 4


def claims(puzzle: "SentencePuzzle", attempt: SentenceAttempt) -> list[Claim]:
    unknown = [had.order for had in reversed(attempt.wrong) if had.order not in puzzle.key.orders]
    orders = list(filter(_is_claimable, unknown))[:MAX_CLAIMS]
    return [Claim(puzzle.sentence.text, _spelled(puzzle, order)) for order in orders]


def accept(puzzle: "SentencePuzzle", claim: Claim, attempts: Iterable[SentenceAttempt]) -> None:
    for attempt in attempts:
        for had in attempt.wrong:
            if not _is_claimable(had.order) or _spelled(puzzle, had.order) != claim.text:
                continue
            if had.order not in puzzle.key.orders:
                puzzle.key.orders.append(had.order)
            if attempt.accepted_at is None or had.since < attempt.accepted_at:
                attempt.accepted_at = had.since


def retract(puzzle: "SentencePuzzle", claim: Claim, attempts: Iterable[SentenceAttempt]) -> None:
    """Undoes `accept`. Whoever also had another accepted order keeps the credit for that."""
    listed = [tuple(map(tile_key, tiles)) for tiles in puzzle.sentence.orders]
    puzzle.key.orders[1:] = [
        order
        for order in puzzle.key.orders[1:]
        if _spelled(puzzle, order) != claim.text
        or tuple(map(tile_key, puzzle.tiles_in(order))) in listed
    ]
    for attempt in attempts:
        accepted = [had.since for had in attempt.wrong if had.order in puzzle.key.orders]
        attempt.accepted_at = min(accepted, default=None)


def _is_claimable(order: Order) -> bool:
    """A deck can remember another order of a sentence's words, but not other words."""
    return min(order) >= 0


def _spelled(puzzle: "SentencePuzzle", order: Order) -> str:
    return spell(puzzle.tiles_in(order), puzzle.sentence.language)
