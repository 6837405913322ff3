"""A sound request to a route, about things that exist, with one part of it spoiled."""

import json
import re
from dataclasses import dataclass
from random import Random
from typing import Any
from urllib.parse import quote

from msgspec import inspect

from loadtests.evidence.garbage.belongings import WITH_PASSWORD, Belongings
from loadtests.evidence.garbage.mutations import Maker, mangled, nasty_text, spoiled
from loadtests.evidence.garbage.route_table import ROUTES, SOCKET
from loadtests.evidence.garbage.spoiled_files import PAIRS, STORY, UNIT, spoiled_file
from testbed.recording_bots import ITEMS
from wordrace.protocol.settings import NewRoom
from wordrace.web.routes.groups import NewGroup
from wordrace.web.routes.setups import NewSetup

SOUND_SHARE = 0.15  # these read back what the spoiled ones have stored
_HEADERS = ("origin", "content-length", "range", "accept-encoding", "if-modified-since")
_UPGRADE = {
    "connection": "upgrade",
    "upgrade": "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
_PARAMETER = re.compile(r"(?:([\w-]+)/)?([\w.]*)\{(\w+)\}")  # with the part that comes before it
_DATES = ["2024-02-29", "2031-06-01", "0001-01-01", "9999-12-31"]


@dataclass
class Request:
    method: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    body: bytes = b""

    def encode(self) -> bytes:
        """By hand, since a client library would refuse to send much of this."""
        query = "&".join(f"{name}={_escaped(value)}" for name, value in self.query.items())
        headers = {"connection": "close", "content-length": len(self.body), **self.headers}
        lines = [f"{self.method} {self.path}?{query} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([*lines, "", ""]).encode(errors="surrogatepass") + self.body


def spoiled_request(target: str, own: Belongings, rng: Random) -> bytes:
    (method, path), takes = target.split(), ROUTES[target]
    parameters = _parameters(path, own, rng)
    query = _query(takes.query, own, rng) if takes.query else {}
    # Each seems to come from another network, so that limits on an address do not end the run.
    headers = {"host": "127.0.0.1", "x-forwarded-for": f"198.51.100.{rng.randrange(256)}"}
    headers |= {"authorization": f"Bearer {own.keys[takes.bearer]}", **WITH_PASSWORD}
    if target == SOCKET:
        headers |= _UPGRADE
    elif "/groups" in path:
        headers["x-wordrace-learner"] = own.keys["learner"]
    request = Request(method, path, query, headers)

    parts = ["path", "header", *["query"] * 4 * bool(query), *["body"] * 7 * bool(takes.body)]
    part = rng.choice(parts) if rng.random() > SOUND_SHARE else None
    if isinstance(takes.body, str):
        file = spoiled_file(rng, is_roster=takes.body == "roster")
        query |= {
            "file": file.name,
            "languages": ",".join(file.languages),
            "name": str(rng.random()),
        }
        request.body = file.content
    elif takes.body:
        body = _body(takes.body, own, rng)
        request.body = spoiled(body, rng) if part == "body" else json.dumps(body).encode()
    if part == "path" and parameters:
        name = rng.choice(list(parameters))
        parameters[name] = nasty_text(parameters[name], rng)
    elif part == "query":
        name = rng.choice(list(query))
        query[name] = nasty_text(query[name], rng)
    elif part in ("path", "header"):
        name = rng.choice([*headers, *_HEADERS])
        headers[name] = nasty_text(headers.get(name, "bytes=0-1"), rng)
    request.path = path.format_map({name: _escaped(value) for name, value in parameters.items()})
    return mangled(request.encode(), rng) if rng.random() < 0.02 else request.encode()


def _parameters(path: str, own: Belongings, rng: Random) -> dict[str, str]:
    ids = own.ids | {"ws": own.ids["rooms"]}
    ids["tables"] = own.ids[rng.choice(("classes", "events", "groups"))]
    if path.startswith("/api/assignments"):
        ids["pupils"] = ids["assignments/pupils"]
    if path.endswith(("/search", "/tags")):
        ids["decks"] = rng.choice(("starter", ids["decks"]))
    named = {"file": "main.js", "extension": rng.choice(("csv", "xlsx"))}
    return {name: named.get(name) or ids[before] for before, _, name in _PARAMETER.findall(path)}


def _maker(own: Belongings, rng: Random, optional_share: float) -> Maker:
    english, ids = PAIRS[0][0], own.ids
    plausible: dict[str, list[Any]] = {
        **{name: [value] for name, value in own.fields.items()},
        **{name: ["de", "en"] for name in ("language", "first_language", "name_language", "hint")},
        "class_id": [ids["classes"]],
        "review": [ids["classes"]],
        "setup": [ids["setups"]],
        "deck": ["starter", ids["decks"]],
        "zone": ["UTC", "Europe/Berlin", "Pacific/Kiritimati"],
        "due": [*_DATES, "2031-06-01T08:00", "2031-06-01T08:00+02:00"],
        "q": ["the", "küche ist", "日本"],
        "text": [english],
        "separator": ["tab", "dash", "textbook", "none"],
        "activities": [rng.sample(list(ITEMS), 2)],
        "topics": [["school"]],
        "picked": [[english]],
        "languages": [["en", "de"]],
        "items": [ITEMS["sentence"]],
        "keys": [[own.keys["learner"]]],
        "groups": [[[ids["pupils"], ids["assignments/pupils"]]]],
    }
    return Maker(rng, plausible, optional_share)


def _query(shape: type, own: Belongings, rng: Random) -> dict[str, str]:
    fields = _maker(own, rng, 0.2).valid(inspect.type_info(shape))
    fields |= {name: rng.choice(_DATES) for name in ("first", "last") if name in fields}
    return {
        name: str(value[0] if isinstance(value, list) else value)
        for name, value in fields.items()
        if value is not None
    }


def _body(shape: type, own: Belongings, rng: Random) -> dict[str, Any]:
    if shape is NewRoom:
        return _new_room(own, rng)
    body: dict[str, Any] = _maker(own, rng, 0.3).valid(inspect.type_info(shape))
    for name in {"settings", "adjust"} & body.keys():
        body[name] = _new_room(own, rng)
    if shape in (NewGroup, NewSetup):  # which take one source
        body = {"name": body["name"]} | rng.choice(
            ({"settings": _new_room(own, rng)}, {"match": own.fields["match"]})
        )
    if "languages" in body:
        body["languages"] = ["de", "en"]
    if "text" in body:  # a sentence to try out
        words = body["text"].rstrip(".").split()
        body |= {"language": "en", "tiles": words, "accepted": [rng.sample(words, len(words))]}
    return body


def _new_room(own: Belongings, rng: Random) -> dict[str, Any]:
    mode = rng.choice([*ITEMS, "mixed"])
    room: dict[str, Any] = _maker(own, rng, 0.05).valid(inspect.type_info(NewRoom))
    room.pop("items", None)
    lists = [[], ITEMS.get(mode, []), UNIT.splitlines(), [STORY]]
    return room | {"mode": mode, "items": rng.choice(lists)}


def _escaped(text: str) -> str:
    return quote(text, safe="%", errors="surrogatepass")
