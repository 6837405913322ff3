"""Keeps the teacher key of the computer that runs the server, and hands it to that user's browser.

Coming from loopback proves nothing: a tunnel or another user does too. The proof is a ticket that
the launcher writes into a folder which only its own user can read.
"""

import os
import secrets
import time
from pathlib import Path

from wordrace.game.codes import digest, new_teacher_key

TICKET_SECONDS = 300  # an old laptop's browser is slow to start


class SignIn:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._key_file = folder / "teacher-key"

    def new_ticket(self) -> str:
        """Each has a file of its own, since a hasty double-click opens two pages at once."""
        ticket = secrets.token_hex(16)
        self._ticket_file(ticket).touch()
        return ticket

    def redeem(self, ticket: str) -> bool:
        file = self._ticket_file(ticket)
        try:
            age = time.time() - file.stat().st_mtime
            file.unlink()
        except FileNotFoundError:
            return False
        return age < TICKET_SECONDS

    def key(self) -> str:
        if not self._key_file.exists():
            self.keep(new_teacher_key())
        return self._key_file.read_text(encoding="utf-8")

    def is_kept(self, key: str) -> bool:
        return self._key_file.exists() and secrets.compare_digest(digest(key), digest(self.key()))

    def keep(self, key: str) -> None:
        partial = self._key_file.with_suffix(".partial")
        with partial.open("w", encoding="utf-8") as file:
            file.write(key)
            file.flush()
            os.fsync(file.fileno())  # or a flat battery could leave an empty key
        partial.replace(self._key_file)

    def _ticket_file(self, ticket: str) -> Path:
        return self._folder / f"{digest(ticket)}.ticket"
