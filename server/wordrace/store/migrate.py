"""Opens a database, bringing it up to this release's format first."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, inspect

from wordrace.store import backups, files, schema_version
from wordrace.store.database import Database, StorageFailed
from wordrace.store.file_guard import FileGuard
from wordrace.store.sqlite import SqliteFile

log = logging.getLogger(__name__)


async def open_database(location: str, *, serving: bool = False) -> Database:
    """Only one at a time may be `serving` from an SQLite file. Commands can work beside it."""
    database = Database(location)
    disk = database.disk
    file = disk.path if disk else None
    try:
        if disk:
            _prepare_file(disk, serving)
        async with database.writing(lock="migration") as session:  # nodes may start together
            await (await session.connection()).run_sync(_bring_up_to_date, file)
        if disk and disk.guard:
            with schema_version.failures_named(disk.path):
                disk.guard.hold()
    except BaseException:
        await database.close()
        raise
    return database


def _prepare_file(disk: SqliteFile, serving: bool) -> None:
    file = disk.path
    if kind := files.network_share(file):
        raise StorageFailed(
            f"{file} is on a network share ({kind}), where SQLite can corrupt it. "
            "Move it to this computer's own disk, and name it with --database."
        )
    schema_version.of_file(file)  # first, since merely connecting writes to a file
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageFailed(f"The folder {file.parent} cannot be made: {error.strerror}") from None
    with schema_version.failures_named(file):
        if serving:
            disk.guard = guard = FileGuard(file)
            guard.claim()
        files.create_private(file)
        files.make_private(file)


def _bring_up_to_date(connection: Connection, file: Path | None) -> None:
    """In one transaction, so that one that fails or is killed leaves the old format whole."""
    revision = _revision(connection)
    if revision == schema_version.known()[-1]:
        return
    if not (file and revision):
        upgrade(connection)
        return
    safety_copy = backups.free_name(file, "before-upgrade")
    log.info("Upgrading the database. A large one takes a while.")
    # Named only afterwards, or a service that keeps restarting would fill the disk with copies.
    with (
        schema_version.failures_named(file),
        closing(sqlite3.connect(file)) as old,
        backups.partial_copy(old, safety_copy) as copy,
    ):
        upgrade(connection)
        backups.put_in_place(copy, safety_copy)
    log.info("The database has been upgraded. Its old format is kept as %s.", safety_copy)


def _revision(connection: Connection) -> str | None:
    tables = inspect(connection).get_table_names()
    if schema_version.VERSION_TABLE not in tables:
        return None
    revision: str | None = connection.exec_driver_sql(schema_version.VERSION_QUERY).scalar()
    schema_version.require_known("The database", tables, revision)
    return revision


def upgrade(connection: Connection, revision: str = "head") -> None:
    # Slow to import, and needed once a release.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(schema_version.MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
