"""Reads a room's ghosts from the results that they stand for, as those are now."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import ColumnElement, update
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.game import traces, updates
from wordrace.game.ghost import Ghost, GhostSource
from wordrace.game.room import Origin
from wordrace.game.traces import Lap
from wordrace.modes import snapshot
from wordrace.protocol.settings import RoomSettings
from wordrace.school import open_rooms
from wordrace.school.open_rooms import Running
from wordrace.store import competitions
from wordrace.store.database import Database
from wordrace.store.tables import AssignmentRow, DareRow, EntrantRow, MatchRow, ResultRow, RoomRow

UNSOLVED_SECONDS = 60  # that a lesson's run is given for as far as it got
_SOUGHT_AT_ONCE = 100


async def ghosts(database: Database, origin: Origin, settings: RoomSettings) -> list[Ghost]:
    """Without those whose runs have been deleted."""
    if not origin.ghosts:
        return []
    async with database.reading() as session:
        term = select(AssignmentRow.ghosts).filter_by(code=origin.assignment)
        shown = (await session.exec(term)).first() if origin.assignment else "named"
        found = [
            await _ghost(session, f"g{number}", source, named=source.named and shown == "named")
            for number, source in enumerate(origin.ghosts if shown != "off" else (), start=1)
        ]
    present = [own for own in found if own]
    for lap in (lap for own in present for lap in own.laps.values()):
        if not settings.untimed and (lap.seconds or 0) > settings.seconds:
            lap.seconds = None
    return present


async def laps(session: AsyncSession, entrant: EntrantRow, rounds: list[int]) -> dict[int, Lap]:
    """Of these rounds, numbered from 1, or else of all."""
    results = select(ResultRow).filter_by(match_id=entrant.match_id, seat=entrant.seat)
    if rounds:
        results = results.where(col(ResultRow.round).in_(rounds))
    played = {own.round: _lap(own, entrant.handicap) for own in await session.exec(results)}
    if not rounds:
        return played
    return {number: played.get(own, Lap()) for number, own in enumerate(rounds, start=1)}


async def raced_elsewhere(database: Database, competition_id: str) -> Collection[str]:
    """Its matches that were sent as a link or set as homework, whose rooms may outlive it."""
    if (competition := await competitions.with_id(database, competition_id)) is None:
        return []
    raced = select(DareRow.match_id).union(select(AssignmentRow.makes_up_for))
    query = select(MatchRow.id).where(competitions.matches_of(competition))
    async with database.reading() as session:
        return (await session.exec(query.where(col(MatchRow.id).in_(raced)))).all()


async def refresh(database: Database, match_ids: Collection[str], running: Running) -> None:
    """In the rooms that race a run of these matches, after one has been deleted."""
    sought = sorted(match_ids)
    for start in range(0, len(sought), _SOUGHT_AT_ONCE):
        holding = open_rooms.mentioning(database, sought[start : start + _SOUGHT_AT_ONCE])
        await refresh_rooms(database, holding, running)


async def refresh_rooms(database: Database, which: ColumnElement[bool], running: Running) -> None:
    """A room that runs on another node is made to load itself again."""
    async with database.reading() as session:
        codes = (await session.exec(select(RoomRow.code).where(which))).all()
    for code in codes:
        async with database.reading() as session:
            stored = (await session.exec(select(RoomRow.snapshot).filter_by(code=code))).first()
        if not (stored and (room := snapshot.outline(stored)).origin.ghosts):
            continue
        now = updates.Ghosts(await ghosts(database, room.origin, room.settings))
        if not await running.change(code, partial(updates.apply, update=now)):
            fenced = {"epoch": RoomRow.epoch + 1, "owner": None}
            async with database.writing() as session:
                await session.exec(update(RoomRow).filter_by(code=code).values(fenced))
            running.reload(code)


async def _ghost(
    session: AsyncSession, id_: str, source: GhostSource, *, named: bool
) -> Ghost | None:
    if source.kind == "pace":
        return Ghost(id_, "pace", source.paced_laps())
    if (entrant := await session.get(EntrantRow, (source.match, source.seat))) is None:
        return None
    ghost = Ghost(id_, source.kind, await laps(session, entrant, source.rounds))
    if named:
        ghost.name, ghost.character = entrant.name, entrant.character
    if source.kind == "friend":
        signed = select(DareRow.name).filter_by(match_id=source.match, seat=source.seat)
        ghost.name = (await session.exec(signed)).first() or ghost.name
    return ghost


def _lap(result: ResultRow, waited: int) -> Lap:
    """Without the head start that its player gave. A lesson keeps no traces, only results."""
    seconds = None if result.seconds is None else round(max(0, result.seconds - waited), 2)
    if result.trace is None:
        return Lap(traces.even(seconds or UNSOLVED_SECONDS, result.progress), seconds)
    return Lap([(tenths - 10 * waited, bar) for tenths, bar in result.trace], seconds)
