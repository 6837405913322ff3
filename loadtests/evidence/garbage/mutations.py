"""Valid messages of any shape, and ways to spoil them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import inspect

Plausible = Mapping[str, Sequence[object]]  # by a field's name, values that mean something


class Raw(str):
    """JSON text that no Python value is written as."""


TEXTS = [
    *("", " ", "\t\r\n", "\0", "a\0b", "\ud800", "x\udfffy", "\ufeff", "\uffff", "\U0010ffff"),
    *("\u202eabc", "\u200b\u200d", "e" + "\u0301" * 80, "ﷺ" * 30, "İßẞǅ", "👩‍👩‍👧‍👧" * 4, "²", "٣"),
    *("<script>alert(1)</script>", "=1+1", "'; --", "%s%n{0}", "%00", "%ff", "../..", "\\", '"'),
    *(
        "\x1b[2J",
        "\x7f\x85",
        "a\r\nb: c",
        "-",
        "und",
        "x-a",
        "en-",
        "zh-Hant-x",
        "nan",
        "__proto__",
    ),
    *("a " * 15, "a " * 140, ". . .", "日本語の文です。", "אני שותה קפה", "|", "a | b", "a = b"),
    *(letter * length for letter in "a9ü" for length in (35, 60, 100, 200, 300, 400, 2000)),
    "9" * 5000,
    "a" * 14_000,
]
INTEGERS = [0, -1, 1, 2, 7, 8, 50, 200, 600, 2**31, -(2**31), 2**53, 2**63, -(2**63), 2**64, 10**40]
FLOATS = [-0.0, 0.5, -1e9, 1e9, 5e-324, 1e-9, 3600.0, 1.7e308, -1.7e308, *INTEGERS]
ODDITIES = [
    *map(Raw, ("null", "true", "[]", "{}", "[[]]", "[null]", '{"type":"ping"}', str([0] * 300))),
    *map(Raw, ("NaN", "-Infinity", "1e999", "-0", "01", "9" * 5000, '"\\u12"', "1e-999")),
    *(Raw("[" * depth + "]" * depth) for depth in (50, 1000, 7000)),
    Raw('{"a":' * 2000 + "0" + "}" * 2000),
]
_BYTES = b'\0\t\n\r",:;|#\\ {}[]<>&-19ae\xc3\xe4\xff'


@dataclass(frozen=True)
class Maker:
    """Follows the protocol's own types, so a new message or field is covered from the start."""

    rng: Random
    plausible: Plausible
    optional_share: float = 0.3

    def valid(self, shape: inspect.Type, name: str = "") -> Any:
        if name in self.plausible and self._fits(shape, name):
            return self.rng.choice(self.plausible[name])
        match shape:
            case inspect.StructType():
                return self._struct(shape)
            case inspect.UnionType(types=types):
                return self.valid(self.rng.choice(types), name)
            case inspect.LiteralType(values=values):
                return self.rng.choice(values)
            case inspect.TupleType(item_types=types):
                return [self.valid(own) for own in types]
            case inspect.CollectionType(item_type=own):
                return [self.valid(own) for _ in range(self.rng.randint(1, 3))]
            case _:
                return self._scalar(shape)

    def _fits(self, shape: inspect.Type, name: str) -> bool:
        """A name such as `item` is a number in one message and text in another."""
        example = self.plausible[name][0]
        kinds = {str: inspect.StrType, int: inspect.IntType, list: inspect.ListType}
        return isinstance(shape, kinds.get(type(example), inspect.FloatType))

    def _struct(self, shape: inspect.StructType) -> dict[str, Any]:
        message: dict[str, Any] = {shape.tag_field: shape.tag} if shape.tag_field else {}
        for field in shape.fields:
            if field.required or self.rng.random() < self.optional_share:
                message[field.encode_name] = self.valid(field.type, field.name)
        return message

    def _scalar(self, shape: inspect.Type) -> object:
        match shape:
            case inspect.BoolType():
                return self.rng.random() < 0.5
            case inspect.IntType(ge=least, le=most):
                return self.rng.randint(least or 0, min(most or 5, (least or 0) + 5))
            case inspect.FloatType(ge=least, le=most):
                return self.rng.uniform(least or 0, most or 600)
            case inspect.StrType(min_length=length):
                return "".join(self.rng.choices("abcde", k=length or 5))
            case _:
                return None


def spoiled(message: Any, rng: Random) -> bytes:
    """Mostly one value swapped for a nasty one of its type, since that gets furthest."""
    root = [json.loads(json.dumps(message))]
    if rng.random() < 0.07:
        return mangled(as_json(message), rng)
    for _ in range(rng.choice((1, 1, 1, 2))):
        places = list(_places(root))
        leaves = [(at, key) for at, key in places if key != "type" and _is_leaf(at[key])]
        roll = rng.random()
        if leaves and roll < 0.75:
            parent, key = rng.choice(leaves)
            parent[key] = nasty_like(parent[key], rng)
        elif isinstance(root[0], dict) and roll < 0.85:
            root[0][rng.choice(TEXTS)[:50]] = _anything(rng)
        else:
            parent, key = rng.choice(places)
            if parent is not root and rng.random() < 0.3:
                del parent[key]
            else:
                parent[key] = _anything(rng)
    return as_json(root[0])


def nasty_like(value: object, rng: Random) -> object:
    if isinstance(value, str):
        return nasty_text(value, rng)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return rng.choice(INTEGERS if isinstance(value, int) else FLOATS)
    return _anything(rng)


def nasty_text(sound: str, rng: Random) -> str:
    cut = rng.randint(0, len(sound))
    nasty = rng.choice(TEXTS)
    return rng.choice((nasty, sound[:cut] + nasty + sound[cut:]))


def mangled(sound: bytes, rng: Random) -> bytes:
    data = bytearray(sound)
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(data))
        end = start + rng.choice((1, 1, 1, 4, 30, len(data)))
        piece, byte = data[start:end][:200], bytes([rng.choice(_BYTES)])
        data[start:end] = rng.choice((b"", byte, byte * len(piece), piece * rng.randint(2, 50)))
    return bytes(data)


def as_json(value: Any) -> bytes:
    match value:
        case Raw():
            return value.encode(errors="surrogatepass")
        case dict():
            return b"{%b}" % b",".join(as_json(k) + b":" + as_json(v) for k, v in value.items())
        case list():
            return b"[%b]" % b",".join(map(as_json, value))
        case _:
            # Only a lone surrogate needs escaping, and this handler writes it as JSON does.
            return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")


def _anything(rng: Random) -> object:
    kinds: list[Sequence[object]] = [TEXTS, FLOATS, ODDITIES, ODDITIES]
    return rng.choice(rng.choice(kinds))


def _is_leaf(value: object) -> bool:
    return not isinstance(value, list | dict)


def _places(parent: Any) -> Iterator[tuple[Any, Any]]:
    for key, value in parent.items() if isinstance(parent, dict) else enumerate(parent):
        yield parent, key
        if not _is_leaf(value):
            yield from _places(value)
