from tests.modes.sentence.board_player import SWIM, seated


def blanks(player):
    return player.puzzle.glimpse(player.attempt, readable=False).tiles


def test_friends_see_the_words_where_they_are():
    player = seated(SWIM, "tall").lay("we want")
    round_ = player.puzzle.view(None, readable=True)
    glimpse = player.puzzle.glimpse(player.attempt, readable=True)
    assert [tile.text for tile in round_.tiles] == [tile.text for tile in player.tiles]
    assert glimpse.board == player.board
    assert glimpse.tiles == [(tile.id, tile.x, tile.y, tile.width) for tile in player.tiles]


def test_a_class_is_sent_no_tiles():
    assert seated(SWIM).puzzle.view(None, readable=False).tiles == []


def test_blanks_look_the_same_whichever_words_were_laid_and_wherever():
    one = seated("a bb ccc dddd", decoys=["x"]).lay("a bb")
    other = seated("eeeeeeeee f gg h", decoys=["y"], seed=5).lay("y eeeeeeeee", start=300, y=90)
    one.drag(*one.pick("ccc"), 500, 20, held=True)
    other.drag(*other.pick("h"), 77, 400, held=True)
    assert blanks(one) == blanks(other)
    assert len({width for *_, width in blanks(one)}) == 1
    assert {blank[0] for blank in blanks(one)}.isdisjoint(tile.id for tile in one.tiles)


def test_blanks_move_at_every_lift_and_drop():
    player = seated("a b c d")
    pictures = [blanks(player)]
    for place, tile in enumerate(player.pick("c a d")):
        for held in (True, False):
            player.drag(tile, 100 * place, 0, held=held)
            pictures.append(blanks(player))
    assert len(set(map(tuple, pictures))) == 7


def test_every_blank_of_the_longest_sentence_has_a_cell():
    text = " ".join(map(str, range(30)))
    player = seated(text, "tall").put(text, [(place, 0) for place in range(0, 15)] * 2)
    spots = {(x, y) for _, x, y, _ in blanks(player)}
    assert len(spots) == 30
    assert max(y for _, y in spots) <= 700 - player.board.tile_height
