"""Reads and writes a few rows at a time, so that memory does not grow with the database."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

BATCH_ROWS = 2000


def in_batches(query: Any, key: sa.ColumnClause[Any], size: int) -> Iterator[Sequence[Any]]:
    """In the order of `key`, which is unique and the query's first column."""
    first = rest = query.order_by(key).limit(size)
    while rows := op.get_bind().execute(rest).all():
        yield rows
        rest = first.where(key > rows[-1][0])


class Filling:
    """New rows for tables that are given parents first."""

    def __init__(self, *tables: sa.Table) -> None:
        self._waiting: dict[sa.Table, list[dict[str, Any]]] = {table: [] for table in tables}

    def add(self, table: sa.Table, **row: Any) -> None:
        self._waiting[table].append(row)
        if len(self._waiting[table]) >= BATCH_ROWS:
            self.flush()

    def flush(self) -> None:
        for table, rows in self._waiting.items():
            if rows:
                op.get_bind().execute(sa.insert(table), rows)
                rows.clear()
