import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.modes.word.alphabet import KEYBOARDS, cells_of


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("language", "typed", "cells"),
    [
        ("de", "Größe", "größe"),
        ("de", "GRÖẞE", "größe"),
        ("de", "MÜTZE", "mütze"),
        ("de", "Café", "cafe"),
        ("es", "SUEÑO", "sueño"),
        ("es", "árbol", "arbol"),
        ("es", "agüero", "aguero"),
        ("fr", "Élève", "eleve"),
        ("fr", "leçon", "lecon"),
        ("fr", "CŒUR", "coeur"),
        ("en", "piñata", "pinata"),
        ("en", " naïve\u00a0", "naive"),
        ("en", "ＡＰＰＬＥ", "apple"),
        ("en", "PİANO", "piano"),
    ],
)
def test_only_a_languages_own_letters_keep_their_accents(language, typed, cells, form):
    assert cells_of(unicodedata.normalize(form, typed), language) == cells


@pytest.mark.parametrize(("language", "own"), [("en", ""), ("de", "äöüß"), ("es", "ñ"), ("fr", "")])
def test_a_keyboard_has_each_letter_once(language, own):
    assert sorted("".join(KEYBOARDS[language])) == sorted("abcdefghijklmnopqrstuvwxyz" + own)


@given(st.text(st.characters(min_codepoint=0x41, max_codepoint=0x17F, categories=["L"])))
def test_composed_and_decomposed_text_give_the_same_cells(text):
    for language in KEYBOARDS:
        assert cells_of(unicodedata.normalize("NFD", text), language) == cells_of(text, language)
