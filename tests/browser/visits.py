"""What people do to get into a room, and a host who needs no browser."""

import json
from contextlib import contextmanager

import httpx
from playwright.sync_api import expect
from websockets.sync.client import connect

WORDS = {"mode": "word", "language": "en", "items": ["house", "water"], "countdown_seconds": 0}


class Host:
    def __init__(self, code, token, socket):
        self.code = code
        self.token = token
        self.socket = socket

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def wait_for(self, kind, matches=lambda event: True):
        while True:
            event = json.loads(self.socket.recv(timeout=60))
            if event["type"] == kind and matches(event):
                return event

    def id_of(self, name):
        room = self.wait_for("room", lambda room: name in [p["name"] for p in room["players"]])
        return next(player["id"] for player in room["players"] if player["name"] == name)


@contextmanager
def hosting(server, **settings):
    """A room of two word rounds, unless the settings say otherwise."""
    response = httpx.post(f"{server.url}/api/rooms", json=WORDS | settings, trust_env=False)
    code, token = (response.raise_for_status().json()[key] for key in ("code", "host_token"))
    with connect(f"ws://127.0.0.1:{server.port}/ws/{code}", proxy=None, max_queue=None) as socket:
        host = Host(code, token, socket)
        host.send("join", role="host", token=token)
        yield host


def hosting_sentences(server, *items, **settings):
    usual = {"mode": "sentence", "items": items, "seconds": 600, "marks": "never"}
    return hosting(server, **usual | settings)


def knock(page, url, code, name):
    page.goto(f"{url}/?room={code}")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").click()


def join(page, url, code, name):
    knock(page, url, code, name)
    expect(page.get_by_role("button", name="Menu")).to_be_visible()


def guess(page, word):
    expect(page.locator(".player-area > *")).to_be_visible()
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def heading(page):
    return page.get_by_role("heading", level=1)


def control_ticks(page):
    """Withholds the server's ticks from a page, and gives a function that sends one instead."""
    routes = []

    def relay(route):
        routes.append(route)
        upstream = route.connect_to_server()
        upstream.on_message(lambda frame: '"type":"tick"' in frame or route.send(frame))

    page.route_web_socket("**/ws/*", relay)
    return lambda progress: routes[-1].send(json.dumps({"type": "tick", "progress": progress}))
