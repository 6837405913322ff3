import gzip
from collections import Counter

import msgspec
import pytest

from data.tools import analyse_starter
from wordrace.decks.starter import ANALYSED
from wordrace.language.sentence import Sentence


@pytest.fixture(scope="module")
def sentences():
    return msgspec.json.Decoder(Sentence).decode_lines(gzip.decompress(ANALYSED.read_bytes()))


def test_the_analysed_deck_is_up_to_date(sentences):
    fresh = msgspec.json.Decoder(Sentence).decode_lines(analyse_starter.analysed())

    def essentials(deck):
        return [
            (own.text, own.tiles, own.orders, own.rejected, own.confirmed, own.translations)
            for own in deck
        ]

    assert essentials(sentences) == essentials(fresh)


def test_every_sentence_can_be_played_in_school_with_any_other_language_as_its_hint(sentences):
    played = set(analyse_starter.PLAYED)
    assert Counter(own.language for own in sentences) == dict.fromkeys(played, 500)
    assert [own.text for own in sentences if not (own.playable and own.suits_school)] == []
    assert all(played - {own.language} <= own.translations.keys() for own in sentences)


def test_150_have_hints_for_a_mixed_class(sentences):
    hinted = [own for own in sentences if {"ar", "uk", "tr", "zh", "ja"} <= own.translations.keys()]
    assert set(Counter(own.language for own in hinted).values()) == {150}
