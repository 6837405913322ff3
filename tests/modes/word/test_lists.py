import gzip

import pytest

from wordrace.language.school_filter import suits_school
from wordrace.modes.word.alphabet import KEYBOARDS, can_be_typed
from wordrace.modes.word.lists import LENGTHS, word_list
from wordrace.package_paths import BUNDLED

every_list = pytest.mark.parametrize(
    ("language", "letters"), [(language, n) for language in KEYBOARDS for n in LENGTHS]
)


def guesses(language, letters):
    packed = (BUNDLED / "words" / language / f"guesses-{letters}.txt.gz").read_bytes()
    return gzip.decompress(packed).decode().splitlines()


@every_list
def test_guesses_are_sorted_typable_and_found_from_first_to_last(language, letters):
    words = guesses(language, letters)
    assert len(words) >= (6000 if letters == 5 else 2000)
    assert words == sorted(set(words))
    assert set(map(len, words)) == {letters}
    assert can_be_typed("".join(words), language)
    accepts = word_list(language, letters).accepts
    assert all(map(accepts, [*words[::500], words[-1]]))
    for stranger in ("!" * letters, "q" * letters, "ÿ" * letters, words[0][:-1]):
        assert not accepts(stranger)


@every_list
def test_answers_are_plenty_distinct_guessable_and_suit_school(language, letters):
    words = word_list(language, letters)
    assert len(words.answers) >= (450 if letters == 5 else 200)
    assert len(set(words.answer_cells)) == len(words.answers)
    assert all(map(words.accepts, words.answer_cells))
    assert [word for word in words.answers if not suits_school(word, language)] == []


@pytest.mark.parametrize(
    ("language", "inflected"), [("en", "geese"), ("de", "hunde"), ("es", "gatos"), ("fr", "chats")]
)
def test_an_inflected_form_is_a_guess_but_no_answer(language, inflected):
    words = word_list(language, 5)
    assert words.accepts(inflected)
    assert inflected not in words.answer_cells
