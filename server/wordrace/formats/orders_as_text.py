"""Writes another order of a sentence's tiles as its teacher would, commas included."""

from wordrace.language.order_as_text import as_sentence
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import same_words, written_tiles

COMMAS = (",", "،", "、", "，")


def order_as_text(sentence: Sentence, order: Tiles) -> str:
    """A comma stays between the same two groups of words, whichever now comes first."""
    words = list(order)
    if any(comma in sentence.text for comma in COMMAS):
        for place, written in enumerate(written_tiles(sentence.text, sentence.tiles)[:-1], start=1):
            groups = (sentence.tiles[:place], sentence.tiles[place:])
            end = next((len(own) for own in groups if same_words(own, order[: len(own)])), 0)
            if end and written.endswith(COMMAS):
                words[end - 1] = order[end - 1] + written[-1]
    return as_sentence(words, sentence.text, sentence.language)
