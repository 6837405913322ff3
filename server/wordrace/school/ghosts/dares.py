"""“Beat my run”: a link to one seat's run in a match, which lasts no longer than its results."""

import asyncio
import time
from random import SystemRandom
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, delete
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game import ghost, phases
from wordrace.game.codes import new_token
from wordrace.game.ghost import GhostSource
from wordrace.game.room import Origin, Room
from wordrace.game.traces import Lap
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.protocol.rules import DARE
from wordrace.protocol.settings import RoomSettings
from wordrace.school.ghosts import loading
from wordrace.store.database import Database
from wordrace.store.retention import DAY
from wordrace.store.tables import DareRow, EntrantRow, MatchRow, ResultRow, RoomRow, RoundRow

MAX_DARE_ROUNDS = 20  # the last of a longer match
DARE_DAYS = 30

_rng = SystemRandom()


async def create(database: Database, match_id: str, token: str, name: str) -> DareRow:
    """`token` is the digest of the seat's. A run has one link, however often it is asked for."""
    async with database.reading() as session:
        match, room, entrant = await _own_run(session, match_id, token)
        rounds = await _rounds(session, entrant)
        answered = await _raced_in(session, room.origin) if not match.review else None
    settings = room.settings.for_one(DARE, deck=None, rounds=None, paced=True, nicknames=False)
    dare = DareRow(
        id=new_token(_rng),
        match_id=match_id,
        seat=entrant.seat,
        name=name or entrant.name,
        rounds=rounds,
        settings=msgspec.json.encode(settings),
        answers=answered,
        created_at=time.time(),
    )
    upsert = database.insert(DareRow).values(dare.model_dump())
    renewal = {"name": dare.name, "created_at": dare.created_at}
    async with database.writing() as session:
        if await session.get(EntrantRow, (match_id, dare.seat), with_for_update=True) is None:
            raise _no_run()
        await session.exec(
            upsert.on_conflict_do_update(index_elements=["match_id", "seat"], set_=renewal)
        )
        stored = select(DareRow.id).filter_by(match_id=match_id, seat=dare.seat)
        dare.id = (await session.exec(stored)).one()
    return dare


async def find(database: Database, dare_id: str) -> DareRow:
    async with database.reading() as session:
        # PostgreSQL fails on a NUL
        if dare_id.isalnum() and (dare := await session.get(DareRow, dare_id)):
            return dare
    raise _gone()


async def view(database: Database, dare: DareRow, result_days: float) -> dict[str, Any]:
    """It holds no item."""
    settings = _settings(dare)
    async with database.reading() as session:
        match = await session.get(MatchRow, dare.match_id)
        entrant, laps = await _run(session, dare)
        result = await _against_first(session, dare, laps)
    if match is None:
        raise _gone()
    return {
        "id": dare.id,
        "name": dare.name,
        "character": entrant.character,
        "mode": settings.mode,
        "language": settings.language,
        "rounds": len(dare.rounds),
        "solved": sum(lap.seconds is not None for lap in laps.values()),
        "expires_at": min(dare.created_at + DARE_DAYS * DAY, match.played_at + result_days * DAY),
        "against": result,
    }


async def room_for(database: Database, dare: DareRow) -> Room:
    """With its items and its ghost, and as yet no host."""
    played = select(RoundRow.item).filter_by(match_id=dare.match_id)
    query = played.where(col(RoundRow.round).in_(dare.rounds)).order_by(col(RoundRow.round))
    async with database.reading() as session:
        stored = (await session.exec(query)).all()
    if len(stored) < len(dare.rounds):
        raise _gone()
    items = await asyncio.to_thread(lambda: [snapshot.item(own) for own in stored if own])
    friend = GhostSource("friend", dare.match_id, dare.seat, dare.rounds, named=True)
    room = phases.room_of(items, _settings(dare), Origin(ghosts=[friend]), _rng)
    room.ghosts = await loading.ghosts(database, room.origin, room.settings)
    return room


async def expire(database: Database, created_before: float) -> None:
    old: ColumnElement[bool] = col(DareRow.created_at) < created_before
    async with database.writing() as session:
        await session.exec(delete(DareRow).where(old))


async def _own_run(
    session: AsyncSession, match_id: str, token: str
) -> tuple[MatchRow, snapshot.Outline, EntrantRow]:
    match = await session.get(MatchRow, match_id) if match_id.isalnum() else None
    stored = await session.get(RoomRow, match.room_code) if match else None
    if not (match and stored and (room := snapshot.outline(stored.snapshot)).holds(match_id)):
        raise _no_run()
    seat = room.roster.holding(token)
    if not (seat and (entrant := await session.get(EntrantRow, (match_id, seat.id)))):
        raise _no_run()
    if not room.settings.rules.dares:
        raise Refused("not_allowed", "Only practice and a friends' match can be sent as a link.")
    if not match.finished:
        raise Refused("out_of_turn", "A run can be sent once its match is over.")
    return match, room, entrant


async def _rounds(session: AsyncSession, entrant: EntrantRow) -> list[int]:
    played = (
        select(ResultRow.round)
        .filter_by(match_id=entrant.match_id, seat=entrant.seat, away=False)
        .where(RoundRow.match_id == ResultRow.match_id, RoundRow.round == ResultRow.round)
        .where(col(RoundRow.item).is_not(None))
    )
    last = played.order_by(col(ResultRow.round).desc()).limit(MAX_DARE_ROUNDS)
    if rounds := sorted(await session.exec(last)):
        return rounds
    raise Refused("nothing_to_play", "This run has no round to race.")


async def _raced_in(session: AsyncSession, origin: Origin) -> str | None:
    """The link that a room was opened from."""
    for source in origin.ghosts:
        sent = select(DareRow.id).filter_by(match_id=source.match, seat=source.seat)
        return (await session.exec(sent)).first()
    return None


async def _run(session: AsyncSession, dare: DareRow) -> tuple[EntrantRow, dict[int, Lap]]:
    if (entrant := await session.get(EntrantRow, (dare.match_id, dare.seat))) is None:
        raise _gone()
    return entrant, await loading.laps(session, entrant, dare.rounds)


async def _against_first(
    session: AsyncSession, reply: DareRow, laps: dict[int, Lap]
) -> dict[str, Any] | None:
    """How a run that is sent back did against the one that it raced."""
    if (first := await session.get(DareRow, reply.answers or "")) is None:
        return None
    (_, rival), by_accuracy = await _run(session, first), _settings(reply).scoring == "accuracy"
    outcomes = [
        ghost.outcome(lap.seconds, rival.get(number, Lap()).seconds, by_accuracy=by_accuracy)
        for number, lap in zip(reply.rounds, laps.values(), strict=True)
    ]
    return {"name": first.name, "won": outcomes.count(1), "lost": outcomes.count(-1)}


def _settings(dare: DareRow) -> RoomSettings:
    return msgspec.json.decode(dare.settings, type=RoomSettings)


def _no_run() -> Refused:
    return Refused("not_found", "This token has no run in that match, or its room has closed.")


def _gone() -> Refused:
    return Refused("not_found", "This link has expired, or its run has been deleted.")
