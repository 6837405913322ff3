from random import Random

import pytest
from msgspec.structs import replace
from sqlmodel import select

from wordrace.language.sentence import Sentence
from wordrace.store import decks, editing, items, publishing, search
from wordrace.store.publishing import Cover, DeckChanged, NotStored, publish
from wordrace.store.shelves import from_stored, kind_of
from wordrace.store.tables import ItemRow

pytestmark = pytest.mark.anyio

FOOD = ["topic:food"]
WEEK = Cover("Week 1", "ann")


def sentence(number, rng=None):
    made = Sentence("en", f"We saw {number}.", ("we", "saw", str(number)))
    if rng:
        made.tiles = made.tiles[: rng.choice((2, 3, 3))]
        made.difficulty = rng.choice(("easy", "hard"))
        made.translations = {rng.choice(("de", "fr", "es")): ["…"]}
        made.topics = tuple(rng.sample(("food", "home", "work"), rng.randrange(3)))
    return made


def edited(deck, rng):
    deck = list(deck)
    for _ in range(rng.randint(1, 4)):
        place = rng.randrange(len(deck))
        match rng.choice(("add", "add", "change", "remove", "move")):
            case "add":
                deck.insert(rng.randint(0, len(deck)), sentence(rng.getrandbits(40), rng))
            case "change":
                deck[place] = replace(sentence(0, rng), text=deck[place].text)
            case "remove" if len(deck) > 1:
                del deck[place]
            case "move":
                deck.insert(rng.randrange(len(deck)), deck.pop(place))
    return deck


def by_text(sentences):
    return sorted(sentences, key=lambda own: own.text)


async def rows(database):
    async with database.reading() as session:
        return {
            (row.slot, row.position, row.content) for row in await session.exec(select(ItemRow))
        }


async def test_an_edited_deck_is_what_storing_it_anew_would_give(database):
    rng = Random(1)
    old = [sentence(number, rng) for number in range(8)]
    deck = await publish(database, WEEK, old)
    for _ in range(25):
        new = edited(old, rng)
        deck, old = await editing.apply(database, deck, editing.difference(old, new)), new

        assert await items.in_order(database, deck) == new
        for shelf in [*decks.shelves(deck), *decks.spare_shelves(deck)]:
            drawn = await items.draw(database, deck, [shelf], 99, rng)
            assert by_text(drawn) == by_text(own for own in new if kind_of(own) == shelf.kind)
            assert len(drawn) == shelf.count
        whole = search.Selection(deck, from_stored(deck.shelves))
        assert await search.page(database, whole, 0, 99) == (new, len(new))
        found = await search.draw(database, search.Selection(deck, whole.shelves, [FOOD]), 99, rng)
        assert by_text(found) == by_text(own for own in new if "food" in own.topics)

    anew = await publish(database, Cover("Anew", "ann"), old)
    for name in "size", "stored_bytes", "hint_languages":
        assert getattr(deck, name) == getattr(anew, name)
    assert decks.playable(deck) == decks.playable(anew)


async def test_a_correction_leaves_the_other_rows_as_they_are(database):
    old = [sentence(number) for number in range(100)]
    deck = await publish(database, WEEK, old)
    before = await rows(database)
    await editing.apply(database, deck, editing.difference(old, [sentence(-1), *old[1:]]))
    assert len(await rows(database) - before) <= 2  # the new one, and the one that filled the gap


async def test_sentences_inserted_at_one_place_for_ever_need_a_new_edition(database):
    old = [sentence(0), sentence(1)]
    deck = await publish(database, WEEK, old)
    for number in range(2, 60):
        new = [old[0], sentence(number), *old[1:]]
        if (changed := await editing.apply(database, deck, editing.difference(old, new))) is None:
            break
        deck, old = changed, new
    assert changed is None
    assert await items.in_order(database, deck) == old


async def test_neither_an_edit_nor_an_upload_overwrites_an_edit_that_it_has_not_seen(database):
    old = [sentence(0)]
    deck = await publish(database, WEEK, old)
    await editing.apply(database, deck, editing.difference(old, [sentence(1)]))
    with pytest.raises(DeckChanged):
        await editing.apply(database, deck, editing.difference(old, [sentence(2)]))
    with pytest.raises(DeckChanged):
        await publish(database, WEEK, [sentence(2)], replacing=deck)
    assert await items.in_order(database, deck) == [sentence(1)]


@pytest.mark.parametrize(
    ("limit", "code"),
    [("MAX_STORED_BYTES", "too_large"), ("MAX_UPLOADED_SENTENCES", "server_full")],
)
async def test_an_edit_past_a_limit_changes_nothing(database, monkeypatch, limit, code):
    old = [sentence(0)]
    deck = await publish(database, WEEK, old)
    monkeypatch.setattr(publishing, limit, 1)
    with pytest.raises(NotStored) as refusal:
        await editing.apply(database, deck, editing.difference(old, [*old, sentence(1)]))
    assert refusal.value.code == code
    assert await items.in_order(database, deck) == old


async def test_an_item_has_one_key_in_every_deck(database):
    own = Sentence("de", "Wir mögen Tee.", ("wir", "mögen", "Tee"))
    key = items.key_of(Sentence("de", "Wir mo\u0308gen Tee.", ()))
    for name, others in ("a", []), ("b", [sentence(1), replace(own, language="nl")]):
        deck = await publish(database, Cover(name), [*others, own])
        assert await items.with_keys(database, deck, [key]) == [own]
