from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.modes.word.item import WordItem
from wordrace.modes.word.lists import word_list
from wordrace.modes.word.puzzle import WordAttempt, WordPuzzle
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Answer, Drag, Guess
from wordrace.protocol.settings import RoomSettings

common_words = st.sampled_from(word_list("en", 5).answer_cells)


def played(answer, *guesses, language="en", **settings):
    puzzle = WordItem(answer, language).deal(RoomSettings(**settings), Random(1))
    attempt = puzzle.begin("wide")
    for second, word in enumerate(guesses, 1):
        puzzle.apply(attempt, Guess(1, word), second)
    return puzzle, attempt


def refusal(puzzle, attempt, move):
    before = msgspec.json.encode(attempt)
    with pytest.raises(Refused) as refused:
        puzzle.apply(attempt, move, 60)
    assert msgspec.json.encode(attempt) == before
    return refused.value


def test_a_guess_is_answered_with_its_cells_marks_and_row():
    puzzle, attempt = played("those", "apple")
    reply = puzzle.apply(attempt, Guess(1, " GEESE "), 5)
    assert (reply.word, reply.row) == ("geese", 1)
    assert reply.marks == ["absent", "absent", "absent", "correct", "correct"]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Guess(1, ""), "wrong_length"),
        (Guess(1, "tree"), "wrong_length"),
        (Guess(1, "a" * 400), "wrong_length"),
        (Guess(1, "qwxyz"), "not_a_word"),
        (Guess(1, "th_se"), "not_a_word"),
        (Guess(1, "слово"), "not_a_word"),
        (Guess(1, "ÁPPLE"), "already_guessed"),
        (Answer(1, "those"), "wrong_move"),
        (Drag(1, 0, [(0, 0)], held=False), "wrong_move"),
    ],
)
def test_a_refused_move_costs_no_try(move, code):
    assert refusal(*played("those", "apple"), move).code == code


@pytest.mark.parametrize(
    ("language", "answer", "typed"),
    [
        ("de", "Größe", "gro\u0308ße"),
        ("es", "árbol", "ARBOL"),
        ("fr", "élève", "elevé"),
        ("fr", "cœur", "coeur"),
    ],
)
def test_five_cells_solve_it_and_the_reveal_shows_the_true_spelling(language, answer, typed):
    puzzle, attempt = played(answer, typed, language=language)
    assert puzzle.view(attempt, readable=True).letters == 5
    assert puzzle.check(attempt).progress == 100
    assert puzzle.solution(attempt).word == answer


@pytest.mark.parametrize(
    ("language", "answer", "typed"), [("de", "Mütter", "Mutter"), ("es", "soñar", "sonar")]
)
def test_a_letter_of_its_own_is_not_matched_by_its_base_letter(language, answer, typed):
    puzzle, attempt = played(answer, typed, language=language)
    assert attempt.rows[0].marks.count("absent") == 1
    assert puzzle.check(attempt).solved_at is None


def test_running_out_of_tries_finishes_the_attempt():
    puzzle, attempt = played("those", "apple", "house", "mouse", tries=4)
    assert not puzzle.check(attempt).exhausted
    puzzle.apply(attempt, Guess(1, "chose"), 9)
    assert puzzle.check(attempt).exhausted
    assert refusal(puzzle, attempt, Guess(1, "those")).code == "stale"
    assert [part.right for part in puzzle.parts(attempt)] == [False]


def test_the_last_try_can_solve_it():
    puzzle, attempt = played("those", "apple", "house", "mouse", "those", tries=4)
    check = puzzle.check(attempt)
    assert (check.progress, check.solved_at, check.exhausted) == (100, 4, False)
    assert [part.right for part in puzzle.parts(attempt)] == [True]


def test_a_solved_attempt_takes_no_more_guesses():
    assert refusal(*played("those", "those"), Guess(1, "apple")).code == "stale"


def test_fewer_tries_deserve_more():
    quick, slow = played("those", "those"), played("those", "apple", "those")
    assert 1 == quick[0].check(quick[1]).merit > slow[0].check(slow[1]).merit


def test_placing_every_letter_in_different_rows_does_not_fill_the_bar():
    puzzle, attempt = played("those", "chose", "these")
    assert puzzle.check(attempt).progress == 90


@given(st.lists(common_words, min_size=2, max_size=7, unique=True))
def test_the_bar_starts_empty_never_falls_and_is_not_full_until_solved(words):
    puzzle, attempt = played(words[0])
    bars = [puzzle.check(attempt).progress]
    for word in words[1:]:
        puzzle.apply(attempt, Guess(1, word), 1)
        bars.append(puzzle.check(attempt).progress)
    assert bars == sorted(bars)
    assert bars[0] == 0
    assert bars[-1] < 100


def test_the_exam_bar_is_blind_to_correctness():
    attempts = [played("those", guess) for guess in ("those", "chose", "black")]
    assert {puzzle.check(attempt).activity for puzzle, attempt in attempts} == {15}


@pytest.mark.parametrize(
    ("answer", "first", "second", "message"),
    [
        ("those", "mouse", "stone", "Letter 4 must be “s”."),
        ("those", "mouse", "tense", "The guess must use “o”."),
        ("erase", "speed", "smile", "The guess must use “e” 2 times."),
    ],
)
def test_hard_mode_names_the_clue_that_was_ignored(answer, first, second, message):
    refused = refusal(*played(answer, first, hard_mode=True), Guess(1, second))
    assert (refused.code, refused.message) == ("hard_mode", message)
    assert len(played(answer, first, second)[1].rows) == 2


def test_hard_mode_lets_an_absent_letter_be_tried_again():
    assert len(played("those", "mouse", "house", hard_mode=True)[1].rows) == 2


def test_a_returning_player_gets_their_rows_and_their_languages_keyboard():
    puzzle, attempt = played("Größe", "Hunde", language="de")
    view = puzzle.view(attempt, readable=True)
    assert [row.word for row in view.rows] == ["hunde"]
    assert view.keyboard[0] == "qwertzuiopü"


@pytest.mark.parametrize("readable", [True, False])
def test_others_see_colours_and_no_letters(readable):
    puzzle, attempt = played("those", "geese")
    glimpse = msgspec.to_builtins(puzzle.glimpse(attempt, readable=readable))
    assert glimpse == {"rows": [["absent", "absent", "absent", "correct", "correct"]]}
    other, _ = played("apple")
    assert puzzle.view(None, readable=readable) == other.view(None, readable=readable)


@pytest.mark.parametrize(("kind", "shown"), [("class", "•••••"), ("friends", "bitch")])
def test_a_class_is_not_shown_the_winners_rude_guess(kind, shown):
    puzzle, attempt = played("those", "bitch", "apple", "those", kind=kind)
    assert [row.word for row in puzzle.solution(attempt).rows] == [shown, "apple", "those"]


def test_play_goes_on_from_a_snapshot():
    stored = msgspec.json.encode(played("those", "mouse", hard_mode=True))
    puzzle, attempt = msgspec.json.decode(stored, type=tuple[WordPuzzle, WordAttempt])
    assert refusal(puzzle, attempt, Guess(1, "apple")).code == "hard_mode"
    assert puzzle.apply(attempt, Guess(1, "those"), 9).row == 1
