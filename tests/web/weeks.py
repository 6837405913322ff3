"""Lets time pass between a group's evenings."""

import sqlite3
from contextlib import closing

WEEK = 7 * 86400


def let_pass(server, group, seconds):
    hosts = "SELECT host FROM meeting WHERE competition_id = :id"
    with closing(sqlite3.connect(server.database, timeout=30)) as database, database:
        for change in (
            f"match SET played_at = played_at - :by WHERE host IN ({hosts})",
            "meeting SET created_at = created_at - :by WHERE competition_id = :id",
            "competition SET used_at = used_at - :by WHERE id = :id",
        ):
            database.execute(f"UPDATE {change}", {"id": group["id"], "by": seconds})
