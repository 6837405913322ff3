import math
import time

import pytest

from tests.store.stored_matches import TEACHER_KEY, store_match, store_rulings
from wordrace.game.codes import digest
from wordrace.game.item_keys import item_key
from wordrace.game.mode import Part
from wordrace.game.records import RulingRecord
from wordrace.language.sentence import Sentence
from wordrace.modes.sentence.item import SentenceItem
from wordrace.store import erasing, publishing, results, rooms, rulings

pytestmark = pytest.mark.anyio

TEACHER = digest(TEACHER_KEY)
GERMAN = Sentence("de", "Ich bin in Berlin.", ("ich", "bin", "in", "Berlin"))
JAPANESE = Sentence("ja", "私は今日は行く。", ("私は", "今日は", "行く"))
FRONTED = ("in", "Berlin", "bin", "ich")


def ruled(accepted, sentence=GERMAN, form="in Berlin bin ich"):
    return RulingRecord("sentence", sentence.language, sentence.text, form, accepted)


async def orders_for(database, teacher, *sentences):
    keys = [item_key("sentence", own.language, own.text) for own in sentences]
    verdicts = await rulings.in_force(database, keys, "a host", teacher)
    accepted = verdicts.about([own.text for own in sentences], accepted=True)
    return [SentenceItem(own).accepting(accepted).sentence.orders for own in sentences]


async def listed(database):
    return [
        (own.item, own.accepted) for own in await rulings.of_teacher(database, TEACHER, math.inf)
    ]


async def test_an_order_counts_once_in_any_script_and_for_its_teacher_alone(database):
    await store_rulings(database, ruled(True), ruled(True), ruled(True, JAPANESE, "今日は私は行く"))
    assert await orders_for(database, TEACHER, GERMAN, JAPANESE) == [
        (FRONTED,),
        (("今日は", "私は", "行く"),),
    ]
    assert await orders_for(database, "a colleague", GERMAN) == [()]


async def test_an_order_counts_in_a_deck_that_capitalises_a_tile_otherwise(database):
    await store_rulings(database, ruled(True, form="in Berlin bin Ich"))
    assert await orders_for(database, TEACHER, GERMAN) == [(FRONTED,)]


@pytest.mark.parametrize(("last", "kept"), [(False, [(GERMAN.text, False)]), (None, [])])
async def test_the_last_word_counts(database, last, kept):
    await store_rulings(database, ruled(True), ruled(last))
    assert await orders_for(database, TEACHER, GERMAN) == [()]
    assert await listed(database) == kept


async def test_past_a_limit_the_oldest_go_but_no_refusal_displaces_an_accepted_form(
    database, monkeypatch
):
    async def forms():
        return [own.form for own in await rulings.of_teacher(database, TEACHER, math.inf)]

    monkeypatch.setattr(rulings, "MAX_FORMS", 2)
    monkeypatch.setattr(rulings, "MAX_PER_TEACHER", 4)
    await store_rulings(database, ruled(False), key="a colleague's")
    await store_rulings(database, ruled(True, form="a"), *(ruled(False, form=own) for own in "bcd"))
    assert await forms() == list("dca")
    await store_rulings(database, *(ruled(True, JAPANESE, own) for own in "ef"))
    assert await forms() == list("fedc")
    assert len(await rulings.of_teacher(database, digest("a colleague's"), math.inf)) == 1


async def test_a_ruling_is_stored_with_its_room_or_not_at_all(database):
    owners = results.Owners("host", TEACHER, None)
    await rooms.create(database, "CDFHJK", b"")
    for epoch, kept in (rooms.FIRST_EPOCH - 1, []), (rooms.FIRST_EPOCH, [(GERMAN.text, True)]):
        await rooms.save(
            database, [rooms.Checkpoint("CDFHJK", epoch, b"", owners, [], [ruled(True)])]
        )
        assert await listed(database) == kept


async def test_a_ruling_expires_once_no_deck_or_match_of_its_teacher_has_its_item(database):
    played = Sentence("de", "Es regnet.", ())
    await store_rulings(database, *(ruled(True, own) for own in (GERMAN, JAPANESE, played)))
    await publishing.publish(database, publishing.Cover("week", TEACHER), [GERMAN])
    await publishing.publish(database, publishing.Cover("week", "a colleague"), [JAPANESE, played])
    for key in TEACHER_KEY, "a colleague's":
        await store_match(
            database, [{"Ada": (5, [Part(played.text, True)])}], key=key, mode="sentence"
        )

    await erasing.expire_rulings(database, time.time() - 60)
    assert len(await listed(database)) == 3
    await erasing.expire_rulings(database, time.time() + 60)
    assert sorted(await listed(database)) == [(played.text, True), (GERMAN.text, True)]
