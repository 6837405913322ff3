"""Files that Wordrace must refuse and leave alone, each with what its refusal says."""

import sqlite3
from contextlib import closing


def execute(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def query(file, statement):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


def _alembic(revision):
    return f"CREATE TABLE alembic_version AS SELECT '{revision}' AS version_num;"


_FOREIGN = "not a Wordrace database"
_NOTES = "CREATE TABLE note (text);"
_OURS = "PRAGMA journal_mode = WAL; CREATE TABLE room (code); CREATE TABLE entrant (name);"

UNUSABLE = {
    "text": (lambda file: file.write_text("Dear diary,\n" * 100), _FOREIGN),
    "a line break": (lambda file: file.write_bytes(b"\n"), _FOREIGN),
    "another program's": (lambda file: execute(file, _NOTES), _FOREIGN),
    "another's, logged": (
        lambda file: execute(file, f"PRAGMA journal_mode=WAL;{_NOTES}"),
        _FOREIGN,
    ),
    "another's, migrated": (lambda file: execute(file, _NOTES + _alembic("0001")), _FOREIGN),
    "newer": (lambda file: execute(file, _OURS + _alembic("9999")), "newer Wordrace"),
}
