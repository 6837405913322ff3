from random import Random

import pytest

from tests.modes.sentence.board_player import BoardPlayer
from wordrace.bot import Knowledge
from wordrace.modes.interface import Source
from wordrace.modes.sentence.choosing import choose, read_own
from wordrace.protocol.checks import Check
from wordrace.protocol.events import Claim
from wordrace.protocol.settings import RoomSettings

TENNIS = "{Los sábados} juego {al tenis}."


def item_of(line, language="es", checks=(), **settings):
    settings = RoomSettings(language=language, **settings)
    return choose(Source(settings, [line], own_checks=checks), 1, Random(0))[0], settings


def dealt(*given, **settings):
    item, settings = item_of(*given, **settings)
    return item.deal(settings, Random(0))


@pytest.mark.parametrize(
    ("line", "language", "tiles"),
    [
        (TENNIS, "es", ("los sábados", "juego", "al tenis")),
        ("{Je m'appelle} Léa.", "fr", ("je m'appelle", "Léa")),
        ("{Ja, gern}, sagt {der *Mann*}.", "de", ("ja gern", "sagt", "der Mann")),
        ("{أذهب إلى} المدرسة {كل يوم}.", "ar", ("أذهب إلى", "المدرسة", "كل يوم")),
        ("{私は毎日}学校に行きます。", "ja", ("私は毎日", "学校に", "行きます")),
        ("{私}{は}行きます。", "ja", ("私", "は", "行きます")),
    ],
)
def test_a_chunk_is_one_tile(line, language, tiles):
    puzzle = dealt(line, language)
    assert puzzle.sentence.tiles == tiles
    assert not set("{}*") & set(puzzle.sentence.text)
    player = BoardPlayer(puzzle, "tall")
    player.lay(tiles)
    assert player.solved


def test_orders_that_cut_a_chunk_drop_out():
    line = "Ich bin jetzt hier. | Jetzt bin ich hier. | Ich bin hier jetzt."
    assert len(dealt(line, "de").key.orders) >= 3
    solution = dealt(line.replace("Ich bin", "{Ich bin}", 1), "de").solution(None)
    assert solution.also == ["ich bin hier jetzt"]


def test_rules_derive_orders_of_chunks():
    puzzle = dealt("Wir spielen {am Montag} Fußball.", "de")
    assert "am Montag spielen wir Fußball" in puzzle.solution(None).also


def test_a_marked_chunk_shows_its_capital_or_its_stop():
    marks = dealt("{Los sábados} yo juego mucho {al tenis}.", marks="always").marks.values()
    assert sorted(mark.face for mark in marks) == ["Los sábados", "al tenis."]


def test_a_ruling_on_words_holds_for_chunks_unless_it_cuts_one():
    item, _ = item_of(TENNIS)
    lines = ("al tenis juego los sábados", "los juego sábados al tenis")
    orders = item.accepting([Claim(item.answer, line) for line in lines]).sentence.orders
    assert set(orders) - set(item.sentence.orders) == {("al tenis", "juego", "los sábados")}


def test_chunks_let_a_long_sentence_fit():
    words = [f"word{letter}{other}" for letter in "abcd" for other in "abcdefgh"]
    assert read_own(" ".join(words), "en").problem == "too_many_words"
    chunks = " ".join(f"{{{' '.join(words[at : at + 8])}}}" for at in range(0, 32, 8))
    assert len(dealt(chunks, "en").texts) == 4


def test_decoys_never_squeeze_a_long_chunk():
    long = "Am Wochenende fahre ich mit meiner ganzen Familie"
    puzzle = dealt(f"{{{long}}} {{und unserem kleinen Hund}} {{an das}} Meer.", "de", decoys=6)
    widths = dict(zip(map(str.lower, puzzle.texts), puzzle.layouts["tall"].widths, strict=True))
    assert widths[long.lower()] > 240


def test_a_program_that_knows_the_words_finds_the_chunks():
    knowledge = Knowledge([["Los", "sábados", "juego", "al", "tenis."]])
    tiles = ["al tenis", "al", "juego", "los sábados", "juegas"]
    assert knowledge.orders(tiles) == [["los sábados", "juego", "al tenis"]]


def test_a_slip_in_the_braces_is_named():
    assert read_own("{Todo en uno.}", "es").problem == "one_chunk"
    assert read_own("{Los sábados juego.", "es").doubt == "stray_brace"


def decoys_of(puzzle):
    return {text for tile, text in enumerate(puzzle.texts) if puzzle.key.is_decoy(tile)}


@pytest.mark.parametrize(("setting", "count"), [(None, 2), (0, 0), (1, 1), (4, 4)])
def test_a_teachers_decoys_come_first_and_the_setting_says_how_many(setting, count):
    written = ("Juego", "juegas", "al tenis", "al golf")
    check = Check("es", "Los sábados juego al tenis.", decoys=written)
    decoys = decoys_of(dealt(TENNIS, "es", [check], decoys=setting))
    assert len(decoys) == count
    assert {*("juegas", "al golf")[:count]} <= decoys
    assert not decoys & {"Juego", "al tenis"}


def test_an_own_list_has_no_decoys_on_hard_unless_asked():
    assert not decoys_of(dealt(TENNIS, difficulty="hard"))


def test_a_wrong_form_of_a_chunks_word_is_dealt_as_a_chunk():
    decoys = decoys_of(dealt("{Der Hund} {sieht mich}.", "de", decoys=2))
    assert [len(decoy.split()) for decoy in decoys] == [2, 2]
