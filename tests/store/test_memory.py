"""The review schedule over stored answers, on both databases."""

import time
from datetime import UTC
from random import Random

import pytest
from sqlalchemy import func, update
from sqlmodel import select

from testbed.stored_play import Play, store
from wordrace.game.codes import digest
from wordrace.game.mode import Part
from wordrace.modes.interface import Source
from wordrace.modes.registry import MODES
from wordrace.protocol.settings import RoomSettings
from wordrace.school import learner_data
from wordrace.school.memory import class_review, dealing, homework, today
from wordrace.store import competitions, erasing, history, members, past_answers
from wordrace.store.retention import DAY
from wordrace.store.tables import AssignmentRow, AttemptRow, CardRow, PastAnswerRow

pytestmark = pytest.mark.anyio

NOW = time.time()
CAT, DOG = "Die Katze schläft gern.", "Der Hund bellt laut."


def sentence(text, hint="A hint."):
    source = Source(RoomSettings(language="de"), [text], own_hints=[{"en": hint}])
    return MODES["sentence"].choose(source, 1, Random(0))[0]


def nouns(*words):
    source = Source(RoomSettings(mode="plural", language="de"), words)
    return dealing.as_rounds(MODES["plural"].choose(source, len(words), Random(0)))[0]


def play(days_ago, *items, by=("ann",), right=False, **more):
    names = {key: key.title() for key in by}
    return Play(NOW - days_ago * DAY, items, names, lambda _, text: Part(text, right), **more)


async def standing(database, key="ann", days_on=0):
    return await today.of(database, digest(key), NOW + days_on * DAY, UTC, "", "en")


async def due(database, key="ann", days_on=0):
    own = await standing(database, key, days_on)
    return await dealing.items_of(database, own.due, ruled=True)


async def count(database, table):
    async with database.reading() as session:
        return (await session.exec(select(func.count()).select_from(table))).one()


async def add(database, *rows):
    for row in rows:
        async with database.writing() as session:
            session.add(row)


async def new_class(database, *pupils):
    """Each pupil is the keys that have their name."""
    own = competitions.new("class", "7b", "teacher")
    await add(database, own)
    async with database.writing() as session:
        for keys in pupils:
            (await members.enrol(session, own.id, keys[0], map(digest, keys))).listed = True
    return {"teacher": "teacher", "class_id": own.id}


def assignment(code, in_class, due=None, **more):
    terms = {"mode": "sentence", "language": "de", "rounds": 1, "seconds": None, "attempts": 1}
    stored = {"prompt": "translate", "zone": "UTC", "created_at": NOW - DAY, "items": b""}
    return AssignmentRow(code=code, name=code, due=due, **in_class | terms | stored | more)


def attempt(played, code):
    (key,) = played.names
    times = {"created_at": played.at, "worked_at": played.at, "handed_in_at": played.at}
    return AttemptRow(id=played.id, assignment=code, learner=digest(key), name=key, **times)


def ignore(_codes):
    pass


async def test_an_item_is_kept_once_and_with_the_hints_that_its_learner_had(database):
    ours, theirs = sentence(CAT, "The cat likes to sleep."), sentence(CAT, "Something rude.")
    await store(database, play(3, ours, nouns("Buch", "Auto")), play(2, ours, nouns("Auto")))
    await store(database, play(1, theirs, by=["eve"]))

    assert await count(database, CardRow) == 4
    first, second = sorted(dealing.as_rounds(await due(database)), key=lambda own: own.mode)
    assert (sorted(first.asked), second) == (["das Auto", "das Buch"], ours)


async def test_a_word_is_kept_once_for_a_teacher_whichever_wrong_choices_were_drawn(database):
    meanings = {"der Hund": "dog", "die Katze": "cat", "das Haus": "house", "das Buch": "book"}
    settings = RoomSettings(mode="vocabulary", language="de", answering="choose")
    source = Source(settings, [*meanings], own_hints=[{"en": own} for own in meanings.values()])
    draws = [MODES["vocabulary"].choose(source, 1, Random(seed))[0] for seed in range(6)]
    assert len(set(map(repr, draws))) > 1

    await store(database, *(play(1, *draws, teacher=teacher) for teacher in ("one", "other")))

    assert await count(database, CardRow) == 2


async def test_a_deleted_match_leaves_nothing_and_an_expired_one_its_schedule(database):
    old, deleted = play(400, sentence(CAT), nouns("Buch")), play(1, sentence(DOG))
    await store(database, old, deleted)
    await erasing.erase_match(database, deleted.id, ignore)
    before = await due(database)

    await erasing.expire_matches(database, NOW - 365 * DAY)

    assert {own.asked[0] for own in before} == {CAT, "das Buch"}
    assert sorted(map(repr, await due(database))) == sorted(map(repr, before))
    assert await count(database, CardRow) == await count(database, PastAnswerRow) == 2


async def test_past_answers_go_with_their_class_their_learner_or_a_year_away(database):
    in_class = await new_class(database)
    await store(database, play(400, sentence(DOG), by=["cem"], **in_class))
    await store(database, play(400, sentence(CAT), by=["ann", "ben", "eve"]))
    await store(database, play(1, nouns("Buch"), by=["ann", "cem", "eve"], right=True))
    await erasing.expire_matches(database, NOW - 365 * DAY)

    await past_answers.expire(database, NOW - 365 * DAY)
    assert [len(await due(database, key)) for key in ("ann", "ben", "cem")] == [1, 0, 1]

    await erasing.erase_competition(database, in_class["class_id"], ignore)
    assert (await due(database, "cem"), await count(database, CardRow)) == ([], 2)

    async with database.reading() as session:
        held = await learner_data.of_key(digest("eve"), session)
        assert [own["item"] for own in await past_answers.export(session, held.past)] == [CAT]
    await past_answers.erase(database, held.past)
    assert [len(await due(database, key)) for key in ("ann", "eve")] == [1, 0]


async def test_only_the_latest_answers_count_and_are_kept(database, monkeypatch):
    monkeypatch.setattr(history, "MAX_ANSWERS", 1)
    await store(database, play(9, sentence(CAT)), play(8, sentence(DOG)))
    assert [own.answer for own in await due(database)] == [DOG]

    await erasing.expire_matches(database, NOW)
    await past_answers.expire(database, NOW - 365 * DAY)

    assert [own.answer for own in await due(database)] == [DOG]
    assert await count(database, CardRow) == 1


async def test_a_name_shares_its_class_and_its_practice_but_nothing_else(database):
    in_class = await new_class(database, ["ann", "tablet"])
    await store(database, play(3, sentence(CAT), nouns("Buch"), by=["tablet"], **in_class))
    await store(database, play(1, nouns("Buch"), by=["tablet"], right=True, kind="daily"))
    await store(database, play(1, sentence(DOG), by=["tablet"], kind="friends"))

    assert [own.answer for own in await due(database)] == [CAT]

    async with database.writing() as session:
        member = await members.holding(session, in_class["class_id"], digest("tablet"))
        await members.give_key(session, member, digest("tablet"), revoked=True)
    assert [own.answer for own in await due(database, "tablet")] == [DOG]
    assert [own.answer for own in await due(database)] == [CAT]


async def test_an_item_that_was_stored_as_text_alone_is_dealt_again(database):
    await store(database, play(1, sentence(CAT), nouns("Buch")))
    async with database.writing() as session:
        await session.exec(update(CardRow).values(item=None))

    assert {own.asked for own in await due(database)} == {(CAT,), ("das Buch",)}


async def test_an_events_items_wait_for_its_final(database):
    event = competitions.new("event", "Day", "teacher")
    heat = play(1, sentence(CAT), event=event.id)
    await add(database, event, competitions.new_meeting(event.id, f"host of {heat.id}", "ROOM"))
    await store(database, heat)

    assert [len(await due(database, days_on=days)) for days in (0, 15)] == [0, 1]
    await add(database, competitions.new_meeting(event.id, "other", "ROOM", final=True))
    assert len(await due(database)) == 1


async def test_an_exams_items_wait_and_a_class_is_not_shown_open_homework(database):
    in_class = await new_class(database, ["ann"], ["ben"])
    plain = play(0.5, sentence(CAT), kind="homework", **in_class)
    exam = play(0.5, sentence(DOG), kind="homework", exam=True, **in_class)
    await store(database, plain, exam, play(0.5, nouns("Buch"), exam=True, **in_class))
    await add(database, assignment("A", in_class, NOW + 2 * DAY), attempt(plain, "A"))
    await add(database, assignment("B", in_class, NOW + 2 * DAY), attempt(exam, "B"))

    async def reviewed(days_on):
        review = await class_review.of(database, in_class["class_id"], NOW + days_on * DAY, UTC)
        return len(review.fading)

    assert [own.answer for own in await due(database)] == [CAT]
    assert [len(await due(database, days_on=days)) for days in (1, 3)] == [2, 3]
    assert [await reviewed(days) for days in (0, 1, 3)] == [0, 1, 3]


async def test_a_class_reviews_what_most_are_forgetting_and_nothing_private(database):
    in_class = await new_class(database, ["ann", "tablet"], ["ben"])
    cat, dog, book = sentence(CAT), sentence(DOG), nouns("Buch")
    await store(database, play(20, cat, dog, book, by=["tablet", "ben"], **in_class))
    for days_ago in 19, 17, 10, 1:
        at_home = {"right": True, "kind": "daily"}
        await store(database, play(days_ago, dog, book, **at_home))
        await store(database, play(days_ago, book, by=["ben"], **at_home))
    await store(database, play(1, nouns("Auto"), kind="daily"), play(1, nouns("Haus")))

    review = await class_review.of(database, in_class["class_id"], NOW, UTC)

    items = await dealing.items_of(database, [own.memory for own in review.fading], ruled=False)
    assert (items, [own.pupils for own in review.fading], review.pupils) == ([cat, dog], [2, 1], 2)


async def test_homework_is_listed_for_the_pupils_on_the_list_the_most_pressing_first(database):
    in_class = await new_class(database, ["ann", "tablet"])
    lesson = play(2, sentence(CAT), by=["ann", "guest"], **in_class)
    handed_in = play(1, sentence(DOG), by=["tablet"], kind="homework", **in_class)
    await store(database, lesson, handed_in)
    await add(
        database,
        *(assignment(f"in {days}", in_class, NOW + days * DAY) for days in (9, -2, 1, -3)),
        assignment("closed", in_class, closed=True),
        assignment("for the absent", in_class, makes_up_for=lesson.id),
        attempt(handed_in, "in -3"),
    )

    async def listed(key):
        own = await standing(database, key)
        async with database.reading() as session:
            found = await homework.of(session, own, NOW)
        return [(one["code"], one["state"], one["late"]) for one in found]

    assert await listed("guest") == []
    assert await listed("ann") == [
        ("in -2", "late", False),
        ("in 1", "due", False),
        ("in 9", "to_do", False),
        ("in -3", "done", True),
    ]
