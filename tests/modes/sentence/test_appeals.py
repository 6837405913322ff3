from itertools import islice, permutations

from tests.modes.sentence.table import Table, dealt, seated
from wordrace.game.mode import Part
from wordrace.protocol.events import Claim

TEXT = "ich bin jetzt hier"
OTHER = "jetzt bin ich hier"


def tried(table, *orders):
    for order in orders:
        table.lay(order).puzzle.check(table.attempt)
    return table


def claims(table):
    return [claim.text for claim in table.puzzle.claims(table.attempt)]


def test_a_wrong_order_is_reported_even_after_the_right_one():
    table = tried(seated(TEXT), OTHER, TEXT)
    assert table.puzzle.parts(table.attempt) == [Part(TEXT, right=True, given=OTHER)]


def test_an_unfinished_order_is_neither_reported_nor_claimed():
    table = tried(seated(TEXT), "jetzt bin ich")
    assert table.puzzle.parts(table.attempt) == [Part(TEXT, right=False)]
    assert claims(table) == []


def test_an_order_with_a_decoy_is_reported_but_cannot_be_claimed():
    table = tried(seated(TEXT, decoys=["bist"]), "ich bist jetzt hier")
    assert table.puzzle.parts(table.attempt)[0].given == "ich bist jetzt hier"
    assert claims(table) == []


def test_claims_are_the_latest_few_orders():
    orders = list(map(" ".join, islice(permutations(TEXT.split()), 1, 13)))
    assert claims(tried(seated(TEXT), *orders)) == orders[:-5:-1]


def test_accepting_credits_all_who_had_the_order_as_of_when_they_first_had_it():
    puzzle = dealt(TEXT)
    kept = tried(Table(puzzle), "hier bin ich jetzt", OTHER)
    moved_on = tried(Table(puzzle, "tall"), OTHER, "bin ich jetzt hier", OTHER, TEXT)
    never = tried(Table(puzzle), "hier bin ich jetzt")
    tables = [kept, moved_on, never]

    puzzle.accept(Claim(TEXT, OTHER), (table.attempt for table in tables))

    assert [table.check.solved_at for table in tables] == [2.0, 1.0, None]
    assert puzzle.solution(None).also == [OTHER]
    assert claims(kept) == ["hier bin ich jetzt"]
    assert puzzle.parts(moved_on.attempt) == [Part(TEXT, right=True, given="bin ich jetzt hier")]


def test_a_claim_is_spelt_as_the_language_is_written():
    table = tried(seated("我 今天 很 忙", language="zh"), "今天 我 很 忙")
    assert claims(table) == ["今天我很忙"]
