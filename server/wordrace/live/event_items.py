"""An event's items: drawn once for all its heats, and afresh for a final."""

import asyncio
from collections.abc import Collection
from random import SystemRandom

from msgspec import structs
from sqlmodel import col, select

from wordrace.decks.drawing import ItemDrawer
from wordrace.game import phases
from wordrace.game.mode import Item
from wordrace.game.room import Host, Origin, Room
from wordrace.game.stage import FINAL_ROUNDS
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.store import competitions
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MatchRow, QuestionRow

_rng = SystemRandom()


async def draw(database: Database, request: NewRoom, teacher: str | None) -> Room:
    """The room that every heat is a copy of."""
    room = await _unstocked(database, request, teacher)
    wanted = room.match.wanted
    room.match.stock(await ItemDrawer(database).items(room, wanted), asked_for=wanted)
    if not room.match.upcoming:
        raise Refused("nothing_to_play", "Nothing fits these settings. Try others.")
    return room


async def restore(event: CompetitionRow, finals: bytes | None = None) -> Room:
    """With the heats' items, unless a final's are given."""
    room = await asyncio.to_thread(snapshot.restore, finals or event.items or b"", _rng)
    room.origin.teacher = event.teacher  # a lost key may have been replaced
    return room


async def for_final(database: Database, event: CompetitionRow, lines: list[str]) -> Room:
    """From these lines or else from where the heats' came, with nothing that anyone has had."""
    room = await restore(event)
    heats = room.match.upcoming
    used = {text for item in heats for text in item.asked} | await _asked(database, event)
    if lines:
        request = structs.replace(NewRoom(**structs.asdict(room.settings)), deck=None, items=lines)
        room = await _unstocked(database, request, event.teacher)
    room.match.upcoming, room.match.earlier = [], [*used, *(item.answer for item in heats)]
    drawn = await ItemDrawer(database).items(room, room.origin.own_length or FINAL_ROUNDS)
    room.match.upcoming = _fresh(drawn, used)[: len(lines) or FINAL_ROUNDS]
    room.match.earlier, room.match.wanted = [], 0
    forget_source(room)
    if not room.match.upcoming:
        raise Refused("nothing_fresh", "No fresh item is left. Give the final a list of its own.")
    return room


def forget_source(room: Room) -> None:
    """It draws nothing more, and an edit to the deck gives no later heat other items."""
    own: dict[str, list[object]] = {
        name: [] for name in Origin.__struct_fields__ if name.startswith("own")
    }
    room.origin = structs.replace(room.origin, edition="", **own)


async def _unstocked(database: Database, request: NewRoom, teacher: str | None) -> Room:
    as_class = structs.replace(request, kind="class", class_id=None)
    settings, origin = await ItemDrawer(database).resolve(as_class, teacher)
    return phases.new_room("", Host(""), settings, origin, _rng)


def _fresh(items: list[Item], used: Collection[str]) -> list[Item]:
    return [item for item in items if not any(text in used for text in item.asked)]


async def _asked(database: Database, event: CompetitionRow) -> set[str]:
    """Also in a final that was voided."""
    played = select(MatchRow.id).where(competitions.matches_of(event))
    query = select(QuestionRow.text).where(col(QuestionRow.match_id).in_(played)).distinct()
    async with database.reading() as session:
        return set(await session.exec(query))
