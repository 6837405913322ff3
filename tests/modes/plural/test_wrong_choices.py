import re
from collections import Counter
from random import Random

import pytest

from wordrace.language.school_filter import suits_school
from wordrace.modes.plural.dictionary import all_rows, common_nouns, look_up, parse_row
from wordrace.modes.plural.spelling import is_plural_of
from wordrace.modes.plural.wrong_choices import deal_choices, with_umlaut

# Bahnn, Hauss, Lampee: no German word ends so. Lampeer and Lampeen depend on the singular.
NOT_GERMAN = re.compile(r"([^aeiouyäöülrnh]n|[^aeiouäöü]hn|hnn|[ßxz]s|sss|eee[nr]?)$")


def choices_ever_dealt(singular):
    noun, rng = look_up(singular)[0], Random(1)
    return {form for _ in range(60) for form in deal_choices(noun, rng)}


def is_sound(noun, choices):
    wrong = set(choices) - {noun.plural}
    if len(choices) != 4 or len(wrong) != 3:
        return False
    word = noun.singular
    doubled_e = {word + "e", word + "en", word + "er"} if word.endswith("e") else set()
    return not any(
        is_plural_of(noun, form, loose=False)
        or form in noun.lookalikes
        or form in doubled_e
        or (NOT_GERMAN.search(form) and not NOT_GERMAN.search(word))
        for form in wrong
    )


def test_every_noun_of_the_table_gets_three_sound_wrong_choices_in_a_fair_order():
    rng = Random(1)
    unsound, positions = [], Counter()
    for noun in map(parse_row, all_rows()):
        choices = deal_choices(noun, rng)
        positions[choices.index(noun.plural)] += 1
        if not is_sound(noun, choices):
            unsound.append((noun.singular, choices))
    assert unsound == []
    shares = [positions[place] / positions.total() for place in range(4)]
    assert shares == pytest.approx([0.25] * 4, abs=0.01)


@pytest.mark.parametrize(
    ("singular", "expected"),
    [
        ("Buch", "Bücher Buch Buche Büche Bucher Buchen Buchs"),
        ("Lampe", "Lampen Lämpen Lampe Lämpe Lampes"),
        ("Bahn", "Bahnen Bähnen Bahne Bähne Bahns"),
        ("Vogel", "Vögel Vogel Vogeln Vogels"),
        ("Auto", "Autos Auto Aute Auten Auter"),
        ("Freundin", "Freundinnen Freundinen Freundins Freundinne"),
    ],
)
def test_wrong_choices_are_the_other_patterns(singular, expected):
    assert choices_ever_dealt(singular) == set(expected.split())


@pytest.mark.parametrize(
    ("singular", "other_plural"), [("Pizza", "Pizzen"), ("Wort", "Worte"), ("Band", "Bände")]
)
def test_a_second_plural_or_a_namesakes_is_never_a_wrong_choice(singular, other_plural):
    assert other_plural not in choices_ever_dealt(singular)


def test_the_ending_alone_does_not_pick_a_feminine_nouns_plural():
    rng = Random(1)
    for noun in common_nouns():
        if noun.article == "die":
            in_n = [form for form in deal_choices(noun, rng) if form.endswith("n")]
            assert len(in_n) >= 2, noun.singular


def test_an_innocent_noun_never_turns_into_a_rude_word():
    assert not suits_school("Möse", "de")
    assert "Möse" not in choices_ever_dealt("Moos")


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Haus", "Häus"),
        ("Bahnhof", "Bahnhöf"),
        ("Großmutter", "Großmütter"),
        ("Apfel", "Äpfel"),
        ("Saal", "Säl"),
        ("Mauer", "Mäuer"),
        ("Qual", "Quäl"),
        ("Irrtum", "Irrtüm"),
        ("Freund", None),
        ("Hausbett", None),
        ("Zeitung", None),
        ("Museum", None),
        ("Auto", None),
    ],
)
def test_the_umlaut_goes_on_the_stressed_vowel_of_the_last_part(word, expected):
    assert with_umlaut(word) == expected
