"""A school's term in a database: classes with lists, their lessons and their homework.

The answers are made up. By default there are 1,000 pupils with 1,000 answers each.
"""

import time
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from secrets import token_hex

from msgspec import structs
from sqlalchemy import update

from testbed.stored_play import Play, store
from wordrace.decks import starter
from wordrace.game.codes import digest
from wordrace.game.mode import Item, Part
from wordrace.game.room import Room
from wordrace.live import assignment_items
from wordrace.protocol.settings import NewRoom
from wordrace.school.assignments import records
from wordrace.store import competitions, members
from wordrace.store.database import Database
from wordrace.store.migrate import open_database
from wordrace.store.retention import DAY
from wordrace.store.tables import AssignmentRow, AttemptRow

CLASSES = 40
NAMES = tuple(f"Pupil {number}" for number in range(1, 26))
DAYS = 100
LESSONS = 50  # each of four sentences, and two rounds of six words
ASSIGNMENTS = 20  # each of four sentences and one such round
SHARE_RIGHT = 0.8
SHARE_HELPED = 0.05


@dataclass(frozen=True)
class SchoolClass:
    id: str
    teacher: str  # their key
    pupils: dict[str, str]  # names, by key


@dataclass(frozen=True)
class Syllabus:
    sentences: Room
    words: Room

    def items(self, word_rounds: int, rng: Random) -> list[Item]:
        sentences, words = self.sentences.match.upcoming, self.words.match.upcoming
        return [*rng.sample(sentences, 4), *rng.sample(words, word_rounds)]


async def seed(
    location: Path | str, classes: int = CLASSES, names: Sequence[str] = NAMES
) -> list[SchoolClass]:
    """Before a server is started on it."""
    database = await open_database(str(location))
    try:
        await starter.install(database)
        drawn = [
            await assignment_items.draw(database, NewRoom(language="de", mode=mode, rounds=n), "")
            for mode, n in (("sentence", 150), ("vocabulary", 40))
        ]
        return [
            await _teach(database, Syllabus(*drawn), number, names) for number in range(classes)
        ]
    finally:
        await database.close()


async def _teach(
    database: Database, syllabus: Syllabus, number: int, names: Sequence[str]
) -> SchoolClass:
    own = await _enrol(database, number, names)
    rng, began = Random(number), time.time() - DAYS * DAY
    play = partial(Play, answer=partial(_answer, rng), teacher=digest(own.teacher), class_id=own.id)
    dates = (began + lesson * DAYS / LESSONS * DAY for lesson in range(LESSONS))
    await store(database, *(play(at, syllabus.items(2, rng), own.pupils) for at in dates))
    for week in range(ASSIGNMENTS):
        at, items = began + week * DAYS / ASSIGNMENTS * DAY, syllabus.items(1, rng)
        attempts = [
            play(at + rng.uniform(0, 4 * DAY), items, {key: name}, kind="homework")
            for key, name in own.pupils.items()
        ]
        await store(database, *attempts)
        await _hand_in(database, await _set(database, own, syllabus, items, at, week + 1), attempts)
    return own


async def _enrol(database: Database, number: int, names: Sequence[str]) -> SchoolClass:
    teacher, pupils = token_hex(16), {token_hex(16): name for name in names}
    row = competitions.new("class", f"Class {number + 1}", digest(teacher))
    async with database.writing() as session:
        session.add(row)
        await session.flush()
        for key, name in pupils.items():
            (await members.enrol(session, row.id, name, [digest(key)])).listed = True
    return SchoolClass(row.id, teacher, pupils)


def _answer(rng: Random, _key: str, text: str) -> Part:
    right, helped = rng.random() < SHARE_RIGHT, rng.random() < SHARE_HELPED
    return Part(text, right, at=rng.uniform(3, 40), moves=1, helps=int(helped))


async def _set(
    database: Database,
    own: SchoolClass,
    syllabus: Syllabus,
    items: list[Item],
    at: float,
    unit: int,
) -> str:
    room = copy(syllabus.sentences)
    room.match = structs.replace(room.match, upcoming=items)
    terms = {"name": f"Unit {unit}", "class_id": own.id, "zone": "UTC", "attempts": 1}
    set_ = await records.create(database, digest(own.teacher), room, due=at + 3.5 * DAY, **terms)
    async with database.writing() as session:
        await session.exec(update(AssignmentRow).filter_by(code=set_.code).values(created_at=at))
    return set_.code


async def _hand_in(database: Database, code: str, attempts: list[Play]) -> None:
    async with database.writing() as session:
        session.add_all(
            AttemptRow(
                id=own.id,
                assignment=code,
                learner=digest(key),
                name=name,
                rounds=len(own.items),
                created_at=own.at,
                worked_at=own.at,
                handed_in_at=own.at,
            )
            for own in attempts
            for key, name in own.names.items()
        )
