import gzip
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.json import Decoder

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
from wordrace.decks.starter import ANALYSED
from wordrace.language.sentence import Sentence
from wordrace.modes.sentence.item import SentenceItem
from wordrace.protocol.settings import RoomSettings

LONG_WORDS = " ".join(f"Geschwindigkeitsbegrenzung{letter}" for letter in "abcdefghijklmn")
LONG_WORD = "Bundesausbildungsförderungsgesetz"
PHONE_PX = 430  # the height left for a board between a browser's bars
DECOYS = ("Krankenversicherung", "Sehenswürdigkeiten", "Entschuldigung")


def assert_fair(player):
    board = player.board
    assert player.check.progress == 0
    assert not player.overlaps()
    for tile in player.tiles:
        assert 0 <= tile.x <= board.width - tile.width
        assert player.round.tray_top <= tile.y <= player.round.tray_bottom - board.tile_height
        assert player.round.tray_bottom <= board.height
        assert min(tile.width, board.tile_height) >= 56


@given(sentences, seeds, shapes)
def test_a_deal_lies_in_the_tray_without_overlap_and_shows_nothing(text, seed, shape):
    assert_fair(seated(text, shape, seed=seed, decoys=DECOYS[: seed % 4]))


@given(sentences, seeds, shapes, st.data())
def test_the_tiles_can_be_tapped_together_above_the_tray_in_any_order(text, seed, shape, data):
    player = seated(text, shape, seed=seed, decoys=DECOYS)
    player.lay(data.draw(st.permutations([*text.split(), *DECOYS])))
    assert max(tile.y for tile in player.tiles) + player.board.tile_height <= player.round.tray_top


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "text", [LONG_WORDS, f"das {'x' * 40} gilt", "私は 毎朝 コーヒーを 飲みます"]
)
def test_long_words_fit_both_boards(text, shape):
    player = seated(text, shape, decoys=DECOYS)
    assert_fair(player)
    assert (player.board.width, player.board.height) in [(1200, 600), (400, 700), (400, 787)]
    assert player.lay(text).solved


def test_a_tile_is_as_wide_as_its_letters_are():
    words = "图书馆的书 mummy nanny titil"
    widths = [tile.width for tile in seated(words).pick(words)]
    assert widths == sorted(set(widths), reverse=True)


def test_one_long_word_does_not_shrink_the_others():
    plain, long = (seated(f"das {noun} gilt heute", "tall") for noun in ("Gesetz", LONG_WORD))
    for word in ("das", "gilt", "heute"):
        assert long.pick(word)[0].width == plain.pick(word)[0].width


def test_the_starter_decks_sentences_leave_a_phone_its_tile_height():
    sentences = Decoder(Sentence).decode_lines(gzip.decompress(ANALYSED.read_bytes()))
    settings = RoomSettings(marks="always")
    for sentence in Random(0).sample([s for s in sentences if s.playable], 500):
        layout = SentenceItem(sentence).deal(settings, Random(0)).layouts["tall"]
        assert layout.frame.board.tile_height * PHONE_PX / layout.tray_bottom >= 44, sentence.text


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("text", ["go home", "no no no yes"])
def test_no_deal_is_a_nudge_from_solved_by_chance(text, shape):
    for seed in range(200):
        player = seated(text, shape, seed=seed)
        tile = player.round.tiles[0]
        player.drag(tile, tile.x + 0.001, tile.y + 0.001, held=True)
        assert player.check.progress < 99


def test_everyone_with_one_shape_gets_one_deal():
    puzzle = dealt(SWIM)
    BoardPlayer(puzzle, "tall").lay(SWIM)
    assert BoardPlayer(puzzle, "tall").round == seated(SWIM, "tall").round
    assert BoardPlayer(puzzle, "tall").round != seated(SWIM, "tall", seed=1).round


def test_neither_id_nor_place_tells_which_word_is_first():
    ids, ranks = Counter(), Counter()
    for seed in range(600):
        player = seated("aa bb cc dd", seed=seed)
        (first,) = player.pick("aa")
        ids[first.id] += 1
        ranks[sum(tile.y < first.y for tile in player.round.tiles)] += 1
    for counts in (ids, ranks):
        assert all(110 < counts[place] < 190 for place in range(4))


@given(sentences, shapes)
def test_a_board_measures_the_same_for_any_order_of_its_words(text, shape):
    one, other = seated(text, shape), seated(" ".join(sorted(text.split())), shape)
    assert (one.board, one.round.tray_top) == (other.board, other.round.tray_top)


@pytest.mark.parametrize(
    ("text", "laid"), [("ikh hob dikh lib", "ltr"), ("איך האב דיך ליב", "rtl")]
)
def test_a_board_runs_as_the_sentences_script_does(text, laid):
    puzzle = SentenceItem(Sentence("yi", text, tuple(text.split()))).deal(RoomSettings(), Random(0))
    assert puzzle.view(None, readable=True).direction == laid
