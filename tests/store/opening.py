import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from wordrace.store.migrate import open_database


@asynccontextmanager
async def opened(location, **options):
    database = await open_database(str(location), **options)
    try:
        yield database
    finally:
        await database.close()


def migrated(file):
    """Writes a database with empty tables, which is quicker than migrating one, and names it."""
    file.touch(mode=0o600)
    file.write_bytes(_migrated())
    return str(file)


@cache
def _migrated():
    async def make(file):
        async with opened(file):
            pass

    with TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:  # a loop may be running
        file = Path(folder, "new.sqlite3")
        thread.submit(asyncio.run, make(file)).result()
        return file.read_bytes()
