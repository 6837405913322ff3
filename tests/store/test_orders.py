import pytest

from wordrace.game.effects import AcceptedOrder
from wordrace.language.sentence import Sentence
from wordrace.store import decks, orders, publishing

pytestmark = pytest.mark.anyio

GERMAN = Sentence("de", "Ich bin in Berlin.", ("ich", "bin", "in", "Berlin"))
JAPANESE = Sentence("ja", "私は今日は行く。", ("私は", "今日は", "行く"))


async def orders_after(database, owner, *accepted):
    deck = await publishing.publish(database, publishing.Cover("week", owner), [GERMAN, JAPANESE])
    for order in accepted:
        await orders.remember(database, deck.id, "teacher", order)
    return [sentence.orders for sentence in await decks.sentences(database, deck)]


async def test_a_teachers_deck_remembers_an_order_once_in_any_script(database):
    german = AcceptedOrder("de", GERMAN.text, "in Berlin bin ich")
    japanese = AcceptedOrder("ja", JAPANESE.text, "今日は私は行く")
    assert await orders_after(database, "teacher", german, japanese, german) == [
        (("in", "Berlin", "bin", "ich"),),
        (("今日は", "私は", "行く"),),
    ]


@pytest.mark.parametrize("owner", [decks.EVERYONE, "another teacher"])
async def test_a_deck_that_others_play_never_changes(database, owner):
    order = AcceptedOrder("de", GERMAN.text, "in Berlin bin ich")
    assert await orders_after(database, owner, order) == [(), ()]
