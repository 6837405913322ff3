from copy import deepcopy
from itertools import islice, permutations
from random import Random

import pytest

from tests.modes.sentence.board_player import BoardPlayer, dealt, seated
from wordrace.game.mode import Part
from wordrace.language.sentence import Sentence
from wordrace.modes.sentence.item import SentenceItem
from wordrace.protocol.events import Claim
from wordrace.protocol.settings import RoomSettings

TEXT = "ich bin jetzt hier"
OTHER = "jetzt bin ich hier"


def tried(player, *orders):
    for order in orders:
        player.lay(order).puzzle.check(player.attempt)
    return player


def claims(player):
    return [claim.text for claim in player.puzzle.claims(player.attempt)]


def test_a_wrong_order_is_reported_even_after_the_right_one():
    player = tried(seated(TEXT), OTHER, TEXT)
    assert player.puzzle.parts(player.attempt) == [Part(TEXT, True, OTHER, at=2, moves=8)]


def test_an_unfinished_order_is_neither_reported_nor_claimed():
    player = tried(seated(TEXT), "jetzt bin ich")
    assert player.puzzle.parts(player.attempt) == [Part(TEXT, right=False, moves=3)]
    assert claims(player) == []


def test_an_order_with_a_decoy_is_reported_but_cannot_be_claimed():
    player = tried(seated(TEXT, decoys=["bist"]), "ich bist jetzt hier")
    assert player.puzzle.parts(player.attempt)[0].given == "ich bist jetzt hier"
    assert claims(player) == []


def test_claims_are_the_latest_few_orders():
    orders = list(map(" ".join, islice(permutations(TEXT.split()), 1, 13)))
    assert claims(tried(seated(TEXT), *orders)) == orders[:-9:-1]


def test_accepting_credits_all_who_had_the_order_as_of_when_they_first_had_it():
    puzzle = dealt(TEXT)
    kept = tried(BoardPlayer(puzzle), "hier bin ich jetzt", OTHER)
    moved_on = tried(BoardPlayer(puzzle, "tall"), OTHER, "bin ich jetzt hier", OTHER, TEXT)
    never = tried(BoardPlayer(puzzle), "hier bin ich jetzt")
    tables = [kept, moved_on, never]

    puzzle.accept(Claim(TEXT, OTHER), (player.attempt for player in tables))

    assert [player.check.solved_at for player in tables] == [2.0, 1.0, None]
    assert puzzle.solution(None).also == [OTHER]
    assert claims(kept) == ["hier bin ich jetzt"]
    assert puzzle.parts(moved_on.attempt) == [
        Part(TEXT, right=True, given="bin ich jetzt hier", at=1, moves=16)
    ]


def test_a_claim_is_spelt_as_the_language_is_written():
    player = tried(seated("我 今天 很 忙", language="zh"), "今天 我 很 忙")
    assert claims(player) == ["今天我很忙"]


def test_retracting_undoes_one_acceptance_and_leaves_the_others():
    puzzle = dealt(TEXT)
    one, both = (
        tried(BoardPlayer(puzzle), OTHER),
        tried(BoardPlayer(puzzle), OTHER, "hier bin ich jetzt"),
    )
    attempts = [one.attempt, both.attempt]
    puzzle.accept(Claim(TEXT, "hier bin ich jetzt"), attempts)
    before = deepcopy((puzzle, attempts))

    puzzle.accept(Claim(TEXT, OTHER), attempts)
    assert one.solved
    puzzle.retract(Claim(TEXT, OTHER), attempts)

    assert (puzzle, attempts) == before


def test_an_order_of_the_decks_own_is_no_news():
    assert not dealt(TEXT, also=[OTHER]).accept(Claim(TEXT, OTHER), [])


def test_an_order_under_appeal_is_not_forgotten_however_long_its_player_tries_on():
    player = tried(seated(TEXT), OTHER)
    player.puzzle.keep(Claim(TEXT, OTHER), [player.attempt])
    tried(player, *map(" ".join, islice(permutations(TEXT.split()), 1, 13)))
    assert OTHER in claims(player)


def test_a_declined_order_goes_if_a_rule_derived_it_and_stays_if_the_deck_lists_it():
    listed, derived = tuple(OTHER.split()), ("hier", "bin", "ich", "jetzt")
    item = SentenceItem(Sentence("de", TEXT, tuple(TEXT.split()), (listed, derived)), derived=1)
    declined = [Claim(TEXT, " ".join(order)) for order in (listed, derived)]
    assert item.declining(declined).sentence.orders == (listed,)


def test_other_orders_are_written_as_sentences():
    sentence = Sentence("de", "Ich bin jetzt hier.", tuple(TEXT.split()), (tuple(OTHER.split()),))
    puzzle = SentenceItem(sentence).deal(RoomSettings(), Random(0))
    assert puzzle.solution(None).also_written == ["Jetzt bin ich hier."]


@pytest.mark.parametrize(
    ("language", "text", "claimed"),
    [("en", "a ab b c", "ab a b c"), ("zh", "我 今天 很 忙", "今天我很忙")],
)
def test_an_item_remembers_the_orders_accepted_for_it(language, text, claimed):
    item = SentenceItem(Sentence(language, text, tuple(text.split())))
    assert item.accepting([Claim("another", claimed), Claim(text, "other words")]) is item
    puzzle = item.accepting([Claim(text, claimed)]).deal(RoomSettings(), Random(0))
    assert puzzle.solution(None).also == [claimed]


def test_an_item_never_becomes_right_in_every_order():
    item = SentenceItem(Sentence("en", "come here", ("come", "here")))
    assert item.accepting([Claim("come here", "here come")]) is item


def test_tatoebas_licence_comes_with_its_credit():
    def licence(credit):
        sentence = Sentence("de", TEXT, tuple(TEXT.split()), credit=credit)
        return SentenceItem(sentence).deal(RoomSettings(), Random(0)).solution(None).licence

    assert licence("Tatoeba #7 (anna)").name == "CC BY 2.0 FR"
    assert licence("Our textbook") is None
