"""Picks a match's sentences: the host's own, or some of a deck's."""

from collections.abc import Iterator
from random import Random

from wordrace.game.mode import Item
from wordrace.language.codes import direction, normal_code
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import Unsplittable, plain_tiles, same_words
from wordrace.modes.interface import Source
from wordrace.modes.sentence.item import SentenceItem, unplayable
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings

ORDER_SEPARATOR = "|"
DEFAULT_LANGUAGE = "en"


def choose(source: Source, count: int, rng: Random) -> list[SentenceItem]:
    # All the host's own are read at once, so that a bad one is named before the match starts.
    if own := [_own(line, source.settings) for line in source.own if line.strip()]:
        return own[:count]
    chosen: dict[str, SentenceItem] = {}
    for item in _from_deck(source):
        if len(chosen) == count:
            break
        if item.answer not in source.seen:
            chosen.setdefault(item.answer, item)
    return list(chosen.values())


def warm(item: Item) -> None:
    direction(item.language)


def _own(line: str, settings: RoomSettings) -> SentenceItem:
    """Reads "Ich bin jetzt hier. | Jetzt bin ich hier." as a sentence and its other orders."""
    language = normal_code(settings.language) or settings.language or DEFAULT_LANGUAGE
    text, *others = (" ".join(part.split()) for part in line.split(ORDER_SEPARATOR))
    tiles = _split(text, language)
    orders = []
    for other in filter(None, others):
        orders.append(_split(other, language))
        if not same_words(orders[-1], tiles):
            raise unplayable(other, f"does not have the same words as “{text}”")
    item = SentenceItem(Sentence(language, text, tiles, tuple(orders)))
    item.ensure_playable(settings)
    return item


def _split(text: str, language: str) -> Tiles:
    try:
        return plain_tiles(text, language)
    except Unsplittable:
        raise unplayable(text, "needs spaces between its words") from None


def _from_deck(source: Source) -> Iterator[SentenceItem]:
    settings = source.settings
    sentences = [sentence for sentence in source.sentences or () if sentence.playable]
    if settings.school_filter:
        sentences = [sentence for sentence in sentences if sentence.suits_school]
    # Those of another difficulty come last, so that a short lesson still fills its match.
    sentences.sort(key=lambda sentence: settings.difficulty not in (None, sentence.difficulty))
    for sentence in sentences:
        item = SentenceItem(sentence)
        try:
            item.ensure_playable(settings)
        except Refused:
            continue
        yield item
