"""One server process: its parts, put together, started and stopped."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from secrets import token_hex

from wordrace.decks import starter
from wordrace.decks.drawing import ItemDrawer
from wordrace.decks.translation.missing_hints import Translations
from wordrace.language.school_filter import is_rude_name
from wordrace.live import cleanup
from wordrace.live.cluster import lease
from wordrace.live.cluster.room_lookups import RoomLookups
from wordrace.live.cluster.spectator_feeds import Feeds
from wordrace.live.cluster.spectator_relays import Relays
from wordrace.live.directory import Directory
from wordrace.live.load import Load
from wordrace.live.room.fetcher import Sources
from wordrace.live.saver import Saver
from wordrace.settings import Settings
from wordrace.store import rulings, wipe_free_space
from wordrace.store.database import Database
from wordrace.store.migrate import open_database
from wordrace.store.versions import Versions
from wordrace.throttling.rate_limits import RateLimits


@dataclass(frozen=True)
class Node:
    settings: Settings
    database: Database
    saver: Saver
    directory: Directory
    rate_limits: RateLimits
    lookups: RoomLookups
    relays: Relays | None = None  # with Redis


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Node]:
    async with AsyncExitStack() as stack:
        database = await open_database(settings.database, serving=True)
        stack.push_async_callback(database.close)
        await starter.install(database)
        is_rude_name("")  # reads its lists now, not at the first join
        if not database.file:
            await database.close()
            database = Database(settings.database, node=token_hex(8))
            stack.push_async_callback(database.close)

        # Closed after the tasks have ended, so that the lease outlasts the saver's last write.
        membership = await stack.enter_async_context(AsyncExitStack())
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        translations = Translations(settings, database) if settings.translator else None
        if translations:
            stack.push_async_callback(translations.close)
            stack.callback(tasks.create_task(translations.find_languages()).cancel)

        load = Load()
        saver = Saver(database, load)
        stack.callback(tasks.create_task(load.watch()).cancel)
        ruled = Versions(partial(rulings.versions, database))
        sources = Sources(database, ItemDrawer(database), translations, ruled)
        directory = Directory(settings, saver, load, sources)
        node = Node(settings, database, saver, directory, RateLimits(), RoomLookups(database))
        if database.node:
            await membership.enter_async_context(
                lease.held(settings, database.node, directory, saver)
            )
            if settings.redis:
                node = await membership.enter_async_context(_on_redis(node, database.node))
        tasks.create_task(saver.run())
        stack.callback(saver.stop)
        stack.callback(directory.stop_all)
        await stack.enter_async_context(cleanup.running(settings, database, directory))
        if database.disk:
            stack.callback(tasks.create_task(wipe_free_space.keep_scrubbing(database)).cancel)
        yield node


@asynccontextmanager
async def _on_redis(node: Node, name: str) -> AsyncIterator[Node]:
    # These two import the cluster extra.
    from wordrace.live.cluster.pubsub import PubSub
    from wordrace.throttling.redis_limits import RedisLimits

    url = str(node.settings.redis)
    pubsub, limits = PubSub(url, name), RedisLimits(url)
    feeds, relays = Feeds(pubsub, node.directory), Relays(pubsub)
    async with aclosing(limits), pubsub.running(feeds, relays):
        yield replace(node, rate_limits=RateLimits(limits), relays=relays)
