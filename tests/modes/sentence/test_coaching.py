import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.modes.sentence.board_player import SWIM, seated, seeds, shapes
from wordrace.modes.sentence.nearest import trace
from wordrace.protocol.errors import Refused

CINEMA = "ich gehe heute ins Kino"
FRONTED = "heute gehe ich ins Kino"


def cinema(laid, **where):
    return seated(CINEMA, also=[FRONTED], decoys=["gehst"]).lay(laid, **where)


def advice(player):
    shown, _ = player.puzzle.help(player.attempt)
    return player.tiles[shown.tile].text, shown.place


@pytest.mark.parametrize(
    ("laid", "needed"),
    [
        ("", ("ich", 1)),
        ("ich gehe", ("heute", 3)),
        ("heute", ("gehe", 2)),
        ("heute ich gehe ins Kino", ("gehe", 2)),
        ("gehe ich ins Kino", ("heute", 1)),
        ("ich gehst heute", ("gehe", 2)),
        (f"{CINEMA} gehst", ("gehst", None)),
    ],
)
def test_help_leads_to_the_right_order_nearest_to_what_is_laid(laid, needed):
    assert advice(cinema(laid)) == needed


def test_help_that_was_followed_is_not_contradicted():
    player = seated("a b c d e f", also=["d e f a b c"])
    assert advice(player) == ("a", 1)
    assert advice(player.lay("a d e f b c")) == ("b", 2)


def test_help_names_a_piece_that_lies_apart():
    assert advice(cinema("ich gehe heute").lay("ins Kino", start=900)) == ("ins", 4)


def test_a_board_that_is_right_needs_no_help():
    player = cinema(FRONTED)
    with pytest.raises(Refused, match="already"):
        advice(player)
    assert player.puzzle.parts(player.attempt)[0].helps == 0


@given(st.permutations([*SWIM.split(), "wants"]), st.integers(0, 7), seeds, shapes, st.booleans())
def test_following_help_solves_any_board_and_shows_no_tile_twice(words, count, seed, shape, rtl):
    language, also = "ar" if rtl else "en", ["to swim we want to learn"]
    player = seated(SWIM, shape, seed=seed, language=language, also=also, decoys=["wants"])
    layout = player.puzzle.layouts[shape]
    line = [tile.id for tile in player.pick(words[:count])]
    while True:
        for tile, spot in (dict(enumerate(layout.dealt)) | layout.tidy(line)).items():
            player.drag(player.round.tiles[tile], *spot)
        if player.solved:
            break
        shown, is_new = player.puzzle.help(player.attempt)
        assert is_new
        line = [tile for tile in line if tile != shown.tile]
        if shown.place:
            line.insert(shown.place - 1, shown.tile)


def test_a_comparison_tells_moved_missing_and_spare_words_apart():
    player = cinema("heute ich ins gehst gehe")
    compared = player.puzzle.comparison(player.attempt)
    assert compared.own == ["heute", "ich", "ins", "gehst", "gehe"]
    assert compared.nearest == FRONTED.split()
    assert (compared.sources, compared.moved) == ([0, 4, 1, 2, None], [1])


def test_a_cleared_board_is_compared_by_its_last_whole_order():
    player = cinema("Kino ich gehe heute ins")
    assert not player.solved
    for tile in player.round.tiles:
        player.drag(tile, tile.x, tile.y)
    assert player.puzzle.comparison(player.attempt).own[0] == "Kino"


@given(st.permutations([0, 1, 1, 3, 4, 0, -1]), st.integers(0, 7))
def test_each_laid_word_is_traced_once_and_those_that_stay_are_in_order(words, count):
    order, laid = (0, 1, 1, 3, 4, 0), words[:count]
    sources, moved = trace(order, laid)
    traced = {at: source for at, source in enumerate(sources) if source is not None}
    assert sorted(traced.values()) == [at for at, word in enumerate(laid) if word >= 0]
    assert all(order[at] == laid[source] for at, source in traced.items())
    staying = [source for at, source in traced.items() if at not in moved]
    assert staying == sorted(staying)
