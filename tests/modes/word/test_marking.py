import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.modes.word.marking import Clues, mark
from wordrace.protocol.word import Row

MARKS = {"C": "correct", "p": "present", ".": "absent"}
words = st.text("abc", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "guess", "marks"),
    [
        ("those", "geese", "...CC"),
        ("abide", "speed", "..p.p"),
        ("erase", "speed", "p.pp."),
        ("llama", "hello", "..pp."),
        ("größe", "große", "CC.CC"),
    ],
)
def test_a_repeated_letter_is_marked_only_as_often_as_the_answer_has_it(answer, guess, marks):
    assert mark(guess, answer) == [MARKS[sign] for sign in marks]


@given(words, words)
def test_marks_credit_exactly_the_letters_in_common(guess, answer):
    marks = mark(guess, answer)
    assert [m == "correct" for m in marks] == [a == b for a, b in zip(guess, answer, strict=True)]
    credited = [letter for letter, m in zip(guess, marks, strict=True) if m != "absent"]
    for letter in "abc":
        assert credited.count(letter) == min(guess.count(letter), answer.count(letter))


@given(st.lists(words, max_size=6), words)
def test_the_clues_never_rule_out_the_answer(guesses, answer):
    clues = Clues(Row(guess, mark(guess, answer)) for guess in guesses)
    assert clues.are_used_by(answer)
    assert clues.ruled_out.isdisjoint(answer)
