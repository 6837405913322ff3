"""Fetches a query's rows as one JSON value.

SQLite's driver gives Python's lock up for each row, and then has to win it back from the event
loop. One value is also decoded several times faster than its rows would be.
"""

from typing import Any, Generic, TypeVar

from msgspec import json
from sqlalchemy import Select, Text, cast, func
from sqlmodel.ext.asyncio.session import AsyncSession

Row = TypeVar("Row")


class BulkQuery(Generic[Row]):
    """Make it once, since building a statement costs more than running it."""

    def __init__(self, query: Select[*tuple[Any, ...]], rows: type[list[Row]]) -> None:
        columns = query.subquery().c
        self._decoder = json.Decoder(rows, strict=False)  # SQLite's booleans are numbers
        self._by_dialect: dict[str, Select[str]] = {
            "sqlite": Select(func.json_group_array(func.json_array(*columns))),
            "postgresql": Select(cast(func.json_agg(func.json_build_array(*columns)), Text)),
        }

    async def rows(self, session: AsyncSession, **parameters: object) -> list[Row]:
        """In no order. On SQLite a float keeps 15 digits, which is 10 µs of a time."""
        connection = await session.connection()
        found = await connection.scalar(self._by_dialect[connection.dialect.name], parameters)
        return self._decoder.decode(found or "[]")
