from contextlib import asynccontextmanager

from wordrace.store.migrate import open_database


@asynccontextmanager
async def opened(location, **options):
    database = await open_database(str(location), **options)
    try:
        yield database
    finally:
        await database.close()
