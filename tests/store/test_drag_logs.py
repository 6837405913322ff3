from pathlib import Path
from random import Random

import pytest

from tests.game.rooms import racing
from wordrace.modes import snapshot
from wordrace.protocol.requests import Drag
from wordrace.school import open_rooms
from wordrace.store import drag_logs, erasing, rooms
from wordrace.store.tables import AssignmentRow, AttemptRow

pytestmark = pytest.mark.anyio


class Race:
    """A room in memory, whose checkpoints go to a real database."""

    def __init__(self, database, players=2):
        self.database = database
        self.game, _, *self.players = racing(players, seconds=300)
        self.rng = Random(0)
        self.game.room.unsaved = True
        self.game.disk.write = lambda _actor: None  # only `save` does

    async def begin(self):
        await rooms.create(self.database, "ROOM", b"")
        await self.save()
        return self

    def drag(self, ticks=1):
        for _ in range(ticks):
            for player in self.players:
                spot = self.rng.uniform(0, 900), self.rng.uniform(100, 500)
                self.game.send(player, Drag(1, self.rng.randrange(3), [spot], held=False))
            self.game.wait()

    async def save(self):
        checkpoint = self.game.actor.journal.checkpoint()
        assert await rooms.save(self.database, [checkpoint]) == {"ROOM"}
        self.game.actor.journal.stored()
        return checkpoint.state

    async def resumed(self):
        row = await rooms.claim(self.database, "ROOM")
        return snapshot.restore(row.snapshot, Random(), await rooms.log_of(self.database, row))


def size(file):
    return file.stat().st_size


def boards(room):
    return {player: run.attempt.spots for player, run in room.match.round.runs.items()}


@pytest.mark.parametrize("ticks", [1, 20], ids=["short entries", "entries of several pages"])
async def test_boards_and_the_clock_come_back_from_a_log_of_many_pages(database, ticks):
    race = await Race(database, players=20).begin()
    for _ in range(60 // ticks):
        race.drag(ticks)
        tail = await race.save()
    assert tail.first_page > 2
    back = await race.resumed()
    assert boards(back) == boards(race.game.room)
    assert back.clock.played == race.game.room.clock.played


async def test_the_pages_of_an_earlier_snapshot_are_not_read(database):
    race = await Race(database, players=20).begin()
    race.drag(30)
    assert len((await race.save()).pages) > 1
    race.game.room.unsaved = True
    await race.save()
    race.drag()
    await race.save()
    assert (await race.resumed()).match.round.runs["p1"].attempt.moves == 31


async def test_a_write_that_failed_leaves_no_gap(database):
    race = await Race(database).begin()
    race.drag(5)
    race.game.actor.journal.checkpoint()
    race.drag()
    await race.save()
    assert (await race.resumed()).match.round.runs["p1"].attempt.moves == 6


async def test_a_long_race_gets_a_new_snapshot_each_minute(database):
    race = await Race(database).begin()
    race.drag(100)
    assert isinstance(await race.save(), drag_logs.Tail)
    race.drag(30)
    assert isinstance(await race.save(), bytes)


async def test_a_node_that_has_lost_the_room_adds_nothing_to_its_log(database):
    race = await Race(database).begin()
    before = boards(await race.resumed())
    race.drag()
    assert await rooms.save(database, [race.game.actor.journal.checkpoint()]) == set()
    assert boards(await race.resumed()) == before


async def test_a_finish_is_logged_and_synced_but_drags_need_no_sync(database):
    race = await Race(database).begin()
    race.drag()
    drags = race.game.actor.journal.checkpoint()
    await rooms.save(database, [drags])
    race.game.actor.journal.stored()
    race.game.solve(race.players[1])
    race.game.wait()
    finish = race.game.actor.journal.checkpoint()
    await rooms.save(database, [finish])

    assert (drags.awaited, finish.awaited) == (False, True)
    assert isinstance(finish.state, drag_logs.Tail)
    live, back = race.game.room.match.round, (await race.resumed()).match.round
    assert (back.winner, back.outcome("p2")) == ("p2", live.outcome("p2"))


async def test_a_seat_that_is_changed_in_the_store_costs_nobody_their_board(database):
    class NoneRunning:
        async def change(self, code, step):
            return False

        def reload(self, code):
            pass

    race = await Race(database).begin()
    race.drag(3)
    await race.save()
    name = race.game.room.roster.seats["p1"].name.casefold()
    sought = open_rooms.Sought([], lambda _: True, names=[name], room="ROOM")
    await open_rooms.change_seats(
        database, sought, lambda room, seat: room.roster.rename(seat, "Other"), NoneRunning()
    )
    back = await race.resumed()
    assert (back.roster.seats["p1"].name, boards(back)) == ("Other", boards(race.game.room))


async def test_homework_whose_room_expires_keeps_its_logged_board(database):
    race = await Race(database).begin()
    race.drag(3)
    await race.save()
    terms = {"mode": "sentence", "language": "en", "prompt": "read", "rounds": 1, "attempts": 1}
    async with database.writing() as session:
        named = {"code": "a", "teacher": "t", "name": "Week 1", "zone": "UTC"}
        session.add(AssignmentRow(created_at=1, items=b"", **named, **terms))
        await session.flush()
        begun = {"created_at": 1, "worked_at": 1, "room_code": "ROOM"}
        session.add(AttemptRow(id="a", assignment="a", learner="l", name="Zoë", **begun))
    await erasing.expire_rooms(database, 2e10, lambda _codes: None)
    async with database.reading() as session:
        kept = (await session.get(AttemptRow, "a")).put_aside
    assert boards(snapshot.restore(kept, Random())) == boards(race.game.room)


async def test_a_save_of_drags_writes_one_page_of_sqlites_file(database):
    if not database.file:
        pytest.skip("PostgreSQL has a log of its own")
    race, log = await Race(database).begin(), Path(f"{database.file}-wal")
    race.drag()
    await race.save()
    before = size(log)
    for _ in range(5):
        race.drag()
        await race.save()
    assert size(log) - before == 5 * (4096 + 24)  # a frame has a header
