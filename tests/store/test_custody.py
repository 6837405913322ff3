"""What happens to a server's SQLite file, and beside it."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.store.opening import opened
from tests.store.unusable_files import contents, execute, query
from wordrace.school import classes
from wordrace.store import backups, health, sqlite
from wordrace.store.database import StorageFailed
from wordrace.store.migrate import open_database

pytestmark = pytest.mark.anyio


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "wordrace.sqlite3"


@pytest.fixture
async def server(file):
    async with opened(file, serving=True) as database:
        await classes.create(database, "t", "7a")
        yield database


def class_names(file):
    return [name for (name,) in query(file, "SELECT name FROM competition ORDER BY name")]


LOSSES = {
    "deleted": Path.unlink,
    "moved": lambda file: file.rename(file.with_name("moved")),
    "log deleted": lambda file: Path(f"{file}-wal").unlink(),
    "index deleted": lambda file: Path(f"{file}-shm").unlink(),
    "folder deleted": lambda file: shutil.rmtree(file.parent),
    "folder moved": lambda file: file.parent.rename(file.parent.with_name("moved")),
}


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_lost_file_is_whole_again_before_the_next_write_is_acknowledged(
    server, file, tmp_path, loss
):
    LOSSES[loss](file)
    await classes.create(server, "t", "7b")

    assert [own.name for own in await classes.of_teacher(server, "t")] == ["7a", "7b"]
    with pytest.raises(StorageFailed, match="Another Wordrace server"):
        await open_database(str(file), serving=True)
    as_after_a_kill = shutil.copytree(file.parent, tmp_path / "killed") / file.name
    assert class_names(as_after_a_kill) == ["7a", "7b"]


async def test_a_file_that_is_lost_in_the_middle_of_a_write_keeps_that_write(server, file):
    def work(connection):
        connection.exec_driver_sql("UPDATE competition SET name = '8a'")
        file.unlink()

    await server.write_whole(work)
    assert class_names(file) == ["8a"]


async def test_a_moved_file_is_put_back_unasked_and_is_whole_where_it_went(server, file):
    moved = file.rename(file.with_name("moved"))
    await server.look_after()
    assert class_names(file) == class_names(moved) == ["7a"]


async def test_a_file_put_in_its_place_is_set_aside_unharmed(server, file, tmp_path):
    backups.back_up(file, tmp_path / "monday")
    await classes.create(server, "t", "7b")
    (tmp_path / "monday").replace(file)
    await server.look_after()
    assert class_names(file) == ["7a", "7b"]
    assert class_names(Path(f"{file}.set-aside-1")) == ["7a"]


async def test_writes_are_refused_until_a_lost_file_can_be_written_anew(server, file):
    shutil.rmtree(file.parent)
    file.parent.touch()  # in the folder's way
    with pytest.raises(StorageFailed):
        await classes.create(server, "t", "7b")
    assert not await health.takes_writes(server)
    file.parent.unlink()
    assert await health.takes_writes(server)
    assert class_names(file) == ["7a"]


async def test_a_command_does_not_report_success_into_a_file_that_has_gone(server, file):
    async with opened(file) as command:
        file.unlink()
        await server.look_after()
        with pytest.raises(StorageFailed, match="deleted, moved or replaced"):
            await classes.create(command, "t", "7b")


async def test_a_second_server_is_refused_by_any_name_but_a_command_is_not(server, file, tmp_path):
    (tmp_path / "link").symlink_to(file)
    with pytest.raises(StorageFailed, match="Another Wordrace server is using"):
        await open_database(str(tmp_path / "link"), serving=True)
    async with opened(file) as command:
        await classes.create(command, "t", "7b")
    assert class_names(file) == ["7a", "7b"]


async def test_nobody_writes_or_checkpoints_until_a_commit_has_had_its_checkpoint(
    server, file, monkeypatch
):
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.05)
    async with opened(file) as job:
        async with server.disk.alone():  # SQLite's own lock is free, as it is after a commit
            with pytest.raises(StorageFailed, match="another process"):
                await classes.create(job, "t", "7b")
            await job.empty_log()
            assert job.log_holds_deleted
        assert await classes.create(job, "t", "7b")


async def test_a_deleted_name_leaves_the_log_as_soon_as_a_long_read_ends(server, file):
    def anywhere():
        return any(b"Wilhelmina" in held for held in contents(file.parent).values())

    await classes.create(server, "t", "Wilhelmina")
    with closing(sqlite3.connect(file, isolation_level=None)) as export:
        export.execute("BEGIN").execute("SELECT * FROM competition").fetchall()
        await asyncio.to_thread(execute, file, "PRAGMA secure_delete = ON; DELETE FROM competition")
        await server.empty_log()
        assert anywhere()
    await server.look_after()
    assert not anywhere()


async def test_every_file_is_its_owners_alone_even_if_it_was_not(file):
    def modes():
        return {own.stat().st_mode & 0o777 for own in file.parent.iterdir()}

    async with opened(file, serving=True):
        assert modes() == {0o600}
        for own in file, Path(f"{file}-wal"), Path(f"{file}-shm"):
            own.chmod(0o644)
        async with opened(file):
            backups.back_up(file, file.with_name("backup"))
        assert modes() == {0o600}
    file.chmod(0o644)
    backups.restore(file.with_name("backup"), file)
    assert modes() == {0o600}


async def test_a_full_disk_is_unhealthy_though_the_log_has_space(server, monkeypatch):
    assert await health.takes_writes(server)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    assert not await health.takes_writes(server)


@pytest.mark.parametrize("kind", ["nfs4", "cifs", "smbfs", "fuse.sshfs"])
async def test_a_network_share_is_refused_but_not_a_disk_mounted_in_it(tmp_path, monkeypatch, kind):
    mounts = {"/": "ext4", tmp_path / "share": kind, tmp_path / "share" / "disk": "xfs"}
    table = [SimpleNamespace(mountpoint=str(at), fstype=own) for at, own in mounts.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda **_: table)
    with pytest.raises(StorageFailed, match=f"network share \\({kind}\\)"):
        await open_database(str(tmp_path / "share" / "wordrace.sqlite3"))
    assert not (tmp_path / "share").exists()
    async with opened(tmp_path / "share" / "disk" / "wordrace.sqlite3") as database:
        assert await health.takes_writes(database)
