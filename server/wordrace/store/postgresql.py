"""Connects to PostgreSQL, directly or through a pooler such as PgBouncer."""

from typing import Any

from sqlalchemy import URL, Connection, Dialect, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

POOL_SIZE = 5
CONNECT_SECONDS = 5
NODE_STATEMENT_SECONDS = 30
NODE_IDLE_SECONDS = 5  # in a transaction, after which PostgreSQL frees a frozen node's locks

_IDLE_LIMIT = f"idle_in_transaction_session_timeout = '{NODE_IDLE_SECONDS}s'"
# Behind a pooler each transaction may get another session, so nothing may be left in one.
_NO_NAMED_STATEMENTS = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


def connection_name(node: str) -> str:
    """As `pg_stat_activity` shows it."""
    return f"wordrace {node}"


def outages() -> tuple[type[Exception], ...]:
    """SQLAlchemy lets these through as they are when connecting fails."""
    import asyncpg

    return asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError


def engine(url: URL, node: str | None) -> AsyncEngine:
    connecting: dict[str, Any] = {"timeout": CONNECT_SECONDS}
    if node:  # a migration or an import may take its time
        connecting["command_timeout"] = NODE_STATEMENT_SECONDS
        connecting["server_settings"] = {"application_name": connection_name(node)}
    made = create_async_engine(
        url,
        hide_parameters=True,
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_pre_ping=True,  # or the first request after PostgreSQL's restart fails
        connect_args=connecting,
    )

    @event.listens_for(made.sync_engine, "do_connect")
    def connect(dialect: Dialect, record: Any, arguments: Any, options: dict[str, Any]) -> Any:
        connection: Any = dialect.connect(*arguments, **options)
        record.info["pooled"] = connection.run_async(_is_pooled)
        if record.info["pooled"]:
            connection.close()
            return dialect.connect(*arguments, **options | _NO_NAMED_STATEMENTS)
        if node:
            connection.run_async(lambda driver: driver.execute(f"SET {_IDLE_LIMIT}"))
        return connection

    @event.listens_for(made.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        if node and connection.info["pooled"]:
            connection.exec_driver_sql(f"SET LOCAL {_IDLE_LIMIT}")

    return made


async def _is_pooled(driver: Any) -> bool:
    """A pooler greets a client with a process id of its own making."""
    status: str = await driver.execute(f"SELECT WHERE pg_backend_pid() = {driver.get_server_pid()}")
    return status == "SELECT 0"
