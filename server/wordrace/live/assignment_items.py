"""An assignment's own copy of its items: drawn once as an event's are, or taken from a match."""

import asyncio
import time
from datetime import tzinfo
from random import SystemRandom

import msgspec
from msgspec import UNSET, structs
from sqlmodel import col, select

from wordrace.game import phases
from wordrace.game.mode import Item
from wordrace.game.room import Origin, Room
from wordrace.live import event_items, review_rooms
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.protocol.rules import HOMEWORK
from wordrace.protocol.settings import MAX_ROUNDS, NewRoom
from wordrace.store import matches
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MatchRow, RoundRow


async def draw(database: Database, request: NewRoom, teacher: str) -> Room:
    """The room that every attempt is a copy of. As in practice, it waits where no time is set."""
    room = await event_items.draw(database, structs.replace(request, untimed=False), teacher)
    event_items.forget_source(room)
    room.settings = room.settings.for_one(
        HOMEWORK,
        untimed=request.seconds is UNSET if request.untimed is UNSET else request.untimed,
        paced=request.reveal_seconds is UNSET if request.paced is UNSET else request.paced,
    )
    return room


async def of_match(database: Database, match: MatchRow, *, only_missed: bool) -> Room:
    """As they were played, whatever has become of their deck since."""
    query = select(RoundRow.item).filter_by(match_id=match.id).order_by(col(RoundRow.round))
    async with database.reading() as session:
        stored = (await session.exec(query.limit(MAX_ROUNDS))).all()
    items = await asyncio.to_thread(lambda: [snapshot.item(own) for own in stored if own])
    if not items:
        raise Refused("not_found", "This match's items were not kept.")
    if only_missed and not (items := await _missed(database, match, items)):
        raise Refused("nothing_to_play", "Nothing was got wrong.")

    request = msgspec.json.decode(match.setup or b"{}", type=NewRoom)
    settings = request.settings().for_one(HOMEWORK, untimed=True, paced=True)
    settings.mode, settings.language = match.mode, match.language
    settings.nicknames = match.nicknames
    origin = Origin(deck=match.deck, deck_name=match.deck_name)
    return phases.room_of(items, settings, origin, SystemRandom())


async def of_class(database: Database, own: CompetitionRow, zone: tzinfo) -> Room:
    """What the class is about to forget."""
    room = await review_rooms.for_class(database, own, time.time(), zone)
    room.settings = room.settings.for_one(HOMEWORK, untimed=True, paced=True)
    room.match.review = False  # or its attempts would count as repeats of a match
    return room


async def _missed(database: Database, match: MatchRow, items: list[Item]) -> list[Item]:
    """As a room's review has them: what anyone got wrong or needed help with, after rulings."""
    answers = (await matches.played(database, match.id)).answers
    missed = {(own.mode, own.item) for own in answers if own.helps or not own.right}
    found = []
    for item in items:
        if own := {text for text in item.asked if (item.mode, text) in missed}:
            found.append(item.for_review(own))
            missed -= {(item.mode, text) for text in own}
    return found
