"""A queue for costly work, in which no visitor can keep the others out or waiting."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from wordrace.protocol.errors import Refused
from wordrace.throttling.visitors import Visitor

LONGEST_REST_SECONDS = 2


@dataclass(eq=False, slots=True)
class Place:
    visitor: Visitor
    deadline: asyncio.Timeout  # brought forward to displace its holder
    called: asyncio.Event
    waiting: bool = False


class FairQueue:
    """Turns go alternately round the accounts and to the senior one.

    Many jobs of one account therefore delay another's by two turns, and jobs of many new accounts
    delay an older one's by one.
    """

    def __init__(self, *, at_once: int, places_each: int, places: int) -> None:
        self._free_turns = at_once
        self._places_each = places_each
        self._free_places = places
        self._accounts: dict[str, list[Place]] = {}  # the one served last comes last
        self._seniors_turn = False
        self._rested_at = 0.0

    @asynccontextmanager
    async def paced(self, visitor: Visitor) -> AsyncIterator[None]:
        """A turn for work in this process, which leaves the rooms as much time as it takes."""
        async with self.place(visitor) as place, self.turn(place):
            await asyncio.sleep(self._rested_at - time.monotonic())
            began = time.monotonic()
            try:
                yield
            finally:
                ended = time.monotonic()
                self._rested_at = ended + min(ended - began, LONGEST_REST_SECONDS)

    @asynccontextmanager
    async def place(self, visitor: Visitor) -> AsyncIterator[Place]:
        """Raises `busy` if there is none, or if a senior visitor needs it before its turn."""
        if len(self._accounts.get(visitor.account, ())) >= self._places_each:
            raise _busy()
        if not self._free_places:
            self._displace_for(visitor)
        deadline = asyncio.timeout(None)
        place = Place(visitor, deadline, asyncio.Event())
        self._accounts.setdefault(visitor.account, []).append(place)
        self._free_places -= 1
        try:
            async with deadline:
                yield place
        except TimeoutError:
            if deadline.expired():
                raise _busy() from None
            raise
        finally:
            self._give_up(place)

    @asynccontextmanager
    async def turn(self, place: Place) -> AsyncIterator[None]:
        """Once for a place, and within it."""
        place.waiting = True
        self._call_next()
        try:
            await place.called.wait()
            yield
        finally:
            place.waiting = False
            if place.called.is_set():
                self._free_turns += 1
                self._call_next()

    def _call_next(self) -> None:
        if not self._free_turns:
            return
        firsts = (
            next((own for own in held if own.waiting), None) for held in self._accounts.values()
        )
        if not (candidates := list(filter(None, firsts))):
            return
        self._seniors_turn = not self._seniors_turn
        place = min(candidates, key=_juniority) if self._seniors_turn else candidates[0]
        self._accounts[place.visitor.account] = self._accounts.pop(place.visitor.account)
        self._free_turns -= 1
        place.waiting = False
        place.called.set()

    def _displace_for(self, visitor: Visitor) -> None:
        idle = [own for held in self._accounts.values() for own in held if not own.called.is_set()]
        junior = max(reversed(idle), key=_juniority, default=None)
        if junior is None or _juniority(junior) <= visitor.trusted_since:
            raise _busy()
        junior.deadline.reschedule(0)
        self._give_up(junior)

    def _give_up(self, place: Place) -> None:
        held = self._accounts.get(place.visitor.account, [])
        if place in held:
            held.remove(place)
            self._free_places += 1
            if not held:
                del self._accounts[place.visitor.account]


def _juniority(place: Place) -> float:
    return place.visitor.trusted_since


def _busy() -> Refused:
    return Refused("busy", "This server has too much of that to do. Try again in a minute.")
