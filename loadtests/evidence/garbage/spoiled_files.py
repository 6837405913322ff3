"""Deck files in every format, spoiled in their cells, their bytes or their packing."""

import bz2
import gzip
import io
import re
import tarfile
import zipfile
from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

import openpyxl

from loadtests.evidence.garbage.mutations import mangled, nasty_text, spoiled

PAIRS = [
    ("The kitchen is too small.", "Die Küche ist zu klein."),
    ("Our street has five trees.", "Unsere Straße hat fünf Bäume."),
    ("I am at home today.", "Ich bin heute zu Hause. | Heute bin ich zu Hause."),
]
Rows = list[list[str]]


class DeckFile(NamedTuple):
    form: str
    name: str
    languages: list[str]
    content: bytes


def spoiled_file(rng: Random) -> DeckFile:
    form = rng.choice(list(_FORMS))
    name, content = f"lesson.{form.partition(' ')[0]}", _FORMS[form](rng)
    if rng.random() < 0.25:
        content = mangled(content, rng)
    while rng.random() < 0.25:
        content = rng.choice(_PACKINGS)(name, content)
        if rng.random() < 0.5:
            content = mangled(content, rng)
    languages = rng.choice([[], ["en", "de"]] * 5 + [["ja", "ar"], [nasty_text("en", rng), "de"]])
    return DeckFile(form, name, languages, content)


def _text(rows: Rows, separator: str, rng: Random, top: str = "") -> bytes:
    for _ in range(rng.randint(1, 3)):
        row = rng.choice(rows)
        cell = rng.randrange(len(row))
        row[cell] = nasty_text(row[cell], rng)
    text = top + rng.choice(("\n", "\r\n", "\r")).join(separator.join(row) for row in rows)
    encoding = rng.choice(("utf-8", "utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"))
    return text.encode(encoding, errors="replace" if encoding == "cp1252" else "surrogatepass")


def _lesson() -> Rows:
    return [["English", "German"], *map(list, PAIRS)]


def _anki(rng: Random) -> bytes:
    top = f"#separator:tab\n#html:true\n#tags column:{rng.choice(('3', nasty_text('3', rng)))}\n"
    notes = [
        [f"<b>{english}</b>&#33;", f"{{{{c1::{german}}}}}", "tag"] for english, german in PAIRS
    ]
    return _text(notes, "\t", rng, top)


def _jsonl(rng: Random) -> bytes:
    records = (
        {"language": "en", "text": en, "orders": [en.split()], "translations": {"de": [de]}}
        for en, de in PAIRS
    )
    return b"\n".join(spoiled(record, rng) for record in records)


def _tatoeba(rng: Random) -> bytes:
    layouts: list[Rows] = [
        [[str(n), "eng", en] for n, (en, _) in enumerate(PAIRS * 2)],
        [[str(n), en, str(n + 10), de] for n, (en, de) in enumerate(PAIRS * 2)],
        [[en, de, "CC-BY 2.0 tatoeba.org #1 (a) & #2 (b)"] for en, de in PAIRS * 2],
    ]
    return _text(rng.choice(layouts), "\t", rng)


def _workbook(rng: Random) -> bytes:
    """Spoiled inside its zip, or the checksum would be all that is tested."""
    parts = dict(_workbook_parts())
    name = rng.choice([name for name in parts if name.startswith("xl/") and "theme" not in name])
    pieces = re.split(r'((?<==")[^"]*|(?<=>)[^<]+)', parts[name].decode())
    value = rng.randrange(1, len(pieces), 2)
    pieces[value] = rng.choice(("1048576", "XFD1048576", "-1", nasty_text(pieces[value], rng)))
    parts[name] = "".join(pieces).encode(errors="surrogatepass")
    return _zipped(parts)


@cache
def _workbook_parts() -> dict[str, bytes]:
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in _lesson():
        book.worksheets[0].append(row)
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        # The document's properties hold the time, and a seed must always give the same file.
        return {name: archive.read(name) for name in archive.namelist() if "docProps" not in name}


def _bomb(rng: Random) -> bytes:
    unit = rng.choice((b"\0", b"a", b"\n", b"\t", b'"', b"a b c\td e f\n"))
    return _compressed_run(unit) if rng.random() < 0.05 else unit * rng.choice((100, 60_000))


@cache
def _compressed_run(unit: bytes) -> bytes:
    """200 MB of it."""
    return gzip.compress(unit * (1_000_000 // len(unit)), mtime=0) * 200


def _zipped(members: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _tarred(name: str, content: bytes) -> bytes:
    packed, member = io.BytesIO(), tarfile.TarInfo(name)
    member.size = len(content)
    with tarfile.open(fileobj=packed, mode="w") as archive:
        archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


_FORMS: dict[str, Callable[[Random], bytes]] = {
    "csv": lambda rng: _text(_lesson(), rng.choice(",;"), rng),
    "tsv": lambda rng: _text(_lesson(), "\t", rng),
    "txt from Anki": _anki,
    "tsv from Tatoeba": _tatoeba,
    "jsonl": _jsonl,
    "xlsx": _workbook,
    "txt of one thing": _bomb,
}
_PACKINGS: list[Callable[[str, bytes], bytes]] = [
    lambda _, content: gzip.compress(content, mtime=0),
    lambda _, content: bz2.compress(content),
    lambda name, content: _zipped({name: content}),
    _tarred,
]
