"""Making a group, changing it, and giving it a new link."""

from secrets import token_hex
from typing import Any

import msgspec
from sqlalchemy import func, update
from sqlmodel import select

from wordrace.game.codes import digest
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.store import competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MatchRow, MeetingRow

MAX_GROUPS = 50  # for one teacher key


def setup_of(group: CompetitionRow) -> NewRoom:
    return msgspec.convert(group.setup, NewRoom)


def adjusted(group: CompetitionRow, fields: dict[str, Any]) -> NewRoom | None:
    try:
        return msgspec.convert((group.setup or {}) | fields, NewRoom) if fields else None
    except msgspec.ValidationError as error:
        raise Refused("malformed", str(error)) from None


async def create(
    database: Database, teacher: str | None, name: str, setup: NewRoom, first: MatchRow | None
) -> tuple[str, str]:
    """Its id and its link's secret. The room of a `first` match becomes its first evening's."""
    link = _new_link()
    group = competitions.new("group", name, teacher, link=digest(link), setup=_stored(setup))
    owned = (
        select(func.count()).select_from(CompetitionRow).filter_by(kind="group", teacher=teacher)
    )
    async with database.writing(lock=teacher) as session:
        if teacher and (await session.exec(owned)).one() >= MAX_GROUPS:
            message = f"A teacher key holds {MAX_GROUPS} groups. Delete one first."
            raise Refused("too_large", message, detail="groups")
        session.add(group)
        if first:
            if (await session.exec(select(MeetingRow.id).filter_by(host=first.host))).first():
                raise Refused("not_allowed", "This room has a group already.", detail="grouped")
            await session.flush()
            session.add(competitions.new_meeting(group.id, first.host, first.room_code))
    return group.id, link


async def rename(database: Database, group: CompetitionRow, name: str) -> None:
    await _change(database, group, name=name)


async def set_up(database: Database, group: CompetitionRow, setup: NewRoom) -> None:
    await _change(database, group, setup=_stored(setup))


async def renew_link(database: Database, group: CompetitionRow) -> str:
    link = _new_link()
    await _change(database, group, link=digest(link))
    return link


async def _change(database: Database, group: CompetitionRow, **columns: Any) -> None:
    async with database.writing(lock=group.id) as session:
        await session.exec(update(CompetitionRow).filter_by(id=group.id).values(**columns))


def _new_link() -> str:
    """Without the dashes and underscores that a chat app may take for the end of a link."""
    return token_hex(16)


def _stored(setup: NewRoom) -> dict[str, Any]:
    stored: dict[str, Any] = msgspec.to_builtins(setup)
    return stored
