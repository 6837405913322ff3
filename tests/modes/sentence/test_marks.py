from random import Random

import pytest

from tests.modes.sentence.board_player import BoardPlayer
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import plain_tiles
from wordrace.modes.sentence.item import SentenceItem
from wordrace.protocol.settings import RoomSettings

BOTH = ("first", "last")


def dealt(text, language="de", ends=BOTH, decoys=(), **settings):
    sentence = Sentence(language, text, plain_tiles(text, language), ends=ends, decoys=decoys)
    return SentenceItem(sentence).deal(RoomSettings(**settings), Random(1))


def marks(puzzle):
    tiles = puzzle.view(None, readable=True).tiles
    assert all((tile.end is None) == (tile.face is None) for tile in tiles)
    return sorted((tile.end, tile.text, tile.face) for tile in tiles if tile.end)


@pytest.mark.parametrize(
    ("language", "text", "first", "last"),
    [
        ("de", "Heute gehe ich ins Kino.", "Heute", "Kino."),
        ("de", "Ja, das sagt er oft!", "Ja", "oft!"),
        ("en", 'The man said "go home."', "The", "home."),
        ("en", "We live in the U.S.", "We", "U.S."),
        ("es", "¿Dónde está la estación?", "¿Dónde", "estación?"),
        ("es", "Y tú, ¿qué haces hoy?", "Y", "hoy?"),
        ("fr", "Où est la gare ?", "Où", "gare ?"),
        ("tr", "İyi bir gün geçirdim.", "İyi", "geçirdim."),
        ("ar", "هل أنت في البيت؟", "هل", "البيت؟"),
        ("ja", "私は 毎日 学校に 行きます。", "私は", "行きます。"),
        ("de", "wir sind schon da", "wir", "da"),
    ],
)
def test_marked_tiles_read_as_on_a_worksheet_and_keep_their_text(language, text, first, last):
    tiles = plain_tiles(text, language)
    assert marks(dealt(text, language)) == [("first", tiles[0], first), ("last", tiles[-1], last)]


@pytest.mark.parametrize(
    ("setting", "ends", "shown"),
    [("auto", ("last",), ["last"]), ("auto", (), []), ("always", (), [*BOTH]), ("never", BOTH, [])],
)
def test_the_host_may_overrule_a_sentences_marks(setting, ends, shown):
    puzzle = dealt("Heute gehe ich ins Kino.", ends=ends, marks=setting)
    assert [end for end, *_ in marks(puzzle)] == shown


def test_always_leaves_something_to_solve():
    assert len(marks(dealt("Wir sind da.", marks="always"))) == 1
    assert marks(dealt("Komm her!", marks="always")) == []


def test_tiles_that_keep_their_punctuation_get_no_second_stop():
    assert marks(dealt("Heute gehe ich ins Kino.", punctuation=True)) == [
        ("first", "Heute", "Heute"),
        ("last", "Kino.", "Kino."),
    ]


def test_one_twin_is_marked_and_either_wins():
    puzzle = dealt("Die Katze sieht die Maus.", decoys=("der",), difficulty="hard")
    assert marks(puzzle) == [("first", "die", "Die"), ("last", "Maus", "Maus.")]
    for twins_swapped in (False, True):
        player = BoardPlayer(puzzle)
        player.round.tiles.sort(key=lambda tile, way=twins_swapped: (tile.end == "first") == way)
        assert player.lay("die Katze sieht die Maus").solved


def test_a_marked_tile_is_wider_and_stays_marked_in_the_replay():
    marked, plain = (BoardPlayer(dealt("Wir sind schon hier.", ends=ends)) for ends in (BOTH, ()))
    assert marked.pick("hier")[0].width > plain.pick("hier")[0].width
    replay = marked.puzzle.solution(marked.lay("wir sind schon hier").attempt).replay
    assert {tile.face for tile in replay.tiles} == {"Wir", "hier.", None}
