from itertools import pairwise
from random import Random
from statistics import median

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.modes.sentence.table import seated, seeds, shapes

STRENGTHS = ("hard", "medium", "easy")
TEXT = "my sister wants to learn to swim"


def bars_until_solved(table, strength, seed):
    """One for each tick."""
    rng = Random(seed)
    bars = [0]
    while bars[-1] < 100 and len(bars) < 600:
        at = len(bars) / 2
        if move := table.puzzle.imitate(table.attempt, strength, at, rng):
            table.puzzle.apply(table.attempt, move, at)
        bars.append(table.check.progress if move else bars[-1])
    return bars


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(["a", "bb", "ccc", "dddddddddd", "e", "f"]), min_size=1, max_size=13),
    seeds,
    shapes,
    st.sampled_from(STRENGTHS),
    st.sampled_from(["en", "ar"]),
)
def test_a_bot_always_finishes(words, seed, shape, strength, language):
    text = " ".join([*words, "end"])
    table = seated(text, shape, seed=seed, language=language, decoys=["x", "y"])
    bars_until_solved(table, strength, seed)
    assert table.solved


def test_weaker_bots_are_slower_and_go_wrong_more_often():
    seconds, setbacks = [], []
    for strength in STRENGTHS:
        runs = [bars_until_solved(seated(TEXT, seed=seed), strength, seed) for seed in range(40)]
        seconds.append(median(len(bars) / 2 for bars in runs))
        setbacks.append(sum(after < before for bars in runs for before, after in pairwise(bars)))
    assert 8 < seconds[0] < 16 < seconds[1] < 28 < seconds[2] < 60
    assert 0 < setbacks[0] < setbacks[1] < setbacks[2]
