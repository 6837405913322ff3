"""`wordrace start`: what a double-click runs on a teacher's own computer."""

import errno
import socket
import threading
import time
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import httpx
import typer

from wordrace.cli.errors import Failure
from wordrace.cli.keep_awake import awake_while
from wordrace.cli.options import DatabaseOption, database_file, settings_with
from wordrace.cli.serve import run
from wordrace.cli.window import saving_when_closed
from wordrace.settings import Settings
from wordrace.store.locks import FileLock
from wordrace.web import server
from wordrace.web.app import create_app
from wordrace.web.sign_in import SignIn

PORTS_TRIED = 20  # in order, so that the address is mostly the same from one lesson to the next
STARTING_SECONDS = 120
POLL_SECONDS = 0.2


def start(
    port: Annotated[int | None, typer.Option(help="The first to try; 8000 unless given.")] = None,
    database: DatabaseOption = None,
) -> None:
    """Serve the game to your network, and open it in your browser."""
    settings = settings_with(port=port, lan=True, database=database)
    file = database_file(database, "Use `wordrace serve` with PostgreSQL.").resolve()
    folder = Path(f"{file}.launcher")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Failure(f"The folder {folder} cannot be made: {error.strerror}.") from None

    give_up_at = time.monotonic() + STARTING_SECONDS
    with closing(FileLock(folder / "running", "launcher")) as lock:
        while not lock.take():
            if running := _running_port(folder):
                print("Wordrace is running already, in another window.")
                _open_page(folder, running)
                return
            if time.monotonic() > give_up_at:
                raise Failure("It is running in another window, but does not answer. Close that.")
            time.sleep(POLL_SECONDS)
        _serve(settings, folder)


def _serve(settings: Settings, folder: Path) -> None:
    port_file = folder / "port"
    port_file.unlink(missing_ok=True)
    with _listen(settings) as listener:
        port = listener.getsockname()[1]
        settings = settings.model_copy(update={"port": port})
        app = create_app(settings)
        app.state.sign_in = SignIn(folder)

        def ready() -> None:
            port_file.write_text(str(port), encoding="ascii")
            # Some browsers do not return until they are closed.
            threading.Thread(target=_open_page, args=(folder, port), daemon=True).start()

        # Ctrl+C is how it is meant to end, so the window need not stay open to show a failure.
        with (
            suppress(KeyboardInterrupt),
            saving_when_closed(),
            awake_while(lambda: app.state.census.spoken > 0),
        ):
            run(app, settings, listener, ready)


def _listen(settings: Settings) -> socket.socket:
    for port in range(settings.port, min(settings.port + PORTS_TRIED, 2**16)):
        try:
            if not _answers(port):
                return server.listen(settings.model_copy(update={"port": port}))
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):  # Windows reserves some
                raise Failure(f"Port {port} cannot be opened: {error.strerror}.") from None
    return server.listen(settings.model_copy(update={"port": 0}))


def _answers(port: int) -> bool:
    """Windows and macOS let us listen on every address while another program has loopback."""
    with socket.socket() as probe:
        probe.settimeout(POLL_SECONDS)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _running_port(folder: Path) -> int | None:
    with suppress(FileNotFoundError, ValueError, httpx.HTTPError):
        port = int((folder / "port").read_text(encoding="ascii"))
        httpx.get(f"http://127.0.0.1:{port}/api/info", trust_env=False).raise_for_status()
        return port
    return None


def _open_page(folder: Path, port: int) -> None:
    link = f"http://127.0.0.1:{port}/?page=desk#sign-in={SignIn(folder).new_ticket()}"
    if not webbrowser.open(link):
        print(f"No browser opened. Open this in one: {link}", flush=True)
