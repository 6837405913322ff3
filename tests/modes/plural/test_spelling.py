import unicodedata

import pytest

from wordrace.modes.plural.dictionary import common_nouns, look_up
from wordrace.modes.plural.spelling import bare_form, is_plural_of


def passes(singular, text, *, loose=False):
    return is_plural_of(look_up(singular)[0], bare_form(text), loose=loose)


@pytest.mark.parametrize(
    "text",
    ["Bücher", "bücher", "DIE BÜCHER", " die\u00a0 Bücher. ", "Bu\u0308cher", "Bü\u00adcher"],
)
def test_case_article_spacing_and_unicode_form_do_not_matter(text):
    assert passes("Buch", text)


@pytest.mark.parametrize("text", ["Bucher", "Büchern", "der Bücher", "die", "Bücher Büche"])
def test_near_misses_fail_even_when_spelling_is_loose(text):
    assert not passes("Buch", text, loose=True)


@pytest.mark.parametrize(
    ("singular", "text"), [("Buch", "Buecher"), ("Fuß", "Füsse"), ("Fuß", "Fuesse"), ("Öl", "Oele")]
)
def test_stand_ins_follow_the_setting(singular, text):
    assert passes(singular, text, loose=True)
    assert not passes(singular, text)


@pytest.mark.parametrize(
    ("singular", "text"), [("Mutter", "Mutter"), ("Fluss", "Flüße"), ("Feuer", "Feür")]
)
def test_loose_spelling_neither_drops_nor_invents_a_letter(singular, text):
    assert not passes(singular, text, loose=True)


@pytest.mark.parametrize("text", ["FÜSSE", "FÜẞE", "FÜßE"])
def test_capitals_may_write_sharp_s_either_way(text):
    assert passes("Fuß", text)


def test_both_pizzas_and_pizzen_pass():
    assert passes("Pizza", "Pizzas")
    assert passes("Pizza", "Pizzen")


def test_every_plural_of_every_common_noun_passes_however_it_is_typed():
    for noun in common_nouns():
        for plural in noun.plurals:
            for text in (plural.upper(), unicodedata.normalize("NFD", f"die {plural.lower()}")):
                assert is_plural_of(noun, bare_form(text), loose=False), text
