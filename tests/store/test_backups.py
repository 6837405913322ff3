import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing

import anyio
import pytest

from tests import fork_server
from tests.store.opening import migrated
from tests.store.unusable_files import UNUSABLE, contents, execute, query
from wordrace.store.backups import back_up, expire_automatic_copies, partial_copy, restore
from wordrace.store.database import StorageFailed
from wordrace.store.migrate import open_database

ADD_CLASS = "INSERT INTO competition (id, teacher, name) VALUES ('{0}', 't', '{0}')"


def class_names(file):
    return [name for (name,) in query(file, "SELECT name FROM competition ORDER BY name")]


@pytest.fixture
def database(tmp_path):
    file = tmp_path / "wordrace.sqlite3"

    async def create():
        await (await open_database(migrated(file))).close()

    anyio.run(create)
    execute(file, ADD_CLASS.format("7a"))
    return file


@pytest.fixture
def backup(database):
    back_up(database, database.with_name("backup"))
    return database.with_name("backup")


def test_a_backup_holds_what_is_committed_and_nothing_half_written(database, tmp_path):
    with closing(sqlite3.connect(database, isolation_level=None)) as writer:
        writer.execute(ADD_CLASS.format("7b"))  # still in the log
        writer.execute("BEGIN IMMEDIATE")
        writer.execute(ADD_CLASS.format("7c"))
        back_up(database, tmp_path / "backup")
    assert class_names(tmp_path / "backup") == ["7a", "7b"]


def test_a_backup_overwrites_nothing(database, backup, tmp_path):
    before = contents(tmp_path)
    for target in (backup, database):
        with pytest.raises(StorageFailed, match="already exists"):
            back_up(database, target)
    assert contents(tmp_path) == before


def test_a_missing_database_or_folder_is_named(database, tmp_path):
    with pytest.raises(StorageFailed, match="no database at"):
        back_up(tmp_path / "missing", tmp_path / "backup")
    with pytest.raises(StorageFailed, match="No such file or directory"):
        back_up(database, tmp_path / "missing" / "backup")
    assert list(contents(tmp_path)) == [database.name]


def test_a_killed_backup_leaves_no_false_backup_and_the_next_clears_it_away(database, tmp_path):
    program = """if True:
        import os, pathlib, sys
        from wordrace.store.backups import back_up
        os.fsync = lambda _: os._exit(9)
        back_up(*map(pathlib.Path, sys.argv[1:]))"""
    (folder := tmp_path / "backups").mkdir()
    killed = fork_server.run([sys.executable, "-c", program, database, folder / "monday"])
    [left] = folder.iterdir()
    assert (killed.returncode, left.name[:18]) == (9, ".wordrace-partial-")
    back_up(database, folder / "tuesday")
    assert list(contents(folder)) == ["tuesday"]


def test_a_backup_under_way_is_not_cleared_away(database, tmp_path):
    with closing(sqlite3.connect(database)) as source, partial_copy(source, tmp_path / "a") as copy:
        back_up(database, tmp_path / "b")
        assert class_names(copy) == ["7a"]


def test_automatic_copies_expire_by_when_they_were_made_and_nothing_else_does(database, backup):
    expiring = ["before-upgrade-1", "before-upgrade-1-wal", "before-restore-7", "incoming-1"]
    for label in [*expiring, "before-upgrade-1.mine", "monday"]:
        shutil.copy(backup, f"{database}.{label}")
    for file in database.parent.iterdir():
        os.utime(file, (0, 0))
    just_kept = restore(backup, database)
    before = contents(database.parent)

    expire_automatic_copies(database, made_before=time.time() - 60)
    gone = before.keys() - contents(database.parent).keys()
    assert gone == {f"{database.name}.{label}" for label in expiring}
    assert just_kept.exists()


def test_each_restore_keeps_what_it_replaces(database, backup):
    execute(database, ADD_CLASS.format("7b"))
    first, second = restore(backup, database), restore(backup, database)
    assert [class_names(own) for own in (database, first, second)] == [["7a"], ["7a", "7b"], ["7a"]]


def test_the_log_of_a_killed_server_stays_with_the_old_database(database, backup, tmp_path):
    killed = tmp_path / "killed"
    with closing(sqlite3.connect(database, isolation_level=None)) as writer:
        writer.execute(ADD_CLASS.format("7b"))
        for suffix in ("", "-wal"):
            shutil.copy(f"{database}{suffix}", f"{killed}{suffix}")
    kept = restore(backup, killed)
    assert (class_names(killed), class_names(kept)) == (["7a"], ["7a", "7b"])


def test_a_ruined_or_lost_database_can_be_restored(database, backup, tmp_path):
    database.write_bytes(b"ruined" * 1000)
    assert restore(backup, database).read_bytes() == b"ruined" * 1000
    assert restore(backup, tmp_path / "new" / "file") is None
    assert class_names(database) == class_names(tmp_path / "new" / "file") == ["7a"]


@pytest.mark.parametrize("kind", UNUSABLE)
def test_restore_refuses_what_is_not_a_backup_of_ours(database, tmp_path, kind):
    make, reason = UNUSABLE[kind]
    make(tmp_path / "file")
    before = contents(tmp_path)
    with pytest.raises(StorageFailed, match=reason):
        restore(tmp_path / "file", database)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda _: b"",
        lambda whole: whole[:-5000],
        lambda whole: whole.replace(b"7aclasst7a", b"7bclasst7a"),
    ],
    ids=["empty", "cut short", "one byte changed in a key"],
)
def test_restore_refuses_a_damaged_backup(database, backup, tmp_path, spoil):
    backup.write_bytes(spoil(backup.read_bytes()))
    before = contents(tmp_path)
    with pytest.raises(StorageFailed, match=r"empty|malformed|damaged"):
        restore(backup, database)
    assert contents(tmp_path) == before
