"""Events and their meetings as rows, within their limits.

A link is worked out from the organiser's key whenever they ask for it, so only its digest is kept.
"""

import hmac
from collections.abc import Sequence
from typing import Any

from msgspec import Struct, convert, to_builtins
from sqlalchemy import delete, update
from sqlmodel import select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game.codes import digest
from wordrace.game.room import Room
from wordrace.modes import snapshot
from wordrace.naming import distinct
from wordrace.protocol.errors import Refused
from wordrace.school.classes import MAX_NAME_LENGTH
from wordrace.store import competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MatchRow, MeetingRow

MAX_EVENTS = 50  # for one teacher
MAX_MEETINGS = 100  # of one event: heats and finals, voided ones too


class Programme(Struct):
    """What may be told of an event's items."""

    mode: str
    language: str
    deck: str | None  # its name
    rounds: int
    seconds: float


def programme(event: CompetitionRow) -> Programme:
    return convert(event.options, Programme)


def rounds(event: CompetitionRow, meeting: MeetingRow) -> int:
    return meeting.rounds or programme(event).rounds


async def create(database: Database, teacher: str, name: str, drawn: Room) -> CompetitionRow:
    """Its items are kept as the snapshot of a room that nobody has entered."""
    settings, rounds = drawn.settings, len(drawn.match.upcoming)
    told = Programme(
        settings.mode, settings.language, drawn.origin.deck_name, rounds, settings.seconds
    )
    async with database.writing(lock=teacher) as session:
        taken = await _names(session, teacher)
        if len(taken) >= MAX_EVENTS:
            raise Refused("too_large", f"A teacher key holds {MAX_EVENTS} events.")
        name = distinct(name, taken.values(), MAX_NAME_LENGTH)
        event = competitions.new(
            "event", name, teacher, items=snapshot.take(drawn), options=to_builtins(told)
        )
        session.add(event)
        return event


async def rename(database: Database, event: CompetitionRow, name: str) -> None:
    async with database.writing(lock=event.teacher) as session:
        taken = await _names(session, event.teacher)
        taken.pop(event.id, None)
        name = distinct(name, taken.values(), MAX_NAME_LENGTH)
        await session.exec(update(CompetitionRow).filter_by(id=event.id).values(name=name))


async def hall_token(database: Database, event: CompetitionRow, key: str) -> str:
    token = _derived(key, f"hall {event.id}")
    if event.link != digest(token):  # it is the first time, or the key has been replaced
        async with database.writing() as session:
            own = update(CompetitionRow).filter_by(id=event.id)
            await session.exec(own.values(link=digest(token)))
    return token


async def behind_hall_link(database: Database, link: str) -> CompetitionRow | None:
    async with database.reading() as session:
        query = select(CompetitionRow).filter_by(link=link, kind="event")
        return (await session.exec(query)).first()


def host_token(meeting: MeetingRow, key: str) -> str:
    return _derived(key, f"host {meeting.id} {meeting.renewals}")


async def hosted_by(database: Database, host: str) -> MeetingRow | None:
    async with database.reading() as session:
        return (await session.exec(select(MeetingRow).filter_by(host=host))).first()


async def add_meeting(
    database: Database, event: CompetitionRow, key: str, name: str, **columns: Any
) -> MeetingRow:
    """With no room yet."""
    async with database.writing(lock=event.id) as session:
        if await session.get(CompetitionRow, event.id) is None:
            raise Refused("not_found", "This event has been deleted.")
        others = await _meetings(session, event.id)
        if len(others) >= MAX_MEETINGS:
            raise Refused("too_large", f"An event holds {MAX_MEETINGS} heats, voided ones too.")
        _require_no_final(others)
        meeting = competitions.new_meeting(event.id, "", "", **columns)
        meeting.name = name and _free(name, others)
        meeting.host = digest(host_token(meeting, key))
        session.add(meeting)
        return meeting


async def change_meeting(
    database: Database, meeting: MeetingRow, name: str | None, voided: bool | None
) -> None:
    async with database.writing(lock=meeting.competition_id) as session:
        every = await _meetings(session, meeting.competition_id)
        others = [own for own in every if own.id != meeting.id]
        changes: dict[str, object] = {} if voided is None else {"voided": voided}
        restored = meeting.voided and voided is False
        if restored:
            _require_no_final(others)
        if not meeting.final and (name or restored):
            changes["name"] = _free(name or meeting.name, others)
        if changes:
            await session.exec(update(MeetingRow).filter_by(id=meeting.id).values(changes))


async def renew_link(database: Database, meeting: MeetingRow, key: str) -> MeetingRow:
    """The results go with it. Its room, which has the old token, must have been closed."""
    async with database.writing(lock=meeting.competition_id) as session:
        if (row := await session.get(MeetingRow, meeting.id)) is None:
            raise Refused("not_found", "This heat has been deleted.")
        old, row.renewals, row.room_code = row.host, row.renewals + 1, ""
        row.host = digest(host_token(row, key))
        await session.exec(update(MatchRow).filter_by(host=old).values(host=row.host))
        return row


async def move_to_room(database: Database, meeting: MeetingRow, code: str) -> bool:
    """False if, since the meeting was read, it was voided, renewed or given another room."""
    as_read = {"host": meeting.host, "room_code": meeting.room_code, "voided": False}
    query = update(MeetingRow).filter_by(id=meeting.id, **as_read).values(room_code=code)
    async with database.writing() as session:
        return (await session.exec(query)).rowcount == 1


async def remove_meeting(database: Database, meeting: MeetingRow) -> None:
    async with database.writing() as session:
        await session.exec(delete(MeetingRow).filter_by(id=meeting.id))


async def _names(session: AsyncSession, teacher: str | None) -> dict[str, str]:
    query = select(CompetitionRow.id, CompetitionRow.name).filter_by(teacher=teacher, kind="event")
    return dict((await session.exec(query)).all())


async def _meetings(session: AsyncSession, event_id: str) -> Sequence[MeetingRow]:
    return (await session.exec(select(MeetingRow).filter_by(competition_id=event_id))).all()


def _require_no_final(meetings: Sequence[MeetingRow]) -> None:
    if any(own.final and not own.voided for own in meetings):
        raise Refused("event_closed", "This event has its final already. Void that first.")


def _free(name: str, others: Sequence[MeetingRow]) -> str:
    return distinct(name, (own.name for own in others if not own.voided), MAX_NAME_LENGTH)


def _derived(key: str, purpose: str) -> str:
    return hmac.digest(key.encode(), purpose.encode(), "sha256").hex()[:32]
