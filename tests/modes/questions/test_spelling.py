from unicodedata import normalize

import pytest

from wordrace.modes.questions.spelling import folded, same_but_for_accents


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("fr", "L´ école.", "l’école"),
        ("fr", normalize("NFD", "ÉTÉ"), "été"),
        ("fr", "soeur", "sœur"),
        ("fr", "peut être", "peut-être"),
        ("es", "qué tal", "¿Qué tal?"),
        ("ru", "еж", "ёж"),
        ("ru", "молоко", "молоко\u0301"),
        ("ru", "мама", "мáма"),
        ("uk", "сім'я", "сімʼя"),
        ("tr", "IŞIK", "ışık"),
        ("tr", "İyi", "iyi"),
        ("en", "İt", "it"),
        ("el", "ΦΩΣ", "φως"),
        ("ar", "كتاب", "كِتَابٌ"),
        ("he", "שלום", "שָׁלוֹם"),
        ("fa", "مي روم", "می\u200cروم"),
        ("ja", "ﾃﾚﾋﾞ。", "テレビ"),
        ("en", "ｄｏｇ", "dog"),
        ("en", "He has got it, I do not mind", "He’s got it, I don't mind"),
        ("en", "she is sure we will not", "She's sure we won't"),
        ("fa", "10", "۱۰"),
    ],
)
def test_keyboards_and_reading_aids_make_no_difference(language, typed, printed):
    assert folded(typed, language) == folded(printed, language)


@pytest.mark.parametrize(
    ("language", "typed", "printed", "is_accent"),
    [
        ("fr", "élève", "élevé", True),
        ("es", "ano", "año", True),
        ("de", "Tuer", "Tür", True),
        ("de", "Masse", "Maße", True),
        ("tr", "isik", "ışık", True),
        ("pl", "zolty", "żółty", True),
        ("el", "νερο", "νερό", True),
        ("ar", "ام", "أُمّ", True),
        ("ru", "мои", "мой", False),
        ("ja", "かき", "かぎ", False),
        ("hi", "कम", "काम", False),
    ],
)
def test_an_accent_counts_and_is_told_from_another_letter(language, typed, printed, is_accent):
    typed, printed = folded(typed, language), folded(printed, language)
    assert typed != printed
    assert same_but_for_accents(typed, printed) == is_accent
