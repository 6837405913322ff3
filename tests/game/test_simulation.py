import json

import pytest

from tests.game import simulation
from wordrace.game import join_and_leave, phases, ticking, views
from wordrace.game.match import Match, Tally
from wordrace.game.room import Room
from wordrace.modes.plural.puzzle import PluralPuzzle
from wordrace.modes.word.puzzle import WordPuzzle


def test_random_matches_keep_every_invariant(capsys):
    assert simulation.main(["--matches", "100", "--seed", "1"]) == 0
    report = json.loads(capsys.readouterr().out)
    exercised = ("winners", "restores", "accepted_appeals", "scores_compared", "frames_checked")
    assert all(report[count] for count in exercised)


def test_a_seed_plays_the_same_matches_again():
    assert simulation.simulate(5, seed=7) == simulation.simulate(5, seed=7)


def winner_forgotten_at_a_restore(original, room):
    original(room)
    if room.match.round:
        room.match.round.winner = None


def results_sent_before_they_are_stored(original, room):
    original(room)
    room.effects.commit = False


def earlier_rounds_forgotten(original, match, people):
    original(match, people)
    match.banked = dict.fromkeys(match.banked, Tally())


def boards_open_to_every_spectator(original, room, role):
    return role != "player"


def letters_in_a_rivals_grid(original, puzzle, attempt, *, readable):
    return attempt


def plurals_in_a_question(original, puzzle, attempt):
    question = original(puzzle, attempt)
    if question:
        question.noun = puzzle.cards[attempt.queue[0]].plural
    return question


def reveal_that_never_ends(original, room, wait):
    if room.match.phase != "reveal":
        original(room, wait)


def late_joiner_not_dealt_in(original, room, seat):
    if room.live_round and seat.id in room.live_round.runs:
        original(room, seat)


PLANTS = [
    ("winners", join_and_leave, "everyone_dropped", winner_forgotten_at_a_restore),
    ("scores", Room, "record", results_sent_before_they_are_stored),
    ("scores", Match, "put_round_away", earlier_rounds_forgotten),
    ("leak", views, "may_read_boards", boards_open_to_every_spectator),
    ("leak", WordPuzzle, "glimpse", letters_in_a_rivals_grid),
    ("leak", PluralPuzzle, "_question", plurals_in_a_question),
    ("stall", ticking, "_count", reveal_that_never_ends),
    ("exception", phases, "let_go", late_joiner_not_dealt_in),
]


@pytest.mark.parametrize(
    ("kind", "owner", "name", "fault"), PLANTS, ids=[plant[-1].__name__ for plant in PLANTS]
)
def test_a_planted_fault_is_caught(monkeypatch, capsys, kind, owner, name, fault):
    original = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: fault(original, *given, **named))
    assert any(simulation.main(["--matches", "1", "--seed", str(seed)]) for seed in range(150))
    assert f'"{kind}: ' in capsys.readouterr().out
