"""Opens a database, bringing it up to this release's format first."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from wordrace.store.database import Database, StorageFailed

MIGRATIONS = Path(__file__).parent / "migrations"


async def open_database(location: str) -> Database:
    database = Database(location)
    try:
        if database.file:
            _make_folder(database.file.parent)
        async with database.writing() as session:
            await (await session.connection()).run_sync(_upgrade)
    except BaseException:
        await database.close()
        raise
    return database


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageFailed(f"The folder {folder} cannot be made: {error.strerror}") from None


def _upgrade(connection: Connection) -> None:
    config = alembic_config(connection)
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise StorageFailed("The database was written by a newer Wordrace. Upgrade to open it.")
    command.upgrade(config, "head")
