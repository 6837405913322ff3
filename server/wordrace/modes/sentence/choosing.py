"""Picks a match's sentences: the host's own, or some of a deck's."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from random import Random

from wordrace.game.mode import Item
from wordrace.language.checks import checked
from wordrace.language.chunks import chunked_tiles
from wordrace.language.codes import direction, normal_code
from wordrace.language.markup import read_markup, without_markup
from wordrace.language.own_decoys import note_unfair
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import Unsplittable, plain_tiles, same_words, tile_key
from wordrace.modes.interface import OwnLine, Source
from wordrace.modes.sentence import decoys
from wordrace.modes.sentence.item import SentenceItem, unplayable
from wordrace.protocol.checks import Check
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings

ORDER_SEPARATOR = "|"
DEFAULT_LANGUAGE = "en"


def choose(source: Source, count: int, rng: Random) -> list[SentenceItem]:
    # All the host's own are read at once, so that a bad one is named before the match starts.
    lines = zip_longest(source.own, source.own_hints)
    checks = {check.text: check for check in source.own_checks}
    own = [
        _own(line, source.settings, hints or {}, checks) for line, hints in lines if line.strip()
    ]
    if own:
        lesson = [item.sentence for item in own]
        note_unfair(lesson)
        return _completed(own[:count], lesson, source.settings)
    chosen: dict[str, SentenceItem] = {}
    for item in _from_deck(source):
        if len(chosen) == count:
            break
        if item.answer not in source.seen:
            chosen.setdefault(item.answer, item)
    items = list(chosen.values())
    return items if source.skims else _completed(items, source.sentences or (), source.settings)


def _completed(
    items: Sequence[SentenceItem], lesson: Sequence[Sentence], settings: RoomSettings
) -> list[SentenceItem]:
    spares = decoys.spares([item.sentence for item in items], lesson, settings)
    return [item.completed(spare) for item, spare in zip(items, spares, strict=True)]


def warm(item: Item) -> None:
    direction(item.language)


def read_own(line: str, language: str) -> OwnLine:
    text, *others = _texts(line)
    try:
        tiles = _split(text, language)
        unlike = [other for other in others if not same_words(_split(other, language), tiles)]
    except Refused:
        return OwnLine(line, problem="needs_spaces")
    if len(tiles) < 2:
        return OwnLine(line, problem="one_word")
    if unlike:
        return OwnLine(line, problem="not_an_order", detail=unlike[0])
    alone = line.partition(ORDER_SEPARATOR)[0]
    dealt = own_sentence(alone, language).chunked or tiles
    if len(dealt) < 2:
        return OwnLine(line, problem="one_chunk")
    # Different words without other orders are a puzzle, so they can fail only to fit.
    if len(set(map(tile_key, dealt))) > 1 and not _plays(alone, language):
        return OwnLine(line, problem="too_many_words", detail=str(len(dealt)))
    if not _plays(line, language):
        return OwnLine(line, problem="any_order")
    return OwnLine(text, doubt="stray_brace" if read_markup(alone).stray else "")


def _plays(line: str, language: str) -> bool:
    try:
        _own(line, RoomSettings(language=language), {}, {})
    except Refused:
        return False
    return True


def _texts(line: str) -> list[str]:
    parts = line.split(ORDER_SEPARATOR)
    text, *others = (without_markup(" ".join(part.split())) for part in parts)
    return [text, *filter(None, others)]


def own_sentence(line: str, language: str) -> Sentence:
    """Reads "Ich bin jetzt hier. | Jetzt bin ich hier." as a sentence and its other orders."""
    text, *others = _texts(line)
    tiles = _split(text, language)
    orders = []
    for other in others:
        orders.append(_split(other, language))
        if not same_words(orders[-1], tiles):
            raise unplayable(other, f"does not have the same words as “{text}”")
    marked = read_markup(" ".join(line.partition(ORDER_SEPARATOR)[0].split()))
    sentence = Sentence(
        language, text, tiles, tuple(orders), chunks=marked.chunks, gaps=marked.gaps
    )
    sentence.chunked = chunked_tiles(sentence)
    return sentence


def _own(
    line: str, settings: RoomSettings, hints: Mapping[str, str], checks: Mapping[str, Check]
) -> SentenceItem:
    language = normal_code(settings.language) or settings.language or DEFAULT_LANGUAGE
    sentence = own_sentence(line, language)
    if check := checks.get(sentence.text):
        sentence = checked(sentence, check)
    sentence.translations = {code: [hint] for code, hint in hints.items()}
    item = SentenceItem(sentence)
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
