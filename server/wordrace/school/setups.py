"""Saved set-ups: what a teacher asked of a new room, kept to be asked again."""

import time
from secrets import token_hex
from typing import Any

import msgspec
from sqlalchemy import delete, update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.naming import distinct
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.store.database import Database
from wordrace.store.tables import MatchRow, SetupRow

MAX_SETUPS = 100  # for one teacher
MAX_NAME_LENGTH = 60

_OWN_LIST = ("items", "checks")


class Setup(msgspec.Struct):
    id: str
    name: str
    settings: dict[str, Any]
    own_list: bool
    deck_name: str  # as it was saved


def request_of(setup: SetupRow) -> NewRoom:
    own_list = msgspec.json.decode(setup.own_list) if setup.own_list else {}
    return msgspec.convert(setup.settings | own_list, NewRoom)


def request_behind(match: MatchRow) -> NewRoom:
    """As its room was opened, but for the class under which the match is filed now."""
    if match.setup is None:
        raise Refused("not_found", "This match's set-up was not kept.")
    request = msgspec.json.decode(match.setup, type=NewRoom)
    request.class_id = match.class_id
    request.deck = request.deck and match.deck  # by id, if it was by name
    return request


async def of_teacher(database: Database, teacher: str) -> list[Setup]:
    """By name."""
    query = select(  # type: ignore[call-overload]
        SetupRow.id,
        SetupRow.name,
        SetupRow.settings,
        col(SetupRow.own_list).is_not(None),
        SetupRow.deck_name,
    ).where(SetupRow.teacher == teacher)
    async with database.reading() as session:
        found = [Setup(*row) for row in await session.exec(query)]
    return sorted(found, key=lambda own: own.name.casefold())


async def find(database: Database, teacher: str, setup_id: str) -> SetupRow | None:
    if not setup_id.isalnum():  # PostgreSQL fails on a NUL
        return None
    async with database.reading() as session:
        found = await session.get(SetupRow, setup_id)
    return found if found and found.teacher == teacher else None


async def create(
    database: Database, teacher: str, name: str, request: NewRoom, deck_name: str
) -> SetupRow:
    async with database.writing(lock=teacher) as session:
        taken = (await _names(session, teacher)).values()
        if len(taken) >= MAX_SETUPS:
            message = f"A teacher key holds {MAX_SETUPS} set-ups. Delete one first."
            raise Refused("too_large", message)
        setup = SetupRow(
            id=token_hex(8),
            teacher=teacher,
            name=distinct(name, taken, MAX_NAME_LENGTH),
            deck_name=deck_name,
            created_at=time.time(),
            **_columns(request),
        )
        session.add(setup)
    return setup


async def change(
    database: Database, setup: SetupRow, name: str, request: NewRoom, deck_name: str
) -> str:
    """Returns the name that it now has."""
    async with database.writing(lock=setup.teacher) as session:
        names = await _names(session, setup.teacher)
        name = distinct(name, (names[id_] for id_ in names.keys() - {setup.id}), MAX_NAME_LENGTH)
        own = update(SetupRow).filter_by(id=setup.id)
        await session.exec(own.values(name=name, deck_name=deck_name, **_columns(request)))
    return name


async def remove(database: Database, setup: SetupRow) -> None:
    async with database.writing() as session:
        await session.exec(delete(SetupRow).filter_by(id=setup.id))


async def _names(session: AsyncSession, teacher: str) -> dict[str, str]:
    query = select(SetupRow.id, SetupRow.name).filter_by(teacher=teacher)
    return dict((await session.exec(query)).all())


def _columns(request: NewRoom) -> dict[str, Any]:
    settings = msgspec.to_builtins(request)
    own_list = {name: settings.pop(name) for name in _OWN_LIST}
    encoded = msgspec.json.encode(own_list) if request.items else None
    return {"settings": settings, "own_list": encoded}
