"""Debian's Firefox and WebKit, driven by their own WebDriver ends, so that nothing is downloaded.

Playwright drives only its own patched builds of them, and Selenium wants a geckodriver, which
Debian lacks.
"""

import itertools
import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

import httpx
from websockets.sync.client import ClientConnection, connect

PROGRAMS = {"firefox": ["firefox-esr"], "webkit": ["WebKitWebDriver", "Xvfb"]}
INSTALL_HINT = "apt install firefox-esr webkit2gtk-driver xvfb"
PATIENCE_SECONDS = 60
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # so only an address in figures can be reached
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.click_hold_context_menus.delay": 60_000,  # a busy machine makes any tap a long press
    "media.volume_scale": "0.0",
}

Found = TypeVar("Found")


class Engine(Protocol):
    def resize(self, width: int, height: int) -> None: ...

    def visit(self, url: str) -> None: ...

    def run(self, function: str, *arguments: object) -> Any:
        """Calls a JavaScript function in the page and awaits it. All values are JSON."""

    def act(self, source: dict[str, Any]) -> None:
        """Performs one WebDriver input source's actions."""


class Firefox:
    """Over WebDriver BiDi."""

    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._ids = itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method: str, **params: object) -> Any:
        self._connection.send(
            json.dumps({"id": next(self._ids), "method": method, "params": params})
        )
        reply = json.loads(self._connection.recv(PATIENCE_SECONDS))
        if reply["type"] == "error":
            raise RuntimeError(f"{method}: {reply['message']}")
        return reply["result"]

    def resize(self, width: int, height: int) -> None:
        viewport = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def visit(self, url: str) -> None:
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, function: str, *arguments: object) -> Any:
        outcome = self._ask(
            "script.evaluate",
            expression=_call(function, arguments),
            target={"context": self._tab},
            awaitPromise=True,
        )
        if outcome["type"] == "exception":
            raise RuntimeError(outcome["exceptionDetails"]["text"])
        return json.loads(outcome["result"]["value"])

    def act(self, source: dict[str, Any]) -> None:
        self._ask("input.performActions", context=self._tab, actions=[source])


class WebKit:
    """Over classic WebDriver."""

    def __init__(self, client: httpx.Client) -> None:
        self._client = client
        self._session = "/session"
        self._session += "/" + self._ask("", {"capabilities": {}})["sessionId"]

    def _ask(self, path: str, body: dict[str, Any] | None = None) -> Any:
        method = "GET" if body is None else "POST"
        response = self._client.request(method, self._session + path, json=body)
        if response.is_error:
            raise RuntimeError(f"{path}: {response.text}")
        return response.json()["value"]

    def resize(self, width: int, height: int) -> None:
        toolbar = self._ask("/window/rect")["height"] - self.run("() => innerHeight")
        self._ask("/window/rect", {"width": width, "height": height + toolbar})

    def visit(self, url: str) -> None:
        self._ask("/url", {"url": url})

    def run(self, function: str, *arguments: object) -> Any:
        script = f"return {_call(function, arguments)}"
        return json.loads(self._ask("/execute/sync", {"script": script, "args": []}))

    def act(self, source: dict[str, Any]) -> None:
        self._ask("/actions", {"actions": [source]})


@contextmanager
def firefox(folder: Path) -> Iterator[Engine]:
    lines = [
        f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in FIREFOX_PREFERENCES.items()
    ]
    (folder / "user.js").write_text("\n".join(lines))
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", str(folder)]
    with _running([*command, "--remote-debugging-port", "0"], folder):
        announced = folder / "WebDriverBiDiServer.json"
        port = once_started(lambda: json.loads(announced.read_text())["ws_port"])
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder: Path) -> Iterator[Engine]:
    """It has no headless mode, so it gets a screen of its own."""
    with _running(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], folder) as log:
        display = once_started(lambda: int(log.read_text().split()[-1]))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        # Without a graphics card, painting by hand is quicker than imitating one.
        settings = {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with (
            _running(driver, folder, **settings),
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
            ) as client,
        ):
            once_started(lambda: client.get("/status"))
            yield WebKit(client)


def once_started(look: Callable[[], Found]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(FileNotFoundError, IndexError, ValueError, httpx.ConnectError):
            return look()
        time.sleep(0.05)
    return look()


@contextmanager
def _running(command: list[str], folder: Path, **settings: str) -> Iterator[Path]:
    """With the folder as its home, and none of our proxies. Gives the file that it prints to."""
    log = folder / f"{command[0]}.out"
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **settings}
    with log.open("w") as output, log.with_suffix(".err").open("w") as errors:
        process = subprocess.Popen(
            command, env=environment, stdout=output, stderr=errors, start_new_session=True
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)  # a browser is many processes
        process.wait(PATIENCE_SECONDS)


def _call(function: str, arguments: tuple[object, ...]) -> str:
    called = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
    return f"{called}.then((value) => JSON.stringify(value ?? null))"
