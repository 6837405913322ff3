"""Reads a long result in batches, between which rooms get their turn."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Executable
from sqlmodel.ext.asyncio.session import AsyncSession

ROWS_AT_ONCE = 1000

T = TypeVar("T")


async def all_rows(session: AsyncSession, query: Executable, shape: Callable[..., T]) -> list[T]:
    """`shape` is called with each row's columns."""
    result = await (await session.connection()).stream(query)
    return [shape(*row) async for some in result.partitions(ROWS_AT_ONCE) for row in some]
