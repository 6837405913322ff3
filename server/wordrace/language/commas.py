"""Writes another order of a sentence's tiles as its teacher would, commas included."""

import re
from itertools import accumulate, pairwise, takewhile

from wordrace.language.order_as_text import as_sentence
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import same_words, tile_key, written_tiles

COMMAS = (",", "،", "、", "，")
STOPS = (".", "!", "?")
_INNER_MARK = re.compile(rf"[{''.join(COMMAS)}]|[.!?] ")


def order_as_text(sentence: Sentence, order: Tiles) -> str:
    """Words that a comma or a full stop kept apart stay apart."""
    text, tiles, language = sentence.text, sentence.tiles, sentence.language
    if not (_INNER_MARK.search(text) and same_words(order, tiles)):
        return as_sentence(order, text, language)
    written = written_tiles(text, tiles)
    for end, word in enumerate(written[:-1], start=1):
        is_stop = word.endswith(STOPS) and not tiles[end - 1].endswith(STOPS)
        if is_stop and same_words(order[:end], tiles[:end]):
            return " ".join(
                order_as_text(Sentence(language, " ".join(written[own]), tiles[own]), order[own])
                for own in (slice(end), slice(end, None))
            )

    words = list(order)
    commas = [word[-1] for word in written[:-1] if word.endswith(COMMAS)]
    parts = list(accumulate((word.endswith(COMMAS) for word in written[:-1]), initial=0))
    breaks = _breaks(_sources(tiles, order), parts)
    if len(breaks) <= len(commas) + 1:  # more would be a jumble, which commas do not help
        for place in breaks:
            words[place] += commas[0]
    return as_sentence(words, text, language)


def _breaks(sources: list[int], parts: list[int]) -> list[int]:
    """The places that a comma follows. `parts` has each word's stretch between commas."""
    breaks = []
    for place, (left, right) in enumerate(pairwise(sources)):
        step = parts[right] - parts[left]
        # Two parts with one between them are mostly one clause, as in "Die Frau, die …, ist nett".
        # They are not if the later has moved to the front as it was: "Wenn er kann, glaube ich".
        own = [at for at, part in enumerate(parts) if part == parts[left]]
        if step % 2 or (step < 0 and len(own) > 1 and sources[: place + 1] == own):
            breaks.append(place)
    return breaks


def _sources(tiles: Tiles, order: Tiles) -> list[int]:
    """Where each word was. Of twins, the one that more of the following words came after."""
    own, keys = [tile_key(tile) for tile in tiles], [tile_key(tile) for tile in order]
    sources: list[int] = []

    def run(at: int) -> tuple[int, bool]:
        pairs = zip(own[at:], keys[len(sources) :], strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))), at - 1 in sources[-1:]

    for key in keys:
        twins = (at for at, word in enumerate(own) if word == key and at not in sources)
        sources.append(max(twins, key=run))
    return sources
