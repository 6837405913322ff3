"""Reading a deck loads its languages' word tables anew, so that a server keeps none of them."""

from functools import cache

from wordrace.language import decoys, frequency


def keep_word_tables():
    """The tests read thousands of small decks, and would spend most of their time on this."""
    frequency.word_bands = cache(frequency.word_bands)
    decoys._bundled_forms = cache(decoys._bundled_forms)
