from collections import Counter

import pytest

from wordrace.language.school_filter import suits_school
from wordrace.modes.plural.dictionary import all_rows, common_nouns, look_up


def test_there_are_enough_nouns_at_every_level():
    levels = Counter(noun.grade for noun in common_nouns())
    assert levels.keys() == {"easy", "medium", "hard"}
    assert min(levels.values()) >= 500
    assert levels.total() >= 2500
    assert len(all_rows()) >= 75_000


def test_the_full_table_is_in_the_order_that_look_up_needs():
    singulars = [row.split("\t")[0].lower() for row in all_rows()]
    assert singulars == sorted(singulars)


def test_the_two_tables_agree():
    assert [noun for noun in common_nouns() if noun not in look_up(noun.singular)] == []


def test_common_nouns_pass_the_school_filter():
    forms = (form for noun in common_nouns() for form in (noun.singular, noun.plural))
    assert [form for form in forms if not suits_school(form, "de")] == []


def test_names_infinitives_and_mass_nouns_are_not_common():
    common = {noun.singular for noun in common_nouns()}
    assert common >= {"Buch", "Kind", "Sonne", "Stück", "Apfel"}
    assert not common & {"Sie", "Ich", "Tom", "China", "Essen", "Deutsche", "Milch", "Polizei"}


def test_namesakes_keep_the_plurals_of_their_own_gender():
    bands = [(noun.article, noun.plural) for noun in look_up("band")]
    assert bands[0] == ("das", "Bänder")
    assert set(bands[1:]) == {("der", "Bände"), ("die", "Bands")}


@pytest.mark.parametrize(
    ("singular", "plural", "pattern", "umlaut"),
    [
        ("Hund", "Hunde", "e", False),
        ("Bus", "Busse", "e", False),
        ("Saal", "Säle", "e", True),
        ("Ton", "Töne", "e", True),
        ("Tür", "Türen", "en", False),
        ("Buch", "Bücher", "er", True),
        ("Ei", "Eier", "er", False),
        ("See", "Seen", "en", False),
        ("Freundin", "Freundinnen", "en", False),
        ("Auto", "Autos", "s", False),
        ("Lehrer", "Lehrer", "none", False),
        ("Apfel", "Äpfel", "none", True),
        ("Museum", "Museen", None, False),
    ],
)
def test_the_everyday_plural_is_shown_with_its_pattern(singular, plural, pattern, umlaut):
    shown = look_up(singular)[0].explained()
    assert (shown.forms[0], shown.pattern, shown.umlaut) == (plural, pattern, umlaut)


@pytest.mark.parametrize(
    ("singular", "form"),
    [
        ("Mann", "Mannen"),
        ("Mutter", "Muttern"),
        ("Land", "Lande"),
        ("Park", "Pärke"),
        ("Ort", "Örter"),
        ("Kinderwagen", "Kinderwägen"),
        ("Bankkonto", "Bankkonti"),
    ],
)
def test_an_archaic_or_regional_form_neither_passes_nor_is_offered_as_wrong(singular, form):
    noun = look_up(singular)[0]
    assert form in noun.lookalikes
    assert form not in noun.plurals


def test_a_compound_keeps_the_plural_of_its_own_sense():
    assert look_up("Schraubenmutter")[0].plural == "Schraubenmuttern"
