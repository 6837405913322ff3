import re
from random import Random

import pytest
from msgspec import structs

from tests.language.word_order.cases import ENGLISH, GERMAN
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import plain_tiles, same_words
from wordrace.language.word_order import (
    GRAMMARS,
    MAX_DERIVED,
    MAX_DOUBTFUL,
    completed,
    marks,
    most_marks,
    other_orders,
)
from wordrace.language.word_order.english import lexicon as english_lexicon
from wordrace.language.word_order.french.lexicon import FRENCH
from wordrace.language.word_order.german import lexicon as german_lexicon
from wordrace.language.word_order.spanish.lexicon import SPANISH
from wordrace.modes.interface import Source
from wordrace.modes.sentence import MODE
from wordrace.protocol.settings import RoomSettings

CINEMA = "Ich gehe heute ins Kino."
FRONTED = ("heute", "gehe", "ich", "ins", "Kino")
ROMANCE = {"es": SPANISH, "fr": FRENCH}
LONG = "Tom und Maria haben dem Kind gestern leider im Park den Ball gegeben."


def sentence(text, language="de", **fields):
    return Sentence(language, text, plain_tiles(text, language), **fields)


@pytest.mark.parametrize("source", [{"own": [CINEMA]}, {"sentences": [sentence(CINEMA)]}])
def test_own_items_and_decks_reach_a_round_with_their_other_orders(source):
    (item,) = MODE.choose(Source(RoomSettings(language="de"), **source), 1, Random(0))
    assert FRONTED in item.sentence.orders


def test_completing_changes_only_a_copy_and_only_once():
    stored = sentence(CINEMA)
    played = completed(stored)
    assert stored.orders == ()
    assert completed(played) == played


def test_a_rejected_order_neither_wins_nor_is_offered():
    stored = sentence(CINEMA, rejected=(FRONTED,))
    assert FRONTED not in completed(stored).orders + other_orders(stored).doubtful


def test_a_doubt_is_offered_and_marked_until_the_sentence_is_confirmed():
    stored = sentence("Das Wasser ist kalt.")
    _, (doubt, *_), ends = other_orders(stored)
    assert " ".join(doubt) == "kalt ist das Wasser"
    assert ends == ("first",)
    for settled in ({"orders": (doubt,)}, {"rejected": (doubt,)}, {"confirmed": True}):
        assert other_orders(structs.replace(stored, **settled)).doubtful == ()
    assert completed(structs.replace(stored, confirmed=True)).ends == ()


def test_a_confirmed_sentence_keeps_its_safe_orders():
    assert FRONTED in completed(sentence(CINEMA, confirmed=True)).orders


@pytest.mark.parametrize(
    ("text", "language", "ends"),
    [
        ("Wo ist meine Mütze?", "de", ()),
        ("Ich habe einen Hund gesehen.", "de", ()),
        ("Er kam nach Bonn, als er zehn war.", "de", ("first", "last")),
        ("Der Hund jagt die Katze.", "de", ("first",)),
        ("My sister has a red bike.", "en", ()),
        ("I think it is late.", "en", ("first",)),
        ("Я сегодня иду в кино.", "ru", ("first", "last")),
        ("Я иду домой.", "ru", ("first",)),
        ("Привет всем!", "ru", ()),
        ("Bugün sinemaya arkadaşımla gidiyorum.", "tr", ("first",)),
        ("私は 今日 映画を 見ます。", "ja", ("first",)),
    ],
)
def test_marks_suit_the_language_and_leave_something_to_solve(text, language, ends):
    assert completed(sentence(text, language)).ends == ends


def test_the_most_marks_leave_an_order_that_loses():
    assert most_marks(sentence("Wo ist meine Mütze?")) == ("first", "last")
    pair = completed(
        sentence("Tee, Milch oder Kaffee?", orders=(("Tee", "oder", "Milch", "Kaffee"),))
    )
    assert most_marks(pair) == ("first",)


def test_rules_never_make_every_order_right():
    assert completed(sentence("Komm, Tom!")).orders == ()


def test_each_sentence_of_a_text_is_rearranged_on_its_own():
    orders = completed(sentence("Es regnet heute. Wo bist du?")).orders
    assert [" ".join(order) for order in orders] == ["heute regnet es wo bist du"]


def test_orders_and_doubts_are_capped():
    safe, doubtful, ends = other_orders(sentence(LONG))
    assert (len(safe), len(doubtful)) == (MAX_DERIVED, MAX_DOUBTFUL)
    assert ends


def vocabulary(language):
    """Heaps of words to draw from: what the rules look for, and words that they cannot know."""
    odd = ["", "'", "l'", "-", "%", "0,3", "1999", "Ǆ", "İ", "ß", "中", "Tom", "a b", "x" * 60]
    if language in ROMANCE:
        lexicon = ROMANCE[language]
        closed = [entry for entries in lexicon.closed.values() for entry in entries]
        heaps = [closed, closed, lexicon.verb_forms, lexicon.nouns.time | lexicon.nouns.person]
    else:
        listed = vars(german_lexicon if language == "de" else english_lexicon).values()
        heaps = [own for own in listed if isinstance(own, frozenset)]
        written = re.findall(r"[\w']+", GERMAN if language == "de" else ENGLISH)
        heaps += [written] * len(heaps)
    return [odd, *map(sorted, heaps)]


@pytest.mark.parametrize("language", GRAMMARS)
def test_any_heap_of_words_gets_orders_of_those_words_and_stays_a_puzzle(language):
    heaps, rng = vocabulary(language), Random(0)
    derived = 0
    for _ in range(500):
        drawn = (rng.choice(rng.choice(heaps)) for _ in range(rng.choice([1, 3, 5, 8, 12, 20])))
        tiles = tuple("_".join(drawn).split("_"))
        text = " ".join(tile + rng.choice([""] * 16 + [",", ",", "?"]) for tile in tiles)
        played = completed(Sentence(language, text + rng.choice(".?"), tiles))
        assert all(same_words(order, tiles) for order in played.orders), text
        assert len(played.orders) < max(marks.arrangements(tiles) - 1, 1), text
        derived += len(played.orders)
    assert derived
