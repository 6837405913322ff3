from random import Random

import pytest
from sqlalchemy import func
from sqlmodel import select

from wordrace.language.sentence import Sentence
from wordrace.store import decks, publishing
from wordrace.store.publishing import Cover, DeckChanged, NameTaken, NotStored, publish
from wordrace.store.tables import SentenceRow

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
        return (await session.exec(select(func.count()).select_from(SentenceRow))).one()


async def test_a_deck_reads_back_as_written_and_draws_only_from_the_shelves_asked(database):
    written = [Sentence("en", "Go.", ("go",)), *lesson(10)]
    deck = await publish(database, WEEK, written)
    assert await decks.sentences(database, deck) == written
    english = [shelf for shelf in decks.shelves(deck) if shelf.language == "en"]
    drawn = await decks.draw(database, deck, english, 100, Random(1))
    assert sorted(drawn, key=lambda sentence: sentence.text) == lesson(10)[::2]


async def test_a_teachers_deck_is_theirs_alone_and_a_shared_one_nobodys(database):
    own = await publish(database, WEEK, lesson(2))
    shared = await publish(database, Cover("Shared"), lesson(2))
    assert [deck.name for deck in await decks.visible_to(database, "bo")] == ["Shared"]
    assert await decks.owned(database, own.id, "ann")
    assert not await decks.owned(database, own.id, "bo")
    assert not await decks.owned(database, shared.id, "ann")


async def test_an_interrupted_edition_is_never_seen_and_is_cleared_later(database, monkeypatch):
    first = await publish(database, WEEK, lesson(3))

    def fail(_stored):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        await publish(database, WEEK, lesson(10), replacing=first, on_stored=fail)
    assert await decks.sentences(database, await decks.find(database, "Week 1", "ann")) == lesson(3)
    monkeypatch.setattr(publishing, "ABANDONED_AFTER_SECONDS", -1)
    await publishing.remove_abandoned(database)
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
