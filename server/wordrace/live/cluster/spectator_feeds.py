"""The owner's side of a relay. It joins as a spectator, and so can carry nothing more than one."""

import asyncio
import time
from collections.abc import Callable

import msgspec

from wordrace.game import following
from wordrace.game.room import Viewer
from wordrace.game.updates import RelayedSpectators
from wordrace.live.cluster import messages
from wordrace.live.directory import Directory
from wordrace.live.refusals import storage_refusal
from wordrace.live.room.actor import RoomActor
from wordrace.live.room.followers import Followers
from wordrace.protocol import events
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Event, Following, Hand, Welcome
from wordrace.protocol.requests import Join
from wordrace.store.database import StorageFailed

_SPECTATOR = Viewer("spectator")


class Feeds:
    def __init__(self, pubsub: messages.Sender, directory: Directory) -> None:
        self._pubsub = pubsub
        self._directory = directory
        self._feeds: dict[str, Feed] = {}
        self._admitting: set[asyncio.Task[None]] = set()  # a relay asks one thing at a time

    def receive(self, message: messages.ToFeed) -> None:
        feed = self._feeds.get(message.relay)
        if feed is None and isinstance(message, messages.Admit):
            feed = self._feeds[message.relay] = Feed(self._pubsub, message.node, message.relay)
        if feed is None:
            return
        feed.heard_at = time.monotonic()
        match message:
            case messages.Admit():
                task = asyncio.create_task(self._admit(feed, message))
                self._admitting.add(task)
                task.add_done_callback(self._admitting.discard)
            case messages.Watching(count=0):
                self._feeds.pop(message.relay).end()
            case messages.Watching():
                feed.count(message.count)
            case messages.Reaction():
                feed.react(message)
            case messages.Following():
                feed.follow(message)

    def beat(self) -> None:
        for relay, feed in list(self._feeds.items()):
            if time.monotonic() > feed.heard_at + messages.SILENCE_SECONDS:
                self._feeds.pop(relay).end()
            else:
                feed.tell(None)

    def end_all(self) -> None:
        for task in self._admitting:
            task.cancel()
        while self._feeds:
            self._feeds.popitem()[1].end()

    async def _admit(self, feed: "Feed", ask: messages.Admit) -> None:
        try:
            actor = await self._directory.find(ask.code)
            if self._feeds.get(ask.relay) is feed:
                feed.admit(actor, ask)
        except StorageFailed:
            feed.refuse(None, storage_refusal())
        except Refused as refusal:
            feed.refuse(None, refusal)


class Feed:
    """One room's frames for one other node, however many watch there."""

    def __init__(self, pubsub: messages.Sender, node: str, relay: str) -> None:
        self.heard_at = time.monotonic()
        self._pubsub = pubsub
        self._node = node
        self._relay = relay
        self._told = 0
        self._joined: tuple[RoomActor, _Tap] | None = None
        self._behind_tap = 0  # spectators whom the room counts besides the tap
        self._followers: Followers[int] = Followers()  # the tap follows whomever any of them does

    def tell(self, news: messages.News) -> None:
        self._told += 1
        self._pubsub.send(self._node, messages.ToRelay(self._relay, self._told, news))

    def refuse(self, spectator: int | None, refusal: Refused) -> None:
        self.tell(messages.Refusal(spectator, refusal.code, refusal.message, refusal.detail))

    def admit(self, actor: RoomActor, ask: messages.Admit) -> None:
        """Joins afresh for each party: the room then puts its picture in order with the rest."""
        self.count(ask.watching)
        room = actor.room
        admitted = min(ask.size, room.max_spectators - room.spectators)
        picture = messages.Picture(admitted, room.max_spectators, [], has_hands=True)
        tap = _Tap(self.tell, self._ask_for_hands, ask.party, picture)
        actor.join(tap, Join("spectator"))
        actor.after_sending(tap.end_picture)
        self.end()
        self._joined = actor, tap
        self._ask_for_hands()
        self.count(ask.watching + admitted)

    def count(self, watching: int) -> None:
        if self._joined:
            behind_tap = max(0, watching - 1)
            self._joined[0].update(RelayedSpectators(behind_tap - self._behind_tap))
            self._behind_tap = behind_tap

    def react(self, reaction: messages.Reaction) -> None:
        if self._joined:
            try:
                self._joined[0].react(reaction.request)
            except Refused as refusal:
                self.refuse(reaction.spectator, refusal)

    def follow(self, ask: messages.Following) -> None:
        if not self._joined:
            return
        try:
            players = following.granted(self._joined[0].room, _SPECTATOR, ask.request)
        except Refused as refusal:
            self.refuse(ask.spectator, refusal)
            return
        self._followers.set(ask.spectator, players)
        self.tell(messages.Granted(ask.spectator, players))
        self._ask_for_hands()

    def _ask_for_hands(self) -> None:
        """For all that the relay's spectators follow, and still may."""
        if self._joined:
            actor, tap = self._joined
            left = following.still_granted(actor.room, _SPECTATOR, self._followers.followed)
            for spectator, players in self._followers.keep_only(left):
                self.tell(messages.Granted(spectator, players))
            actor.relay_hands(tap, left)

    def end(self) -> None:
        if self._joined:
            self.count(0)
            (actor, tap), self._joined = self._joined, None
            actor.drop(tap)


class _Whose(msgspec.Struct):
    id: str


class _Tap:
    """The socket that the room sees."""

    def __init__(
        self,
        tell: Callable[[messages.News], None],
        on_lapse: Callable[[], None],
        party: int,
        picture: messages.Picture,
    ) -> None:
        self._tell = tell
        self._on_lapse = on_lapse
        self._party = party
        self._picture: messages.Picture | None = picture

    def send(self, frame: bytes, kind: type[Event]) -> None:
        if kind is Hand:
            self._tell(messages.HandFrame(msgspec.json.decode(frame, type=_Whose).id, frame))
        elif kind is Following:
            self._on_lapse()
        # Word of a pause or a fault can overtake the picture, and is for those who watch already.
        elif self._picture and (self._picture.frames or kind is Welcome):
            self._picture.frames.append(messages.Frame(events.name_of(kind), frame))
        else:
            self._tell(messages.Broadcast(self._party, messages.Frame(events.name_of(kind), frame)))

    def end_picture(self) -> None:
        self._tell(self._picture)
        self._picture = None

    def close(self, code: int, reason: str) -> None:
        self._tell(messages.Closed(code, reason))
