"""The deal of a pupil who has support or stretch, and how their work looks to everyone else.

Others see that work carried over to the common deal, as if it had been tapped together there.
"""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from wordrace.modes.sentence import replay_log
from wordrace.modes.sentence.answer_key import AnswerKey
from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.modes.sentence.board import Layout
from wordrace.modes.sentence.deal import deal_boards
from wordrace.modes.sentence.marks import Mark
from wordrace.modes.sentence.nearest import laid_rows, tiles_of
from wordrace.protocol.requests import BoardShape

FIRST_DROP = 0.7  # a given tile seems to be laid this far into the wait for the pupil's first


class OwnDeal(Struct):
    """The lists are by its own tile ids."""

    texts: list[str]
    words: list[int]  # as `AnswerKey` numbers them
    common: list[int | None]  # the same tile in the common deal, unless it is an added decoy
    layouts: dict[BoardShape, Layout]
    marks: dict[int, Mark]


def deal_own(
    texts: Sequence[str],
    key: AnswerKey,
    marks: Mapping[int, Mark],
    added: Sequence[str] | None,
    *,
    rtl: bool,
) -> OwnDeal | None:
    """With these decoys added, or with none at all. Nothing if no board holds it."""
    # Not the room's generator, or what the others are dealt next would depend on this.
    rng = Random(f"{texts}{key.words}{added}")
    tiles: list[tuple[str, int, int | None]] = [
        (texts[tile], word, tile)
        for tile, word in enumerate(key.words)
        if word >= 0 or added is not None
    ]
    below = min(0, *key.words)
    tiles += [(text, below - number, None) for number, text in enumerate(added or (), start=1)]
    rng.shuffle(tiles)
    own = OwnDeal(
        [own[0] for own in tiles], [own[1] for own in tiles], [own[2] for own in tiles], {}, {}
    )
    own.marks = {own.common.index(tile): mark for tile, mark in marks.items()}
    own.layouts = deal_boards(own.texts, own.marks, AnswerKey(own.words, key.orders), rng, rtl=rtl)
    return own if own.layouts else None


def shown_line(own: OwnDeal, key: AnswerKey, attempt: SentenceAttempt) -> list[int]:
    """In the common deal's ids. Until it is whole, it has no more tiles than there were drops."""
    if not attempt.moves:
        return []
    own_key = AnswerKey(own.words, key.orders)
    laid = tiles_of(laid_rows(own.layouts[attempt.shape], own_key, attempt.dropped_spots))
    line = [tile for tile in (own.common[tile] for tile in laid) if tile is not None]
    if len(line) < len(laid) and tuple(key.words[tile] for tile in line) in key.orders:
        line.pop()  # an added decoy spoils it, so it must not look solved
    return line if len(line) >= len(key.orders[0]) else line[: attempt.moves]


def as_common(
    own: OwnDeal, key: AnswerKey, layout: Layout, attempt: SentenceAttempt
) -> SentenceAttempt:
    """An attempt at the common deal, with the tiles laid one by one, when this player moved."""
    line = shown_line(own, key, attempt)
    times = sorted({step.seconds for step in replay_log.steps(attempt.trail) if step.seconds})
    times = times[-len(line) :] or [0.0]
    while len(times) < len(line):
        times.insert(0, times[0] * FIRST_DROP)
    shown = SentenceAttempt(attempt.shape, list(layout.dealt))
    for (tile, spot), at in zip(layout.tidy(line).items(), times, strict=False):
        shown.drop(tile, spot, at)
    waiting = (own.common[tile] for tile in attempt.held)
    shown.held = {tile: 0.0 for tile in waiting if tile is not None and tile not in line}
    return shown
