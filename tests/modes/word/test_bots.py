from random import Random
from statistics import mean

import pytest

from wordrace.modes.interface import Source
from wordrace.modes.word import MODE
from wordrace.protocol.settings import RoomSettings

STRENGTHS = ("hard", "medium", "easy")


def bot_rounds(strength, count, own=(), **options):
    """Each round's last check, and the times of its guesses. A refused guess raises."""
    settings, rng = RoomSettings(**options), Random(1)
    rounds = []
    for item in MODE.choose(Source(settings, own), count, rng):
        puzzle = item.deal(settings, rng)
        attempt, times = puzzle.begin("wide"), []
        for tick in range(500):
            if move := puzzle.imitate(attempt, strength, tick / 2, rng):
                puzzle.apply(attempt, move, tick / 2)
                times.append(tick / 2)
        rounds.append((puzzle.check(attempt), times))
    return rounds


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("hard_mode", [False, True])
@pytest.mark.parametrize(("language", "letters"), [("en", 4), ("de", 5), ("es", 6), ("fr", 8)])
def test_a_bot_finishes_with_legal_guesses_seconds_apart(strength, hard_mode, language, letters):
    for check, times in bot_rounds(
        strength, 10, language=language, letters=letters, hard_mode=hard_mode
    ):
        assert check.solved_at or check.exhausted
        assert all(later - earlier >= 3 for earlier, later in zip([0, *times], times, strict=False))


def test_stronger_bots_need_fewer_tries_and_less_time():
    results = [bot_rounds(strength, 80) for strength in STRENGTHS]
    tries = [mean(len(times) for _, times in rounds) for rounds in results]
    seconds = [mean(times[-1] for _, times in rounds) for rounds in results]
    assert 2.5 < tries[0] < tries[1] < tries[2]
    assert seconds[0] < seconds[1] < seconds[2]
    assert any(check.exhausted for check, _ in results[2])


def test_a_bot_finds_a_hosts_word_that_no_list_has_but_not_at_once():
    ((check, times),) = bot_rounds("hard", 1, own=["zorbl"])
    assert check.progress == 100
    assert len(times) > 1
