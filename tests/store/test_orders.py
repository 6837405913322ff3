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


async def test_an_order_is_forgotten_when_its_ruling_is_undone(database):
    order = AcceptedOrder("de", GERMAN.text, "in Berlin bin ich")
    undone = AcceptedOrder("de", GERMAN.text, "in Berlin bin ich", undone=True)
    assert await orders_after(database, "teacher", order, undone) == [(), ()]


async def test_an_upload_that_began_before_an_order_cannot_wipe_it_out(database):
    cover = publishing.Cover("week", "teacher")
    deck = await publishing.publish(database, cover, [GERMAN])
    order = AcceptedOrder("de", GERMAN.text, "in Berlin bin ich")
    await orders.remember(database, deck.id, "teacher", order)
    with pytest.raises(publishing.DeckChanged):
        await publishing.publish(database, cover, [GERMAN, JAPANESE], replacing=deck)
