"""Lets a running room follow rulings that are made or undone in a report or in another room."""

from collections.abc import Iterable

from wordrace.game.item_keys import item_key
from wordrace.game.mode import Item
from wordrace.game.room import Room
from wordrace.game.updates import Rulings
from wordrace.game.verdicts import Verdicts
from wordrace.store import rulings
from wordrace.store.database import Database
from wordrace.store.versions import Versions


class StoredRulings:
    def __init__(self, room: Room, database: Database, versions: Versions) -> None:
        self._room = room
        self._database = database
        self._versions = versions
        self._followed: list[str | None] | None = None
        self._forgotten = 0

    @property
    def are_due(self) -> bool:
        room, now = self._room, self._now()
        if None in now or room.rulings_stored != room.rulings_made:
            return False
        has_any = any(now) or room.origin.verdicts != Verdicts()
        return has_any and now != self._followed

    def forget(self) -> None:
        """The room has other items now."""
        self._followed, self._forgotten = None, self._forgotten + 1

    async def follow(self, coming: Iterable[Item] = ()) -> Rulings:
        room, version, as_of = self._room, self._now(), self._room.rulings_stored
        forgotten = self._forgotten
        verdicts = await verdicts_for(self._database, room, coming)
        if forgotten != self._forgotten:  # they lack the room's newest items
            return await self.follow(coming)
        self._followed = version if as_of == room.rulings_made else None
        return Rulings(verdicts, as_of)

    def _now(self) -> list[str | None]:
        owners = self._room.event or self._room.host.token, self._room.origin.teacher
        return [self._versions.of(owner) for owner in owners if owner]


async def verdicts_for(database: Database, room: Room, coming: Iterable[Item] = ()) -> Verdicts:
    """On all that the room has played in this match, or will."""
    items, keys = list(coming), set()
    for match in filter(None, [room.match, room.match.previous]):
        items += [*match.upcoming, *match.missed, *([match.round.item] if match.round else [])]
        keys |= {item_key(case.mode, case.language, case.claim.item) for case in match.cases}
    sheets = [sheet for of_match in room.sheets.values() for sheet in of_match.values()]
    keys |= {item_key(own.mode, own.language, text) for own in items for text in own.asked}
    keys |= {item_key(own.mode, own.language, text) for own in sheets for text in own.asked}
    return await rulings.in_force(
        database, keys, room.event or room.host.token, room.origin.teacher
    )
