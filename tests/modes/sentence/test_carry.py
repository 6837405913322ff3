from hypothesis import given
from hypothesis import strategies as st

from tests.modes.sentence.table import SHAPES, SWIM, Table, seated, seeds, sentences, some_of, spots

turns = st.permutations(SHAPES)


@given(sentences, seeds, turns, st.sampled_from(["en", "he"]), st.data())
def test_turning_keeps_the_order_and_the_bar(text, seed, turn, language, data):
    order = data.draw(some_of(text.split(), most=len(text.split()) - 1))
    table = seated(text, turn[0], seed=seed, language=language, decoys=["x"]).lay(order)
    before = table.check

    table.turn(turn[1])

    assert table.visible() == order
    assert table.check == before
    assert not table.overlaps()
    fresh = Table(table.puzzle, turn[1]).tiles
    assert all(tile == fresh[tile.id] for tile in table.tiles if tile.text not in order)


@given(sentences, seeds, turns)
def test_a_solved_board_stays_solved_as_of_the_same_drop(text, seed, turn):
    table = seated(text, turn[0], seed=seed).lay(text)
    table.turn(turn[1])
    assert table.check.solved_at == table.now


def test_separate_rows_stay_separate():
    table = seated(SWIM).lay("we want to").lay("swim learn", start=700, y=90)
    before = table.check.progress
    table.turn("tall")
    assert table.visible() == ["we", "want", "to", "swim", "learn"]
    assert table.check.progress == before


def test_a_tile_pushed_about_in_the_tray_stays_in_the_tray():
    table = seated("no no thanks", "tall").lay("no no").put("thanks", [(132, 560)])
    table.turn("wide")
    assert table.visible() == ["no", "no"]


def test_turning_does_not_finish_a_scattered_sentence():
    text = "a b c d e f"
    table = seated(text).put(text, [(220 * place, 0) for place in range(6)])
    table.turn("tall")
    assert not table.solved
    assert table.visible()[:5] == ["a", "b", "c", "d", "e"]


@given(sentences, seeds, turns, st.data())
def test_any_mess_is_carried_over_without_hiding_a_tile(text, seed, turn, data):
    table = seated(text, turn[0], seed=seed, decoys=["x", "y"])
    for tile in data.draw(some_of(table.round.tiles, most=len(table.round.tiles))):
        x, y = data.draw(spots)
        table.drag(tile, x * table.board.width / 1200, y, held=True)
    table.turn(turn[1])
    assert not table.overlaps()
    assert max(tile.y for tile in table.tiles) <= table.board.height - table.board.tile_height


@given(seeds, turns)
def test_turning_does_not_tell_a_decoy_from_a_word(seed, turn):
    def after_turning(lone):
        table = seated(SWIM, turn[0], seed=seed, decoys=["swam"]).put([lone], [(40, 12)])
        table.turn(turn[1])
        return [(tile.x, tile.y) for tile in table.tiles if tile.moved]

    assert after_turning("swam") == after_turning("swim") != []


def test_a_decoy_put_aside_does_not_spoil_a_solved_board():
    table = seated(SWIM, decoys=["swam"]).lay(SWIM).put("swam", [(12, 90)])
    table.turn("tall")
    assert table.solved


def test_turning_does_not_finish_a_sentence_whose_decoy_lies_below_it():
    text = "a b c d e f"
    table = seated(text, decoys=["x"]).put(text, [(220 * place, 0) for place in range(6)])
    table.put("x", [(0, 140)]).turn("tall")
    assert not table.solved


def test_a_word_that_was_built_on_where_it_lay_is_carried_too():
    table = seated("a b c d")
    (middle,) = table.pick("b")
    lowest = max(table.round.tiles, key=lambda tile: tile.y)
    table.puzzle.layouts["wide"].dealt[middle.id] = (500, lowest.y - 300)
    table = Table(table.puzzle).put("a c", [(420, lowest.y - 300), (580, lowest.y - 300)])
    table.turn("tall")
    assert table.visible() == ["a", "b", "c"]
