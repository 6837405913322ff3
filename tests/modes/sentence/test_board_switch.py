from hypothesis import given
from hypothesis import strategies as st

from tests.modes.sentence.board_player import (
    SHAPES,
    SWIM,
    BoardPlayer,
    seated,
    seeds,
    sentences,
    some_of,
    spots,
)

turns = st.permutations(SHAPES)


@given(sentences, seeds, turns, st.sampled_from(["en", "he"]), st.data())
def test_turning_keeps_the_order_and_the_bar(text, seed, turn, language, data):
    order = data.draw(some_of(text.split(), most=len(text.split()) - 1))
    player = seated(text, turn[0], seed=seed, language=language, decoys=["x"]).lay(order)
    before = player.check

    player.turn(turn[1])

    assert player.visible() == order
    assert player.check == before
    assert not player.overlaps()
    fresh = BoardPlayer(player.puzzle, turn[1]).tiles
    assert all(tile == fresh[tile.id] for tile in player.tiles if tile.text not in order)


@given(sentences, seeds, turns)
def test_a_solved_board_stays_solved_as_of_the_same_drop(text, seed, turn):
    player = seated(text, turn[0], seed=seed).lay(text)
    player.turn(turn[1])
    assert player.check.solved_at == player.now


def test_separate_rows_stay_separate():
    player = seated(SWIM).lay("we want to").lay("swim learn", start=700, y=90)
    before = player.check.progress
    player.turn("tall")
    assert player.visible() == ["we", "want", "to", "swim", "learn"]
    assert player.check.progress == before


def test_a_tile_pushed_about_in_the_tray_stays_in_the_tray():
    player = seated("no no thanks", "tall").lay("no no").put("thanks", [(132, 560)])
    player.turn("wide")
    assert player.visible() == ["no", "no"]


def test_turning_does_not_finish_a_scattered_sentence():
    text = "a b c d e f"
    player = seated(text).put(text, [(220 * place, 0) for place in range(6)])
    player.turn("tall")
    assert not player.solved
    assert player.visible()[:5] == ["a", "b", "c", "d", "e"]


@given(sentences, seeds, turns, st.data())
def test_any_mess_is_carried_over_without_hiding_a_tile(text, seed, turn, data):
    player = seated(text, turn[0], seed=seed, decoys=["x", "y"])
    for tile in data.draw(some_of(player.round.tiles, most=len(player.round.tiles))):
        x, y = data.draw(spots)
        player.drag(tile, x * player.board.width / 1200, y, held=True)
    player.turn(turn[1])
    assert not player.overlaps()
    assert max(tile.y for tile in player.tiles) <= player.board.height - player.board.tile_height


@given(seeds, turns)
def test_turning_does_not_tell_a_decoy_from_a_word(seed, turn):
    def after_turning(lone):
        player = seated(SWIM, turn[0], seed=seed, decoys=["swam"]).put([lone], [(40, 12)])
        player.turn(turn[1])
        return [(tile.x, tile.y) for tile in player.tiles if tile.moved]

    assert after_turning("swam") == after_turning("swim") != []


def test_a_decoy_put_aside_does_not_spoil_a_solved_board():
    player = seated(SWIM, decoys=["swam"]).lay(SWIM).put("swam", [(12, 90)])
    player.turn("tall")
    assert player.solved


def test_turning_does_not_finish_a_sentence_whose_decoy_lies_below_it():
    text = "a b c d e f"
    player = seated(text, decoys=["x"]).put(text, [(220 * place, 0) for place in range(6)])
    player.put("x", [(0, 140)]).turn("tall")
    assert not player.solved


def test_a_word_that_was_built_on_where_it_lay_is_carried_too():
    player = seated("a b c d")
    (middle,) = player.pick("b")
    lowest = max(player.round.tiles, key=lambda tile: tile.y)
    player.puzzle.layouts["wide"].dealt[middle.id] = (500, lowest.y - 300)
    player = BoardPlayer(player.puzzle).put("a c", [(420, lowest.y - 300), (580, lowest.y - 300)])
    player.turn("tall")
    assert player.visible() == ["a", "b", "c"]
