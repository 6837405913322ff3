"""`wordrace copy-to`."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from typing import Annotated

import typer

from wordrace.cli.errors import Failure
from wordrace.cli.options import DatabaseOption, settings_with
from wordrace.store import copying, schema_version
from wordrace.store.database import Database
from wordrace.store.migrate import open_database


def copy_to(
    url: Annotated[str, typer.Argument(help="An empty database: postgresql://USER@HOST/NAME")],
    database: DatabaseOption = None,
) -> None:
    """Copy the SQLite database into PostgreSQL, whole. Stop the server first."""
    source = settings_with(database=database).database
    if Database(url).file:
        raise Failure("The copy goes to a postgresql:// URL. For a file, use `wordrace backup`.")
    if (file := Database(source).file) is None:
        raise Failure("The copy is made from an SQLite file. Name it with --database.")
    if schema_version.of_file(file) is None:
        raise Failure(f"There is no database at {file}.")
    rows = asyncio.run(_copy(source, url))
    print(f"Copied {file}. Rows: " + ", ".join(f"{name} {n:,}" for name, n in rows.items()) + ".")
    print("Set WORDRACE_DATABASE to that URL to use it.")


async def _copy(source: str, target: str) -> Counter[str]:
    async with AsyncExitStack() as stack:
        old = await open_database(source, serving=True)  # or later results would stay behind
        stack.push_async_callback(old.close)
        new = await open_database(target)
        stack.push_async_callback(new.close)
        return await copying.copy(old, new)
