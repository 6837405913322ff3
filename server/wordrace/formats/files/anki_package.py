"""The notes of an Anki package, which holds an SQLite database."""

import io
import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from zipfile import ZipFile

from wordrace.formats.limits import Allowance
from wordrace.formats.signatures import ANKI_COLLECTIONS
from wordrace.formats.tables.table import Row, Table, table_of
from wordrace.formats.unpacking import Document, read_member
from wordrace.zstandard import zstd

BETWEEN_FIELDS = "\x1f"
JOURNAL_MODE = slice(18, 20)  # of SQLite's header
ROLLBACK_JOURNAL = b"\1\1"


def tables(document: Document, allowance: Allowance) -> list[Table]:
    """One for each set of field names, the largest first."""
    notes: defaultdict[tuple[str, ...], list[Row]] = defaultdict(list)
    with closing(sqlite3.connect(":memory:")) as database:
        _load(database, _collection(document, allowance))
        names = _field_names(database)
        found = database.execute("SELECT mid, flds FROM notes ORDER BY id")
        for line, (note_type, fields) in enumerate(found, 1):
            allowance.check_columns(fields.count(BETWEEN_FIELDS) + 1, line)
            cells = fields.split(BETWEEN_FIELDS)
            allowance.spend_cells(cells)
            notes[names.get(note_type, ())].append((line, cells))
    return [
        table_of(document.part(", ".join(labels[:2])), _without_switches(rows), labels)
        for labels, rows in sorted(notes.items(), key=lambda entry: -len(entry[1]))
    ]


def _without_switches(rows: list[Row]) -> list[Row]:
    """A later field that holds only a "y" turns a card on, as "Add Reverse" does."""
    for place in range(2, min(len(cells) for _, cells in rows)):
        if all(len(cells[place].encode()) <= 1 for _, cells in rows):
            for _, cells in rows:
                cells[place] = ""
    return rows


def _collection(document: Document, allowance: Allowance) -> bytes:
    archive = ZipFile(io.BytesIO(document.data))
    name = next(name for name in ANKI_COLLECTIONS if name in archive.namelist())
    with archive.open(name) as member:
        data = read_member(member, allowance)
    if name.endswith("b"):
        with zstd.ZstdFile(io.BytesIO(data)) as packed:
            data = read_member(packed, allowance)
    allowance.spend_bytes(len(data))
    return data


def _load(database: sqlite3.Connection, collection: bytes) -> None:
    image = bytearray(collection)
    image[JOURNAL_MODE] = ROLLBACK_JOURNAL  # a database in memory cannot be in WAL mode
    database.deserialize(image)
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    # The file brings its own schema, in which "notes" could be a view that never ends.
    database.execute("PRAGMA trusted_schema = OFF")
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, len(image))
    computed = """
        SELECT 1 FROM sqlite_master AS item WHERE type = 'view' OR type = 'table'
        AND EXISTS (SELECT 1 FROM pragma_table_xinfo(item.name) WHERE hidden)
    """
    if database.execute(computed).fetchone():
        raise ValueError("Anki has no views or generated columns")


def _field_names(database: sqlite3.Connection) -> dict[int, tuple[str, ...]]:
    names: defaultdict[int, list[str]] = defaultdict(list)
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
        for note_type, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            names[note_type].append(str(name))
    else:
        (models,) = database.execute("SELECT models FROM col").fetchone()
        for note_type, model in json.loads(models).items():
            names[int(note_type)] = [str(field["name"]) for field in model["flds"]]
    return {note_type: tuple(labels) for note_type, labels in names.items()}
