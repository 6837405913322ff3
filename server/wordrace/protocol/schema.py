"""The socket's messages as a JSON Schema.

python -m wordrace.protocol.schema > docs/protocol.schema.json
npm run --prefix client protocol
"""

import json
import pkgutil
from collections.abc import Iterable
from importlib import import_module
from typing import Any, get_args

import msgspec

from wordrace import protocol
from wordrace.protocol.events import Event, Round
from wordrace.protocol.questions import QuestionGraded, QuestionsRound
from wordrace.protocol.requests import Request

Schema = dict[str, Any]


def structs() -> list[type[msgspec.Struct]]:
    """Every struct in this package, so that a new mode's module needs no line here."""
    names = [own.name for own in pkgutil.iter_modules(protocol.__path__) if own.name != "schema"]
    return [
        member
        for module in (import_module(f"{protocol.__name__}.{name}") for name in names)
        for member in vars(module).values()
        if isinstance(member, type)
        and issubclass(member, msgspec.Struct)
        and member.__module__ == module.__name__
    ]


def server_messages() -> list[type[Event]]:
    bases = (Event, Round, QuestionsRound, QuestionGraded)
    return [own for own in structs() if issubclass(own, Event) and own not in bases]


def schema() -> Schema:
    glimpses = [own for own in structs() if own.__name__.endswith("Glimpse")]
    solutions = [own for own in structs() if own.__name__.endswith("Solution")]
    # Listed one by one: msgspec allows no union in which the modes share the tag "round".
    requests, events = get_args(Request), server_messages()
    _, definitions = msgspec.json.schema_components([*requests, *events, *glimpses, *solutions])

    # The shared messages cannot name the modes' structs, and say `Any` in their place.
    definitions["Boards"]["properties"]["boards"]["additionalProperties"] = _any_of(glimpses)
    definitions["Reveal"]["properties"]["solution"] = _any_of(solutions)
    definitions["StagedBoard"]["properties"] |= {
        "board": _any_of(glimpses),
        "solution": _any_of(solutions),
    }
    rounds = [own for own in events if issubclass(own, Round)]
    definitions["Stage"]["properties"]["view"] = _any_of(rounds)
    for own in rounds:
        mode = own.__module__.rpartition(".")[2]
        definitions[own.__name__]["properties"]["mode"] = {"const": mode}
        definitions[own.__name__]["required"] += ["round", "mode"]

    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Wordrace's socket messages",
        "anyOf": [_reference("ClientMessage"), _reference("ServerMessage")],
        "$defs": {
            "ClientMessage": _any_of(requests),
            "ServerMessage": _any_of(events),
            **dict(sorted(definitions.items())),
        },
    }


def _any_of(choices: Iterable[type]) -> Schema:
    return {"anyOf": [_reference(own.__name__) for own in choices]}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
