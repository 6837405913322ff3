from random import Random
from statistics import median

from hypothesis import given
from hypothesis import strategies as st

from tests.modes.sentence.board_player import seated, seeds, shapes

STRENGTHS = ("hard", "medium", "easy")
TEXT = "my sister wants to learn to swim"


def play(player, strength, seed):
    """The seconds that it takes, and how many drops leave a row that starts no answer."""
    rng = Random(seed)
    at, slips = 0, 0
    while at < 300:
        at += 0.5
        if move := player.puzzle.imitate(player.attempt, strength, at, rng):
            player.puzzle.apply(player.attempt, move, at)
            laid = player.visible()
            slips += not move.held and laid != player.puzzle.sentence.text.split()[: len(laid)]
            if player.solved:
                break
    return at, slips


@given(
    st.lists(st.sampled_from(["a", "bb", "ccc", "dddddddddd", "e", "f"]), min_size=1, max_size=13),
    seeds,
    shapes,
    st.sampled_from(STRENGTHS),
    st.sampled_from(["en", "ar"]),
)
def test_a_bot_always_finishes(words, seed, shape, strength, language):
    text = " ".join([*words, "end"])
    player = seated(text, shape, seed=seed, language=language, decoys=["x", "y"])
    play(player, strength, seed)
    assert player.solved


def test_weaker_bots_are_slower_and_go_wrong_more_often():
    seconds, mistakes = [], []
    for strength in STRENGTHS:
        runs = [play(seated(TEXT, seed=seed), strength, seed) for seed in range(40)]
        seconds.append(median(at for at, _ in runs))
        mistakes.append(sum(slips for _, slips in runs))
    assert 8 < seconds[0] < 16 < seconds[1] < 28 < seconds[2] < 60
    assert 0 < mistakes[0] < mistakes[1] < mistakes[2]
