import asyncio
from contextlib import AsyncExitStack, suppress

import pytest
from sqlmodel import select

from wordrace.decks import starter
from wordrace.store import items, nodes, rooms
from wordrace.store.database import Database, StorageFailed
from wordrace.store.migrate import open_database
from wordrace.store.results import Owners
from wordrace.store.tables import DeckRow, RoomRow

pytestmark = [pytest.mark.anyio, pytest.mark.cluster, pytest.mark.xdist_group("postgresql")]

CODE = "CDFHJK"


@pytest.fixture
async def trio(postgresql):
    """Three live nodes, the first of which owns a room."""
    url = postgresql.emptied()
    await (await open_database(url)).close()
    async with AsyncExitStack() as stack:
        connected = [Database(url, node) for node in "abc"]
        for database in connected:
            stack.push_async_callback(database.close)
            await lease(database, seconds=600)
        await rooms.create(connected[0], CODE, b"first")
        yield connected


async def lease(database, seconds):
    await nodes.renew(database, database.node, f"host-{database.node}", 1, seconds)


async def saves(database, epoch):
    checkpoint = rooms.Checkpoint(CODE, epoch, b"later", Owners("host", None, None), [])
    return await rooms.save(database, [checkpoint]) == {CODE}


async def test_a_room_stays_with_its_owner_while_the_lease_lasts(trio):
    a, b, _ = trio
    with pytest.raises(rooms.Leased):
        await rooms.claim(b, CODE)
    assert (await nodes.owner_of(b, CODE)).address == "host-a"
    assert await saves(a, rooms.FIRST_EPOCH)


@pytest.mark.parametrize(
    "going",
    [
        lambda a: lease(a, seconds=-1),
        lambda a: nodes.leave(a, "a"),
        lambda a: nodes.make_way(a, "host-a"),
    ],
    ids=["lapsed", "left", "restarted"],
)
async def test_a_room_that_was_taken_is_closed_to_its_old_owner_for_good(trio, going):
    a, b, _ = trio
    await going(a)
    assert await nodes.owner_of(b, CODE) is None
    row = await rooms.claim(b, CODE)
    await lease(a, seconds=600)
    assert (await saves(a, rooms.FIRST_EPOCH), await saves(b, row.epoch)) == (False, True)
    assert (await nodes.kept(a, "a", [CODE]), await nodes.kept(b, "b", [CODE])) == (set(), {CODE})


async def test_of_two_nodes_that_claim_together_one_gets_the_room(trio):
    a, b, c = trio
    await lease(a, seconds=-1)
    claims = [rooms.claim(b, CODE), rooms.claim(c, CODE)]
    assert set(map(type, await asyncio.gather(*claims, return_exceptions=True))) == {
        RoomRow,
        rooms.Leased,
    }


async def test_a_frozen_owners_open_transaction_neither_blocks_a_takeover_nor_commits(trio):
    a, b, _ = trio
    await lease(a, seconds=-1)
    with suppress(StorageFailed):
        async with a.writing() as session:
            # As in the middle of a statement, where PostgreSQL's own timeout does not apply.
            no_timeout = "SET LOCAL idle_in_transaction_session_timeout = 0"
            await (await session.connection()).exec_driver_sql(no_timeout)
            (await session.get(RoomRow, CODE, with_for_update=True)).snapshot = b"zombie"
            await session.flush()
            taken = await rooms.claim(b, CODE)
    async with b.reading() as session:
        assert (taken.owner, (await session.get(RoomRow, CODE)).snapshot) == ("b", b"first")


async def test_nodes_that_start_together_migrate_and_install_the_starter_deck_once(postgresql):
    url = postgresql.emptied()
    databases = await asyncio.gather(*(open_database(url) for _ in range(3)))
    await asyncio.gather(*map(starter.install, databases))
    async with databases[0].reading() as session:
        (deck,) = (await session.exec(select(DeckRow))).all()
    assert len(await items.in_order(databases[0], deck)) == deck.size
    await asyncio.gather(*(database.close() for database in databases))


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("wordrace:", "wordrace:x", "password authentication failed"),
        ("/postgres?", "/missing?", "does not exist"),
        ("=prefer", "=require", "SSL"),
        ("sslmode=prefer", "connect_timeout=3", "connect_timeout"),
    ],
)
async def test_a_url_that_does_not_work_is_explained_in_a_line(postgresql, right, wrong, reason):
    url = f"{postgresql.url}?sslmode=prefer".replace(right, wrong)
    with pytest.raises(StorageFailed, match=reason) as failure:
        await open_database(url)
    assert "\n" not in str(failure.value)
