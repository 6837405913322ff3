from copy import deepcopy
from random import Random

import msgspec
import pytest

from wordrace.game.mode import Part
from wordrace.modes.plural import MODE
from wordrace.modes.plural.item import NounRun
from wordrace.modes.plural.own_nouns import own_nouns
from wordrace.modes.questions.attempt import MAX_REPLIES
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim
from wordrace.protocol.requests import Answer, Guess
from wordrace.protocol.settings import RoomSettings


def dealt(nouns="Buch Haus Lampe", **settings):
    run = NounRun(tuple(own_nouns(nouns.split())))
    puzzle = run.deal(RoomSettings(**settings), Random(1))
    return puzzle, puzzle.begin("wide")


def play(puzzle, attempt, *texts):
    """One answer a second; returns the last reply."""
    replies = [puzzle.apply(attempt, Answer(1, text), attempt.item + 1) for text in texts]
    return replies[-1]


def test_the_bar_fills_with_each_right_answer():
    puzzle, attempt = dealt()
    bars = [puzzle.check(attempt).progress]
    for text in ("Bücher", "die häuser", "Lampen"):
        assert play(puzzle, attempt, text).correct
        bars.append(puzzle.check(attempt).progress)
    assert bars == [0, 33, 66, 100]
    check = puzzle.check(attempt)
    assert (check.solved_at, check.merit, check.activity) == (3, 1.0, 99)


def test_a_missed_noun_is_explained_and_comes_back_last_for_less_credit():
    puzzle, attempt = dealt("Buch Haus")
    graded = play(puzzle, attempt, "Buche")
    assert not graded.correct
    assert (graded.plural.forms, graded.plural.pattern) == (["Bücher"], "er")
    assert graded.question.noun == "Haus"
    assert play(puzzle, attempt, "Häuser").question.noun == "Buch"
    assert play(puzzle, attempt, "Bücher").question is None
    assert puzzle.check(attempt).merit == (1 + 0.25) / 2


def test_a_typed_miss_can_be_put_right_at_once():
    puzzle, attempt = dealt("Buch")
    assert not puzzle.apply(attempt, Answer(1, "Buchs"), 1.0).correct
    assert puzzle.apply(attempt, Answer(1, "Bücher"), 1.0).correct
    assert puzzle.check(attempt).solved_at == 1.0


def test_the_wait_after_a_wrong_choice_grows_and_shrinks():
    puzzle, attempt = dealt("Buch Haus Lampe Auto Kind Hund Tür", answering="choose")
    at, waits = 2.0, []
    for text in ("Buch", "Haus", "Lampen", "Auto", "Kind", "Hund", "Tür"):
        waits.append(puzzle.apply(attempt, Answer(1, text), at).wait)
        at += waits[-1] + 2
    assert waits == [3, 6, 0, 6, 9, 12, 12]


def test_a_wrong_choice_made_without_reading_waits_longer():
    puzzle, attempt = dealt(answering="choose")
    assert puzzle.apply(attempt, Answer(1, "Buch"), 0.4).wait == 9


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Answer(1, "Häuser", item=1), "wait"),
        (Answer(1, "Häuser", item=0), "stale"),
        (Answer(1, "Häuser", item=2), "stale"),
        (Answer(1, "buche"), "stale"),
        (Answer(1, " \u200b"), "malformed"),
        (Guess(1, "Haus"), "wrong_move"),
    ],
)
def test_a_refused_move_costs_nothing(move, code):
    puzzle, attempt = dealt(answering="choose")
    play(puzzle, attempt, "Buche")
    before = deepcopy(attempt)
    with pytest.raises(Refused) as refusal:
        puzzle.apply(attempt, move, 2)
    assert (refusal.value.code, attempt) == (code, before)


@pytest.mark.parametrize("nouns", ["Buch", "Buch Haus"])
def test_a_right_answer_sent_twice_does_not_answer_the_next_noun(nouns):
    puzzle, attempt = dealt(nouns)
    with pytest.raises(Refused, match="already"):
        play(puzzle, attempt, "Bücher", "Bücher")
    assert attempt.item == 1


def test_an_attempt_ends_at_the_limit_of_answers():
    puzzle, attempt = dealt("Buch")
    last = play(puzzle, attempt, *(f"{n}{'x' * 390}" for n in range(MAX_REPLIES)))
    assert last.question is None
    assert puzzle.check(attempt).exhausted
    assert len(msgspec.json.encode(attempt)) < 40_000
    with pytest.raises(Refused):
        play(puzzle, attempt, "Bücher")


def test_nothing_sent_holds_a_plural_that_the_player_has_yet_to_answer():
    puzzle, attempt = dealt()
    own = [puzzle.view(attempt, readable=True), play(puzzle, attempt, "Bücher")]
    others = [puzzle.view(None, readable=True), puzzle.glimpse(attempt, readable=True)]
    for plural in ("Häuser", "Lampen"):
        assert plural not in msgspec.json.encode(own + others).decode()
    assert "Bücher" not in msgspec.json.encode(others).decode()


def test_everyone_gets_the_same_choices_and_a_returning_noun_has_them_moved():
    puzzle, attempt = dealt("Buch", answering="choose")
    first = puzzle.view(attempt, readable=True).question.choices
    assert first == puzzle.view(puzzle.begin("tall"), readable=True).question.choices
    again = play(puzzle, attempt, "Buch").question.choices
    assert sorted(again) == sorted(first)
    assert again.index("Bücher") != first.index("Bücher")


def test_the_exam_bar_moves_the_same_for_right_and_wrong():
    (puzzle, right), (_, wrong) = dealt(), dealt()
    play(puzzle, right, "Bücher")
    play(puzzle, wrong, "Buche")
    assert puzzle.check(right).activity == puzzle.check(wrong).activity > 0


def test_reports_count_first_answers_to_the_nouns_that_were_answered():
    puzzle, attempt = dealt("Buch Museum Lampe Auto")
    assert puzzle.parts(attempt) == []
    play(puzzle, attempt, "die buche", "Museen")
    assert puzzle.parts(attempt) == [
        Part("das Buch", False, "Buche", "er", at=1, moves=1),
        Part("das Museum", True, "", "other", at=2, moves=1),
    ]


@pytest.mark.parametrize("joke", ["Herr Meier stinkt", "Blödmann", "Bu=1+1"])
def test_a_joke_is_not_shown_as_a_mistake(joke):
    puzzle, attempt = dealt("Buch")
    play(puzzle, attempt, joke, "Bücher")
    assert puzzle.parts(attempt) == [Part("das Buch", False, "", "er", at=1, moves=2)]


def test_an_accepted_claim_credits_all_who_typed_it_as_of_when_they_did():
    puzzle, corrected = dealt("Lampe Kaktus")
    stopped, other = puzzle.begin("wide"), puzzle.begin("wide")
    play(puzzle, corrected, "Lampen", "Kakti", "Kakteen")
    play(puzzle, stopped, "Lampen", "die kakti")
    play(puzzle, other, "Lampen", "Kaktus")
    [claim] = puzzle.claims(corrected)
    assert claim == Claim("der Kaktus", "Kakti")

    puzzle.accept(claim, [corrected, stopped, other])
    for attempt in (corrected, stopped):
        check = puzzle.check(attempt)
        assert (check.progress, check.solved_at, check.merit) == (100, 2, 1.0)
        assert all(part.right for part in puzzle.parts(attempt))
        assert puzzle.claims(attempt) == []
    assert puzzle.check(other).solved_at is None
    assert "Kakti" in puzzle.solution(None).plurals[1].forms
    assert "Kakti" not in own_nouns(["Kaktus"])[0].plurals


def test_retracting_a_claim_undoes_it_and_leaves_other_rulings():
    puzzle, first = dealt("Kaktus Lampe Buch Haus")
    second = puzzle.begin("wide")
    play(puzzle, first, "Kakti", "Lampes", "Buchs")
    play(puzzle, second, "Kakti", "Lampen", "Bücher", "Häuser", "Kakteen")
    attempts = [first, second]
    kakti, lampes = Claim("der Kaktus", "Kakti"), Claim("die Lampe", "Lampes")
    unruled = deepcopy((puzzle, attempts))
    puzzle.accept(lampes, attempts)
    one_ruling = deepcopy((puzzle, attempts))

    puzzle.accept(kakti, attempts)
    puzzle.retract(kakti, attempts)
    assert (puzzle, attempts) == one_ruling != unruled
    puzzle.retract(lampes, attempts)
    assert (puzzle, attempts) == unruled


def test_a_chosen_form_cannot_be_claimed():
    puzzle, attempt = dealt(answering="choose")
    play(puzzle, attempt, "Buch")
    assert puzzle.claims(attempt) == []


def test_a_round_survives_a_snapshot():
    puzzle, attempt = dealt(answering="choose")
    play(puzzle, attempt, "Bücher", "Hause")
    stored = msgspec.json.encode((puzzle, attempt))
    assert msgspec.json.decode(stored, type=tuple[MODE.puzzle, MODE.attempt]) == (puzzle, attempt)
