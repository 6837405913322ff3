"""The database that the first release recorded, on either engine."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import JSON, Boolean, MetaData, insert, select

from wordrace.store import files, migrate
from wordrace.store.database import Database

RECORDING = Path(__file__).parent / "formats/0001"


async def install(location, folder=RECORDING):
    """Into an empty database, which then has the format that the folder is named for."""

    def fill(connection):
        migrate.upgrade(connection, folder.name)
        with closing(sqlite3.connect(":memory:")) as recorded:
            recorded.executescript((folder / "database.sql").read_text("utf-8"))
            recorded.row_factory = sqlite3.Row
            for table in _tables(connection):
                rows = recorded.execute(f"SELECT * FROM {table.name}").fetchall()
                if rows and table.name != "alembic_version":
                    connection.execute(insert(table), [_typed(table, row) for row in rows])

    if "://" not in str(location):
        files.create_private(Path(location))
    await run(location, fill)


async def contents(location):
    """Every row of every table, whatever the format."""

    def read(connection):
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in _tables(connection)
        }

    return await run(location, read)


async def run(location, work):
    """One transaction, without upgrading."""
    database = Database(str(location))
    try:
        async with database.engine.begin() as connection:
            return await connection.run_sync(work)
    finally:
        await database.close()


def _tables(connection):
    found = MetaData()
    found.reflect(connection)
    return found.sorted_tables


def _typed(table, row):
    def value(column):
        if isinstance(column.type, JSON):
            return json.loads(row[column.name])
        return bool(row[column.name]) if isinstance(column.type, Boolean) else row[column.name]

    return {column.name: value(column) for column in table.columns}
