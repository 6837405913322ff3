import time
from random import Random

import pytest
from sqlalchemy import func
from sqlmodel import select

from wordrace.language.sentence import Sentence
from wordrace.store import decks, items, publishing
from wordrace.store.publishing import Cover, DeckChanged, NameTaken, NotStored, publish
from wordrace.store.tables import ItemRow

pytestmark = pytest.mark.anyio

WEEK = Cover("Week 1", "ann")


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(publishing, "BATCH_ROWS", 4)
    monkeypatch.setattr(publishing, "BREATH_SECONDS", 0)


def lesson(count):
    return [
        Sentence(["en", "de"][n % 2], f"We saw {n}.", ("we", "saw", str(n))) for n in range(count)
    ]


async def rows_kept(database):
    async with database.reading() as session:
        return (await session.exec(select(func.count()).select_from(ItemRow))).one()


async def test_a_deck_reads_back_as_written_and_draws_only_from_the_shelves_asked(database):
    written = [Sentence("en", "Go.", ("go",)), *lesson(10)]
    deck = await publish(database, WEEK, written)
    assert await items.in_order(database, deck) == written
    english = [shelf for shelf in decks.shelves(deck) if shelf.language == "en"]
    drawn = await items.draw(database, deck, english, 100, Random(1))
    assert sorted(drawn, key=lambda sentence: sentence.text) == lesson(10)[::2]


async def test_a_teachers_deck_is_theirs_alone_and_a_shared_one_nobodys(database):
    own = await publish(database, WEEK, lesson(2))
    shared = await publish(database, Cover("Shared"), lesson(2))
    assert [deck.name for deck in await decks.visible_to(database, "bo")] == ["Shared"]
    assert await decks.owned(database, own.id, "ann")
    assert not await decks.owned(database, own.id, "bo")
    assert not await decks.owned(database, shared.id, "ann")


async def test_an_interrupted_edition_is_never_seen_and_is_cleared_later(database):
    first = await publish(database, WEEK, lesson(3))

    def fail(_stored):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        await publish(database, WEEK, lesson(10), replacing=first, on_stored=fail)
    assert await items.in_order(database, await decks.find(database, "Week 1", "ann")) == lesson(3)
    await publishing.remove_abandoned(database, lambda age: time.time() - age)
    assert await rows_kept(database) == 7
    await publishing.remove_abandoned(database, lambda age: time.time() + 20 * 60 - age)
    assert await rows_kept(database) == 3


async def test_a_new_edition_keeps_the_id_and_a_change_to_the_old_one_is_refused(database):
    first = await publish(database, WEEK, lesson(10))
    second = await publish(database, WEEK, lesson(5), replacing=first)
    assert second.id == first.id
    with pytest.raises(DeckChanged):
        await publish(database, WEEK, lesson(7), replacing=first)
    with pytest.raises(DeckChanged):
        await publishing.remove(database, first)
    assert await rows_kept(database) == 5
    await publishing.remove(database, second)
    assert await rows_kept(database) == 0


async def test_a_rename_needs_a_free_name_and_is_not_undone_by_an_upload_under_way(database):
    deck = await publish(database, WEEK, lesson(2))
    await publish(database, Cover("Week 2", "ann"), lesson(2))
    with pytest.raises(NameTaken):
        await publishing.change_cover(database, deck, "Week 2", school_filter=False)
    before = await decks.owned(database, deck.id, "ann")
    await publishing.change_cover(database, deck, "Food", school_filter=False)
    with pytest.raises(DeckChanged):
        await publish(database, WEEK, lesson(3), replacing=before)


async def test_a_teacher_at_the_limit_can_still_change_a_deck(database, monkeypatch):
    monkeypatch.setattr(publishing, "MAX_DECKS_PER_TEACHER", 1)
    deck = await publish(database, WEEK, lesson(2))
    with pytest.raises(NotStored, match="Delete one first"):
        await publish(database, Cover("Week 2", "ann"), lesson(2))
    await publish(database, WEEK, lesson(3), replacing=deck)
    await publish(database, Cover("Week 2", "bo"), lesson(2))
    assert await rows_kept(database) == 5


async def test_only_teachers_sentences_count_towards_a_full_server(database, monkeypatch):
    monkeypatch.setattr(publishing, "MAX_UPLOADED_SENTENCES", 10)
    await publish(database, Cover("Shared"), lesson(20))
    deck = await publish(database, WEEK, lesson(6))
    with pytest.raises(NotStored, match="is full"):
        await publish(database, Cover("Week 1", "bo"), lesson(5))
    await publish(database, WEEK, lesson(10), replacing=deck)
    assert await rows_kept(database) == 30


async def test_the_filter_stays_on_if_it_is_switched_while_an_upload_is_under_way(database):
    before = await publish(database, WEEK, lesson(2))
    await publishing.change_cover(database, before, school_filter=True)
    after = await publish(database, WEEK, lesson(3), replacing=before)
    assert after.school_filter
    renamed = await publishing.change_cover(database, before, "Food")
    assert (renamed.edition, renamed.school_filter) == (after.edition, True)


async def test_no_transaction_of_an_upload_holds_many_rows_or_bytes(database, monkeypatch):
    monkeypatch.setattr(publishing, "BATCH_BYTES", 2000)
    wide = [Sentence("en", letter * 1000, ()) for letter in "abcd"]
    stored = []
    await publish(database, WEEK, wide, on_stored=stored.append)
    await publish(database, Cover("Week 2", "ann"), lesson(9), on_stored=stored.append)
    assert stored == [2, 4, 4, 8, 9]


async def test_a_deck_is_counted_in_rows_and_keeps_what_is_too_short_to_race(database):
    words = [Sentence("de", "die Katze", ("die", "Katze")), Sentence("en", "cat", ("cat",))]
    deck = await publish(database, WEEK, [*words, *lesson(4)])
    assert decks.summary(deck)["rows"] == 3
    spare = await items.draw(database, deck, decks.spare_shelves(deck), 9, Random(1))
    assert sorted(spare, key=lambda own: own.language) == words


@pytest.mark.parametrize("trust", ["trusted", "established"])
async def test_a_full_server_still_takes_a_trusted_teachers_lesson(database, monkeypatch, trust):
    monkeypatch.setattr(publishing, "MAX_UPLOADED_SENTENCES", 10)
    monkeypatch.setattr(publishing, "RESERVED_SENTENCES", 6)
    await publish(database, Cover("Filler", "pupil"), lesson(10))
    await publish(database, WEEK, lesson(6), trust=trust)
    with pytest.raises(NotStored, match="is full"):
        await publish(database, Cover("Week 2", "ann"), lesson(1), trust=trust)
