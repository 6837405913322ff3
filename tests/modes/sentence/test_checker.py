from itertools import permutations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.modes.sentence.board_player import (
    SHAPES,
    SWIM,
    BoardPlayer,
    dealt,
    seated,
    seeds,
    sentences,
    shapes,
)

DECOYS = ("xx", "yyyyyy", "zzz")
spacings = st.sampled_from([{"step": 100}, {"step": 150}, {"gap": 10}, {"gap": 20}])
languages = st.sampled_from(["en", "ar"])


def between(least, most):
    return st.sampled_from((least, most)) | st.floats(least, most)


@given(sentences, seeds, languages, st.data())
def test_any_row_within_the_limits_is_solved(text, seed, language, data):
    player = seated(text, seed=seed, language=language, decoys=DECOYS)
    tiles = player.pick(text)
    longest_step = min(199.5, (1200 - max(tile.width for tile in tiles)) / len(tiles))
    steps = st.tuples(between(20.5, longest_step), between(-49.5, 49.5))
    start, y = 0, data.draw(between(0, 540))
    for tile in tiles:
        along, down = data.draw(steps)
        player.drag(tile, 1200 - start - tile.width if language == "ar" else start, y)
        start += along
        y = min(max(y + down, 0), 540)
    assert player.solved


@given(spacings, sentences, seeds, shapes, languages, st.floats(0, 1))
def test_wrapped_rows_win_anywhere_even_on_decoys(spacing, text, seed, shape, language, down):
    player = seated(text, shape, seed=seed, language=language, decoys=DECOYS)
    pitch = player.board.tile_height + 10
    player.lay(text, y=0, pitch=pitch, **spacing)
    lowest = player.board.height - player.board.tile_height
    depth = max(tile.y for tile in player.tiles if tile.text not in DECOYS)
    assume(depth < lowest)
    assert player.solved
    assert player.lay(text, y=down * (lowest - depth), pitch=pitch, **spacing).solved


@given(seeds, shapes)
def test_a_sentence_may_start_from_where_its_first_word_was_dealt(seed, shape):
    player = seated("we swim now", shape, seed=seed, decoys=DECOYS)
    (first,) = player.pick("we")
    pitch = player.board.tile_height + 10
    assume(first.y + pitch + player.board.tile_height <= player.board.height)
    player.lay("swim now", start=first.x + 100, y=first.y, step=100, pitch=pitch)
    assert not player.tiles[first.id].moved
    assert player.solved


@pytest.mark.parametrize(
    ("spot", "solved"),
    [
        ((521, 0), True),
        ((520, 0), False),
        ((699, 49), True),
        ((700, 0), False),
        ((600, 50), False),
        ((0, 120), True),
        ((0, 121), False),
        ((559, 60), True),
        ((560, 60), False),
        ((0, 10), False),
    ],
)
def test_the_limits_of_a_neighbour_and_of_a_wrap(spot, solved):
    assert seated("a b c").put("a b c", [(400, 0), (500, 0), spot]).solved == solved


@pytest.mark.parametrize(("gap", "solved"), [(79, True), (80, False)])
def test_a_wide_tile_reaches_past_its_end(gap, solved):
    text = "die Geschwindigkeitsbegrenzung gilt"
    _, wide, _ = (player := seated(text)).pick(text)
    assert player.put(text, [(0, 0), (100, 0), (100 + wide.width + gap, 0)]).solved == solved


def test_a_near_tie_goes_to_the_tile_that_is_level():
    spots = [(0, 10), (100, 10), (200, 0), (0, 70), (98, 58), (200, 70)]
    assert seated("a b c d e f").put("a b c d e f", spots).solved


def test_a_pile_is_not_a_sentence():
    assert not seated("a b c").put("a b c", [(0, 0), (1, 1), (2, 2)]).solved


def test_a_sentence_may_wrap_after_every_word():
    assert seated(SWIM).put(SWIM, [(500, 70 * row) for row in range(6)]).solved


@pytest.mark.parametrize("shape", SHAPES)
def test_of_all_orders_only_the_accepted_ones_win(shape):
    answers = ["ich bin jetzt am Flughafen", "jetzt bin ich am Flughafen"]
    player = seated(answers[0], shape, also=answers[1:])
    orders = map(" ".join, permutations(answers[0].split()))
    assert [order for order in orders if player.lay(order).check.progress == 100] == answers


def test_repeated_words_may_swap():
    player = seated(SWIM).lay(SWIM)
    first, second = (tile for tile in player.tiles if tile.text == "to")
    player.drag(first, second.x, second.y, shifted=[(second, (first.x, first.y))])
    assert player.solved


@pytest.mark.parametrize("language", ["ar", "he"])
def test_right_to_left_is_built_from_the_right(language):
    player = seated("a b c", language=language)
    assert player.round.direction == "rtl"
    assert not player.put("a b c", [(0, 0), (100, 0), (200, 0)]).solved
    assert player.put("a b c", [(200, 0), (100, 0), (0, 0)]).solved


def test_a_decoy_spoils_the_row_until_it_is_put_aside():
    player = seated("a b c", decoys=["x"]).lay("a b c x")
    assert not player.solved
    assert player.put("x", [(1000, 0)]).solved


@given(sentences, seeds, shapes, st.data())
def test_one_misplaced_tile_scores_above_a_reversed_row(text, seed, shape, data):
    puzzle = dealt(text, seed=seed)
    order = text.split()
    reversed_row = BoardPlayer(puzzle, shape).lay(order[::-1]).check.progress
    old, new = data.draw(st.permutations(range(len(order))))[:2]

    strayed = BoardPlayer(puzzle, shape).lay(order).put([order[old]], [(2000, 2000)])
    order.insert(new, order.pop(old))
    assert reversed_row < BoardPlayer(puzzle, shape).lay(order).check.progress < 100
    assert reversed_row < strayed.check.progress


@given(sentences, seeds, shapes)
def test_the_bar_rises_with_every_right_word(text, seed, shape):
    player = seated(text, shape, seed=seed, decoys=DECOYS)
    order = text.split()
    bars = [player.lay(order[:count]).check.progress for count in range(2, len(order))]
    assert bars == sorted(set(bars))
    assert bars[0] > 0


@given(seeds)
def test_unmoved_tiles_under_a_row_take_nothing_from_it(seed):
    puzzle = dealt(SWIM, seed=seed)
    (last,) = BoardPlayer(puzzle).pick("swim")
    clear = BoardPlayer(puzzle).lay("we want to").check.progress
    covering = BoardPlayer(puzzle).lay("we want to", start=min(max(last.x - 130, 0), 800), y=last.y)
    assert covering.check.progress >= clear


def test_a_tile_put_back_where_it_was_dealt_earns_nothing():
    player = seated(SWIM).lay(SWIM)
    for tile in player.round.tiles:
        player.drag(tile, tile.x, tile.y)
    assert (player.check.progress, player.check.activity) == (0, 0)


def test_activity_is_blind_to_order():
    right, wrong = seated("a b c d").lay("a b c"), seated("a b c d").lay("d b a")
    assert 0 < right.check.activity == wrong.check.activity
    assert right.lay("a b c d").check.activity < 100
