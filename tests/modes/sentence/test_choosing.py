from random import Random

import pytest
from msgspec.structs import replace

from tests.modes.sentence.board_player import BoardPlayer
from wordrace.language.sentence import Sentence
from wordrace.modes.interface import Source
from wordrace.modes.sentence import MODE
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import RoomSettings

HOME = Sentence("en", "We go home.", ("we", "go", "home"), decoys=("goes", "We"))


def own(*lines, **settings):
    return MODE.choose(Source(RoomSettings(**settings), own=lines), 10, Random(0))


def play(line, **settings):
    (item,) = own(line, **settings)
    return BoardPlayer(item.deal(RoomSettings(**settings), Random(0)))


def texts(player):
    return sorted(tile.text for tile in player.tiles)


def from_deck(sentences, count=10, seen=(), **settings):
    source = Source(RoomSettings(**settings), sentences=sentences, seen=seen)
    return [item.answer for item in MODE.choose(source, count, Random(0))]


def test_own_sentences_come_as_the_host_listed_them():
    items = own("Go home.", "We  swim now. ", " ", "Go home.")
    assert [item.answer for item in items] == ["Go home.", "We swim now.", "Go home."]


def test_own_sentences_may_list_other_orders():
    player = play("Ich bin jetzt am Flughafen. | Jetzt bin ich am Flughafen.", language="de")
    assert player.lay("ich bin jetzt am Flughafen").solved
    assert player.lay("jetzt bin ich am Flughafen").solved
    assert player.puzzle.solution(None).also[0].lower().startswith("jetzt bin ich am flughafen")


@pytest.mark.parametrize(
    ("line", "language", "culprit", "reason"),
    [
        ("Hello!", "en", "Hello!", "at least two words"),
        ("? !", "en", "? !", "at least two words"),
        ("No, no, no!", "en", "No, no, no!", "every order"),
        ("Come here | Here come", "en", "Come here", "every order"),
        ("We go home | We went home", "en", "We went home", "same words"),
        ("a b " * 20 + "c", "en", "a b " * 20 + "c", "too many"),
        ("ฉันรักคุณ", "th", "ฉันรักคุณ", "spaces"),
    ],
)
def test_an_unplayable_sentence_is_refused_by_name(line, language, culprit, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        own("This one is fine.", line, language=language)
    assert (refusal.value.code, refusal.value.detail) == ("unplayable", culprit)
    assert culprit in refusal.value.message


def test_a_sentence_of_more_than_14_words_plays_if_it_fits():
    line = "on a cold day in may we all sat by the fire and ate hot soup with good bread"
    assert play(line).lay(line).solved


def test_capital_and_full_stop_give_nothing_away_unless_asked_for():
    assert texts(play("Today I met Tom.")) == ["I", "Tom", "met", "today"]
    assert texts(play("Today I met Tom.", punctuation=True)) == ["I", "Today", "Tom.", "met"]


def test_twin_words_may_swap_whatever_their_punctuation():
    assert play("No means no.", punctuation=True).lay("no. means No").solved


@pytest.mark.parametrize("space", [" ", "\u00a0", "\u202f"])
def test_no_tile_is_only_punctuation(space):
    assert texts(play(f"Tu viens{space}?", language="fr")) == ["tu", "viens"]
    assert len(play(f"Tu viens{space}?", language="fr", punctuation=True).tiles) == 2
    assert len(play(f"Он{space}— мой друг.", language="ru").tiles) == 3


@pytest.mark.parametrize(("difficulty", "decoys"), [(None, []), ("easy", []), ("hard", ["goes"])])
def test_only_hard_adds_decoys_and_never_a_word_of_the_sentence(difficulty, decoys):
    puzzle = MODE.item(HOME).deal(RoomSettings(difficulty=difficulty), Random(0))
    assert texts(BoardPlayer(puzzle)) == sorted([*HOME.tiles, *decoys])


def test_a_deck_gives_only_what_is_playable_and_new():
    deck = [
        HOME,
        HOME,
        replace(HOME, text="Seen."),
        replace(HOME, text="Rude.", suits_school=False),
        Sentence("en", "Go on.", ("go", "on")),
        Sentence("en", "Ha, ha, ha!", ("ha", "ha", "ha")),
    ]
    assert from_deck(deck, seen={"Seen."}, school_filter=True) == ["We go home."]


def test_a_sample_is_played_in_its_own_order():
    deck = [replace(HOME, text=str(number)) for number in range(20)]
    assert from_deck(deck, 3) == ["0", "1", "2"]


def test_the_chosen_difficulty_comes_first():
    deck = [replace(HOME, text=str(number)) for number in range(20)]
    assert from_deck([*deck, replace(HOME, difficulty="easy")], 1, difficulty="easy") == [HOME.text]


def test_no_hint_is_in_the_language_being_played():
    translations = {"en": ["Home we go."], "de": ["Wir gehen heim.", "Wir fahren heim."], "fr": []}
    item = MODE.item(replace(HOME, translations=translations))
    assert item.translations == {"de": "Wir gehen heim."}
