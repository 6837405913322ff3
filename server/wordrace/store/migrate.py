"""Opens a database, bringing it up to this release's format first."""

import logging
from pathlib import Path

from sqlalchemy import Connection, inspect

from wordrace.store import backups, formats
from wordrace.store.database import Database, StorageFailed

log = logging.getLogger(__name__)


async def open_database(location: str) -> Database:
    database = Database(location)
    try:
        if database.file:
            formats.of_file(database.file)  # first, since merely connecting writes to a file
            _make_folder(database.file.parent)
        async with database.writing(lock="migration") as session:  # nodes may start together
            await (await session.connection()).run_sync(_bring_up_to_date, database.file)
    except BaseException:
        await database.close()
        raise
    return database


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageFailed(f"The folder {folder} cannot be made: {error.strerror}") from None


def _bring_up_to_date(connection: Connection, file: Path | None) -> None:
    """In one transaction, so that a migration that fails leaves the old format whole."""
    revision = _revision(connection)
    if revision == formats.known()[-1]:
        return
    if file and revision:
        safety_copy = backups.free_name(file, "before-upgrade")
        backups.back_up(file, safety_copy)
        log.info("The database is being upgraded. Its old format is kept as %s.", safety_copy)
    _migrate(connection)


def _revision(connection: Connection) -> str | None:
    tables = inspect(connection).get_table_names()
    if formats.VERSION_TABLE not in tables:
        return None
    revision: str | None = connection.exec_driver_sql(formats.VERSION_QUERY).scalar()
    formats.require_known("The database", tables, revision)
    return revision


def _migrate(connection: Connection) -> None:
    # Slow to import, and needed once a release.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(formats.MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
