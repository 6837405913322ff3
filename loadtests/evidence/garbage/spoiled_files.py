"""Decks and class lists in every format, spoiled in their cells, their bytes or their packing."""

import bz2
import gzip
import io
import re
import sys
import tarfile
import zipfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import openpyxl
import xlwt

from loadtests.evidence.garbage.mutations import mangled, nasty_text, spoiled

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PAIRS = [
    ("The kitchen is too small.", "Die Küche ist zu klein."),
    ("Our street has five trees.", "Unsere Straße hat fünf Bäume."),
    ("I am at home today.", "Ich bin heute zu Hause. | Heute bin ich zu Hause."),
]
UNIT = """Lektion 4: Meine Schule

Wortschatz
die Schule, -n – school
das Buch, ¨-er = book
der Computer / der Rechner    computer
• sich freuen auf etw. – to look forward to sth.
fahren (fährt, ist gefahren) – to drive – Wir fahren heute nach Bonn.
Sätze
1. Ich gehe [in die Schule]. – I go to school.
2. Warte, ich *komme* mit! – Wait, I am coming too!
"""
STORY = "M. Dupont habite à Paris. « Tu viens ? » demande sa collègue. Le soir, il rentre chez lui."
ROSTER = "csv of a class"
SAVED_LESSONS = Path(__file__).parents[3] / "tests/formats/lessons"
Rows = list[list[str]]


class DeckFile(NamedTuple):
    form: str
    name: str
    languages: list[str]
    content: bytes


def spoiled_file(rng: Random, *, is_roster: bool = False) -> DeckFile:
    form = ROSTER if is_roster and rng.random() < 0.7 else rng.choice(list(_FORMS))
    name, content = f"lesson.{form.partition(' ')[0]}", _FORMS[form](rng)
    if rng.random() < 0.25:
        content = mangled(content, rng)
    while rng.random() < 0.25:
        content = rng.choice(_PACKINGS)(name, content)
        if rng.random() < 0.5:
            content = mangled(content, rng)
    languages = rng.choice([[], ["en", "de"]] * 5 + [["ja", "ar"], [nasty_text("en", rng), "de"]])
    return DeckFile(form, name, languages, content)


def _spoiled_cells(rows: Rows, rng: Random) -> Rows:
    for _ in range(rng.randint(1, 3)):
        row = rng.choice(rows)
        cell = rng.randrange(len(row))
        row[cell] = nasty_text(row[cell], rng)
    return rows


def _text(rows: Rows, separator: str, rng: Random, top: str = "") -> bytes:
    rows = _spoiled_cells(rows, rng)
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


def _lines(text: str, rng: Random) -> bytes:
    return _text([[line] for line in text.splitlines()], "", rng)


def _saved_lesson(rng: Random) -> bytes:
    files = sorted(own for own in SAVED_LESSONS.iterdir() if own.suffix in (".tsv", ".txt", ".csv"))
    return _lines(rng.choice(files).read_text(errors="replace"), rng)


def _roster(rng: Random) -> bytes:
    names = [("Meier", "Anna"), ("von Roth", "Ben"), ("Kaya", "Cem Ali"), ("حسن", "ليلى")]
    layouts: list[Rows] = [
        [["Nr", "Name", "Vorname"], *([str(n), *own] for n, own in enumerate(names))],
        [["Class 7b"], *([f"{family}, {given}"] for family, given in names), ["Total: 4"]],
        [[f"{n}. {given} {family}"] for n, (family, given) in enumerate(names)],
    ]
    return _text(rng.choice(layouts), rng.choice(";\t"), rng)


def _package(sound: Mapping[str, bytes], spoilable: str, rng: Random) -> bytes:
    """Spoiled inside its zip, or the checksum would be all that is tested."""
    name = rng.choice([name for name in sound if re.fullmatch(spoilable, name)])
    pieces = re.split(r'((?<==")[^"]*|(?<=>)[^<]+)', sound[name].decode())
    value = rng.randrange(1, len(pieces), 2)
    pieces[value] = rng.choice(("1048576", "XFD1048576", "-1", nasty_text(pieces[value], rng)))
    return _zipped({**sound, name: "".join(pieces).encode(errors="surrogatepass")})


def _old_workbook(rng: Random) -> bytes:
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Lesson")
    for line, row in enumerate(_spoiled_cells(_lesson(), rng)):
        for place, cell in enumerate(row):
            sheet.write(line, place, cell.encode(errors="replace").decode())
    book.save(saved)
    return _overwritten(saved.getvalue(), rng)


def _anki_package(rng: Random) -> bytes:
    if rng.random() < 0.5:
        name, parts = "collection.anki2", _parts("deck.apkg")
        return _zipped({**parts, name: _overwritten(parts[name], rng)})
    name, parts = "collection.anki21b", _parts("current-anki.apkg")
    return _zipped({**parts, name: zstd.compress(_overwritten(zstd.decompress(parts[name]), rng))})


def _overwritten(sound: bytes, rng: Random) -> bytes:
    """In place, since a binary format that has shifted fails at its first offset."""
    data, used = bytearray(sound), [at for at, byte in enumerate(sound) if byte]
    for at in rng.sample(used, rng.choice((0, 1, 3, 20))):
        data[at] = rng.choice((0, 255, rng.randrange(256)))
    return bytes(data)


@cache
def _parts(saved_lesson: str) -> dict[str, bytes]:
    with zipfile.ZipFile(SAVED_LESSONS / saved_lesson) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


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
    "md": lambda rng: _lines((SAVED_LESSONS / "markdown.md").read_text(), rng),
    "txt of a unit": lambda rng: _lines(UNIT, rng),
    "txt of running text": lambda rng: _lines(STORY, rng),
    "txt as teachers save it": _saved_lesson,
    ROSTER: _roster,
    "xlsx": lambda rng: _package(_workbook_parts(), "xl/(?!theme).*", rng),
    "ods": lambda rng: _package(_parts("libreoffice.ods"), ".*(content|manifest).xml", rng),
    "docx": lambda rng: _package(_parts("worksheet.docx"), ".*(document|Types).*", rng),
    "xls": _old_workbook,
    "apkg": _anki_package,
    "txt of one thing": _bomb,
}
_PACKINGS: list[Callable[[str, bytes], bytes]] = [
    lambda _, content: gzip.compress(content, mtime=0),
    lambda _, content: bz2.compress(content),
    lambda name, content: _zipped({name: content}),
    _tarred,
]
