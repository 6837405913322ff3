"""Rivals for whoever has too few classmates to race. Their times follow from the items' size."""

from wordrace.game.ghost import GhostSource
from wordrace.game.mode import Item
from wordrace.game.room import Room
from wordrace.modes.sentence.item import SentenceItem

# Of an item's usual time. The gentlest comes first, so that there is always one to beat.
_SHARES = (1.8, 1.1, 0.7)
_LATEST = 0.9  # of a timed round, for the gentlest

_READING_SECONDS = 4
_TILE_SECONDS = 2.5
_QUESTION_SECONDS = {"type": 7, "choose": 4}
_WORD_SECONDS = 70


def sources(room: Room, count: int) -> list[GhostSource]:
    settings = room.settings
    usual = [_usual_seconds(item, settings.answering) for item in room.match.upcoming]
    if not settings.untimed:
        usual = [min(own, settings.seconds * _LATEST / _SHARES[0]) for own in usual]
    return [
        GhostSource("pace", seconds=[max(1, round(own * share)) for own in usual])
        for share in _SHARES[:count]
    ]


def _usual_seconds(item: Item, answering: str) -> float:
    if isinstance(item, SentenceItem):
        return _READING_SECONDS + _TILE_SECONDS * len(item.sentence.tiles)
    if item.mode == "word":
        return _WORD_SECONDS
    return _READING_SECONDS + _QUESTION_SECONDS[answering] * len(item.asked)
