from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.modes.sentence.board_player import SWIM, seated, seeds, sentences, shapes, spots
from wordrace.modes.sentence import MODE
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Answer, Drag, Guess, Shift


@pytest.mark.parametrize(
    "move",
    [
        Drag(1, 6, [(0, 0)], held=True),
        Drag(1, -1, [(0, 0)], held=False),
        Drag(1, 0, [(0, 0)], held=False, shifted=(Shift(1, 5, 5), Shift(99, 0, 0))),
        Answer(1, "swim"),
        Guess(1, "swims"),
    ],
)
def test_a_wrong_move_is_refused_and_changes_nothing(move):
    player = seated(SWIM)
    with pytest.raises(Refused) as refusal:
        player.puzzle.apply(player.attempt, move, 1)
    assert refusal.value.code == "wrong_move"
    assert player.attempt == player.puzzle.begin("wide")


def test_a_drop_is_clamped_to_the_board_and_moves_no_other_tile():
    player = seated(SWIM)
    tile, *others = player.round.tiles
    player.drag(tile, 1e300, -5)
    assert (player.tiles[0].x, player.tiles[0].y) == (1200 - tile.width, 0)
    assert player.tiles[1:] == others


def test_a_board_is_solved_as_of_its_last_drop_and_not_while_held():
    player = seated("a b c").put("a b", [(0, 0), (100, 0)])
    (last,) = player.pick("c")
    player.drag(last, 200, 0, held=True)
    assert not player.solved
    player.drag(last, 200, 0)
    assert (player.check.progress, player.check.solved_at) == (100, player.now)


def test_a_right_row_shows_99_while_one_of_its_tiles_is_held():
    player = seated("a b c").lay("a b c")
    player.drag(*player.pick("c"), 900, 300, held=True)
    assert (player.check.progress, player.solved) == (99, False)


def test_a_second_finger_still_holds_its_tile():
    player = seated("a b c")
    player.drag(*player.pick("a"), 0, 0, held=True)
    assert not player.put("b c", [(100, 0), (200, 0)]).solved


def test_a_tile_whose_drop_was_lost_is_let_go_by_a_later_drop():
    player = seated("a b c")
    player.drag(*player.pick("a"), 0, 0, held=True)
    player.now += 5
    assert player.put("b c", [(100, 0), (200, 0)]).check.solved_at == player.now


def test_dropping_out_lets_go_of_a_tile_where_it_is():
    player = seated("a b c").put("a b", [(0, 0), (100, 0)])
    player.drag(*player.pick("c"), 200, 0, held=True)
    player.turn("wide")
    assert player.check.solved_at == player.now


@given(sentences, seeds, shapes, st.data())
def test_the_graded_order_is_the_visible_order(text, seed, shape, data):
    player = seated(text, shape, seed=seed)
    order = text.split()
    places = st.integers(0, len(order) - 1)
    for old, new, stray, spot in data.draw(
        st.lists(st.tuples(places, places, places, spots), min_size=1, max_size=5)
    ):
        order.insert(new, order.pop(old))
        player.drag(player.round.tiles[stray], *spot)
        (part,) = player.lay(order).puzzle.parts(player.attempt)
        assert " ".join(player.visible()) == (text if part.right else part.given)


def fumble(player, moves):
    rng = Random(1)
    for _ in range(moves):
        spot = rng.uniform(-50, 1250), rng.uniform(-50, 750)
        player.drag(rng.choice(player.round.tiles), *spot, held=rng.random() < 0.3)
        if rng.random() < 0.2:
            player.lay(rng.sample(SWIM.split(), 6)).puzzle.check(player.attempt)
    return player


def test_no_tile_is_cloned_lost_or_stuck_after_200_fast_moves():
    player = fumble(seated(SWIM), 200)
    assert sorted(tile.text for tile in player.tiles) == sorted(SWIM.split())
    assert player.lay(SWIM).solved


def test_an_attempt_stays_small_and_survives_a_snapshot():
    player = fumble(seated(SWIM), 2000)
    stored = msgspec.json.encode(player.attempt)
    assert len(stored) < 2000
    assert msgspec.json.decode(stored, type=MODE.attempt) == player.attempt
    assert (
        msgspec.json.decode(msgspec.json.encode(player.puzzle), type=MODE.puzzle) == player.puzzle
    )


@pytest.mark.parametrize("shape", ["wide", "tall"])
def test_a_replay_ends_on_the_winning_board_however_long_the_way(shape):
    player = seated(SWIM).lay(SWIM)
    for _ in range(100):
        player.lay("we")
    player.turn(shape)
    replay = player.puzzle.solution(player.attempt).replay
    assert replay.board == player.board
    assert not any(tile.moved for tile in replay.tiles)
    assert {step.tile: (step.x, step.y) for step in replay.steps} == {
        tile.id: (tile.x, tile.y) for tile in player.tiles
    }


def test_hovering_with_a_tile_does_not_move_the_bar_but_dropping_it_does():
    player = seated("a b c d e").lay("a b c", step=100)
    before = player.check.progress
    (tile,) = player.pick("d")
    for x in (900, 312):
        player.drag(tile, x, 12, held=True)
        assert player.check.progress == before
    player.drag(tile, 312, 12)
    assert player.check.progress > before
