"""Deletes results, rooms and rulings for good, a few at a time, so that no room has to wait."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import partial

from sqlalchemy import ColumnElement, Connection, delete, func, tuple_, update
from sqlmodel import SQLModel, col, select

from wordrace.modes import snapshot
from wordrace.protocol.rules import HOMEWORK, RULES
from wordrace.store import attempts, cards, competitions, past_answers
from wordrace.store.database import BREATH_SECONDS, Database
from wordrace.store.tables import (
    AnswerRow,
    AssignmentRow,
    AttemptRow,
    CompetitionRow,
    DeckRow,
    ItemRow,
    MatchRow,
    MeetingRow,
    MemberRow,
    PastAnswerRow,
    QuestionRow,
    ResultRow,
    RoomRow,
    RoundRow,
    RulingRow,
)

BATCH = 25  # matches, rooms or rulings in one transaction
BATCH_ROWS = 5000  # one match alone can have a hundred times as many

_CHILDREN_FIRST = (AnswerRow, ResultRow, QuestionRow, RoundRow)

OnClosed = Callable[[Sequence[str]], object]  # hears rooms' codes as soon as their rows are gone


async def erase_match(database: Database, match_id: str, on_closed: OnClosed) -> None:
    """With its room, if that is still at this match or could return to its podium."""
    played_in = select(MatchRow.room_code).where(MatchRow.id == match_id)
    rooms = _outlines(database, col(RoomRow.code).in_(played_in))
    codes = [code async for code, room in rooms if room.holds(match_id)]
    await _erase_rooms(database, codes, on_closed)
    await _erase_attempts(database, col(AttemptRow.id) == match_id, on_closed)
    await _erase_matches(database, col(MatchRow.id) == match_id)
    await database.empty_log()
    database.erased.set()


async def erase_competition(database: Database, competition_id: str, on_closed: OnClosed) -> None:
    """With its members, matches and rooms. If this is cut short, it is there to delete again."""
    async with database.reading() as session:
        competition = await session.get(CompetitionRow, competition_id)
    if competition is None:
        return
    await _empty(database, competition, on_closed)
    async with database.writing() as session:
        await session.exec(delete(CompetitionRow).filter_by(id=competition_id))
        await session.exec(delete(RulingRow).filter_by(teacher=competition_id))  # an event's
    await _empty(database, competition, on_closed)  # of what joined it meanwhile
    await database.empty_log()
    database.erased.set()


async def erase_assignment(database: Database, code: str, on_closed: OnClosed) -> None:
    """It is closed first, so that nobody begins it meanwhile."""
    async with database.writing() as session:
        await session.exec(update(AssignmentRow).filter_by(code=code).values(closed=True))
    await _erase_attempts(database, col(AttemptRow.assignment) == code, on_closed)
    async with database.writing() as session:
        await session.exec(delete(AssignmentRow).filter_by(code=code))
    await database.empty_log()
    database.erased.set()


async def erase_attempts(
    database: Database, which: ColumnElement[bool], on_closed: OnClosed
) -> None:
    """With their rooms and answers."""
    await _erase_attempts(database, which, on_closed)
    await database.empty_log()
    database.erased.set()


async def put_attempts_aside(
    database: Database, which: ColumnElement[bool], on_closed: OnClosed
) -> None:
    """Closes their rooms. Each can go on in another, from where it stands."""
    async with database.reading() as session:
        codes = (await session.exec(select(AttemptRow.room_code).where(which))).all()
    await _erase_rooms(database, list(filter(None, codes)), on_closed)


async def erase_hosts_matches(database: Database, host: str) -> None:
    await _erase_matches(database, col(MatchRow.host) == host)
    await database.empty_log()
    database.erased.set()


async def erase_lone_matches(database: Database, match_ids: Sequence[str]) -> None:
    """Those of these that had one player, with what that one was asked."""
    alone = col(MatchRow.kind).in_(kind for kind, rules in RULES.items() if rules.alone)
    for batch in _batches(match_ids):
        await _erase_matches(database, col(MatchRow.id).in_(batch) & alone)


async def erase_room(database: Database, code: str, host: str, on_closed: OnClosed) -> None:
    """Unless its code has gone to another host's room. Its results stay."""
    rooms = _outlines(database, col(RoomRow.code) == code)
    await _erase_rooms(
        database, [code async for _, room in rooms if room.host.token == host], on_closed
    )


async def expire_rooms(database: Database, unused_since: float, on_closed: OnClosed) -> None:
    unused = col(RoomRow.saved_at) < unused_since
    async with database.reading() as session:
        codes = (await session.exec(select(RoomRow.code).where(unused))).all()
    await _erase_rooms(database, codes, on_closed, unused)


async def expire_matches(database: Database, played_before: float) -> None:
    """Attempts at homework go with their assignment."""
    old = (col(MatchRow.played_at) < played_before) & (col(MatchRow.kind) != HOMEWORK)
    await past_answers.keep(database, old)
    await _erase_matches(database, old)


async def expire_assignments(database: Database, unused_since: float, on_closed: OnClosed) -> None:
    """Those that were set, due and last worked on before then."""
    worked_on = select(AttemptRow.id).where(
        AttemptRow.assignment == AssignmentRow.code, col(AttemptRow.worked_at) >= unused_since
    )
    unused = select(AssignmentRow.code).where(
        AssignmentRow.created_at < unused_since,
        func.coalesce(AssignmentRow.due, 0) < unused_since,
        ~worked_on.exists(),
    )
    async with database.reading() as session:
        codes = (await session.exec(unused)).all()
    for code in codes:
        its_attempts = select(AttemptRow.id).filter_by(assignment=code)
        await past_answers.keep(database, col(MatchRow.id).in_(its_attempts))
        await erase_assignment(database, code, on_closed)


async def expire_rosters(database: Database, unused_since: float) -> None:
    """Of classes that have no match or homework left, and whose list nobody has touched."""
    has_played = select(MatchRow.id).where(MatchRow.class_id == CompetitionRow.id).exists()
    set_for_it = select(AssignmentRow.code).where(AssignmentRow.class_id == CompetitionRow.id)
    unused = select(CompetitionRow.id).where(
        CompetitionRow.kind == "class",
        CompetitionRow.used_at < unused_since,
        ~has_played,
        ~set_for_it.exists(),
    )
    expired = col(MemberRow.competition_id).in_(unused)
    async with database.reading() as session:
        ids = (await session.exec(select(MemberRow.competition_id).where(expired).distinct())).all()
    for class_id in ids:
        async with database.writing() as session:
            await session.exec(delete(MemberRow).filter_by(competition_id=class_id).where(expired))
        await asyncio.sleep(BREATH_SECONDS)


async def expire_groups(database: Database, unused_since: float, on_closed: OnClosed) -> None:
    """Those that have no match left, and have not opened a room either."""
    hosts = select(MeetingRow.host).where(MeetingRow.competition_id == CompetitionRow.id)
    played = select(MatchRow.id).where(col(MatchRow.host).in_(hosts.correlate(CompetitionRow)))
    unused = CompetitionRow.kind == "group", CompetitionRow.used_at < unused_since, ~played.exists()
    async with database.reading() as session:
        ids = (await session.exec(select(CompetitionRow.id).where(*unused))).all()
    for group_id in ids:
        await erase_competition(database, group_id, on_closed)


async def expire_rulings(database: Database, ruled_before: float) -> None:
    """One stays for as long as a deck or a stored match of its teacher has its item."""
    teacher, key = col(RulingRow.teacher), col(RulingRow.key)
    in_deck = (
        select(ItemRow.key).join(DeckRow).where(DeckRow.teacher == teacher, ItemRow.key == key)
    )
    played = select(MatchRow.id).where(MatchRow.teacher == teacher).correlate(RulingRow)
    asked = select(QuestionRow.key).where(
        QuestionRow.key == key, col(QuestionRow.match_id).in_(played)
    )
    unused = col(RulingRow.ruled_at) < ruled_before, ~in_deck.exists(), ~asked.exists()
    async with database.reading() as session:
        ids = (await session.exec(select(RulingRow.id).where(*unused))).all()
    for batch in _batches(ids):
        async with database.writing() as session:
            await session.exec(delete(RulingRow).where(col(RulingRow.id).in_(batch), *unused))
        await asyncio.sleep(BREATH_SECONDS)


async def _empty(database: Database, competition: CompetitionRow, on_closed: OnClosed) -> None:
    played = competitions.matches_of(competition)
    still_open = col(MatchRow.room_code).in_(select(RoomRow.code))
    async with database.reading() as session:  # by host, since a code may have gone to another room
        hosts = set(await session.exec(select(MatchRow.host).where(played, still_open)))

    def holds_its_learners(room: snapshot.Outline) -> bool:
        is_its_own = competition.id in (room.origin.class_id, room.origin.competition)
        return is_its_own or room.host.token in hosts

    met_in = select(MeetingRow.room_code).filter_by(competition_id=competition.id)
    likely: ColumnElement[bool] = col(RoomRow.code).in_(
        select(MatchRow.room_code).where(played).union(met_in)
    )
    if competition.teacher:
        likely |= col(RoomRow.teacher) == competition.teacher
    codes = [code async for code, room in _outlines(database, likely) if holds_its_learners(room)]
    await _erase_rooms(database, codes, on_closed)
    await _erase_matches(database, played)
    await past_answers.erase(database, col(PastAnswerRow.class_id) == competition.id)


async def _outlines(
    database: Database, which: ColumnElement[bool]
) -> AsyncIterator[tuple[str, snapshot.Outline]]:
    async with database.reading() as session:
        rows = await session.stream(select(RoomRow.code, RoomRow.snapshot).where(which))
        async for code, stored in rows:
            yield code, snapshot.outline(stored)


async def _erase_rooms(
    database: Database, codes: Sequence[str], on_closed: OnClosed, *still: ColumnElement[bool]
) -> None:
    """Without its row a room cannot be saved, on any node, so it cannot write its match again."""
    for batch in _batches(codes):
        chosen = select(RoomRow.code).where(col(RoomRow.code).in_(batch), *still)
        locked = chosen.order_by(RoomRow.code).with_for_update()  # in the order that a save does
        async with database.writing() as session:
            gone = (await session.exec(locked)).all()
            await (await session.connection()).run_sync(attempts.put_aside, gone)
            await session.exec(delete(RoomRow).where(col(RoomRow.code).in_(gone)))
        on_closed(gone)
        await asyncio.sleep(BREATH_SECONDS)


async def _erase_attempts(
    database: Database, which: ColumnElement[bool], on_closed: OnClosed
) -> None:
    """Again if need be, as a pupil may open a room between the two steps."""
    has_room = select(RoomRow.code).where(RoomRow.code == AttemptRow.room_code).exists()
    while True:
        await put_attempts_aside(database, which, on_closed)
        async with database.reading() as session:
            ids = (await session.exec(select(AttemptRow.id).where(which))).all()
        if not ids:
            return
        for batch in _batches(ids):
            await _erase_matches(database, col(MatchRow.id).in_(batch))
            roomless = col(AttemptRow.id).in_(batch), ~has_room
            async with database.writing() as session:
                await session.exec(delete(AttemptRow).where(*roomless))


async def _erase_matches(database: Database, which: ColumnElement[bool]) -> None:
    async with database.reading() as session:
        match_ids = (await session.exec(select(MatchRow.id).where(which))).all()
    for batch in _batches(match_ids):
        done = False
        while not done:
            done = await database.write_whole(partial(_erase_some_of, batch))
            await asyncio.sleep(BREATH_SECONDS)


def _erase_some_of(match_ids: Sequence[str], connection: Connection) -> bool:
    """Whether they are gone now."""
    allowance = BATCH_ROWS
    for model in _CHILDREN_FIRST:
        table = SQLModel.metadata.tables[str(model.__tablename__)]
        some = table.select().with_only_columns(*table.primary_key).limit(allowance)
        chosen = tuple_(*table.primary_key).in_(some.where(table.c.match_id.in_(match_ids)))
        if model is QuestionRow:
            keys = connection.scalars(delete(table).where(chosen).returning(table.c.key)).all()
            cards.drop_unused(set(keys), connection)
            allowance -= len(keys)
        else:
            allowance -= connection.execute(delete(table).where(chosen)).rowcount
        if not allowance:
            return False
    connection.execute(delete(MatchRow).where(col(MatchRow.id).in_(match_ids)))
    return True


def _batches(keys: Sequence[str]) -> Iterator[Sequence[str]]:
    return (keys[start : start + BATCH] for start in range(0, len(keys), BATCH))
