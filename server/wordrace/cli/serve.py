"""`wordrace serve`."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable
from typing import Annotated

import segno
import typer
from starlette.applications import Starlette

from wordrace.cli import logs
from wordrace.cli.errors import Failure
from wordrace.cli.options import DatabaseOption, settings_with
from wordrace.settings import Settings
from wordrace.store.migrate import open_database
from wordrace.web import server
from wordrace.web.app import create_app
from wordrace.web.invitation_address import invitation_address


def serve(
    port: Annotated[int | None, typer.Option(help="8000 unless given; 0 for any free one.")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let others on the network join.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Serve the game."""
    settings = settings_with(port=port, lan=lan or None, database=database)
    with _listen(settings) as listener:
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        run(create_app(settings), settings, listener)


def run(
    app: Starlette,
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[], None] = lambda: None,
) -> None:
    def ready() -> None:
        _greet(settings)
        on_ready()

    logs.configure(settings.log_level)
    asyncio.run(_try_database(settings))
    server.serve(app, settings, listener, ready)


def _listen(settings: Settings) -> socket.socket:
    try:
        return server.listen(settings)
    except OSError as error:
        reason = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise Failure(f"Port {settings.port} {reason}. Pick another with --port.") from None


async def _try_database(settings: Settings) -> None:
    """Before uvicorn starts, which would bury the reason in a traceback."""
    await (await open_database(settings.database, serving=True)).close()


def _greet(settings: Settings) -> None:
    local = f"http://127.0.0.1:{settings.port}/"
    shared = invitation_address(settings)
    print(f"Wordrace is running at {shared or local}")
    if sys.stdout.encoding.lower().startswith("utf"):
        segno.make_qr(shared or local).terminal(compact=True, border=2)
    if shared:
        print(f"On this computer: {local}")
    elif not settings.lan:
        print("Only this computer can reach it. Add --lan to let others on your network join.")
    print("Press Ctrl+C to stop.", flush=True)
