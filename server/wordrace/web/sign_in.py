"""Keeps the teacher key of the computer that runs the server, and hands it to that user's browser.

Coming from loopback proves nothing: a tunnel or another user does too. The proof is a ticket that
the launcher writes into a folder which only its own user can read.
"""

import secrets
import time
from hmac import compare_digest
from pathlib import Path

from wordrace.game.codes import new_teacher_key

TICKET_SECONDS = 300  # an old laptop's browser is slow to start


class SignIn:
    def __init__(self, folder: Path) -> None:
        self._ticket_file = folder / "ticket"
        self._key_file = folder / "teacher-key"

    def new_ticket(self) -> str:
        """It replaces the last one."""
        ticket = secrets.token_hex(16)
        _write(self._ticket_file, ticket)
        return ticket

    def redeem(self, ticket: str) -> bool:
        try:
            age = time.time() - self._ticket_file.stat().st_mtime
            if not compare_digest(self._ticket_file.read_bytes(), ticket.encode()):
                return False
            self._ticket_file.unlink()
        except FileNotFoundError:
            return False
        return age < TICKET_SECONDS

    def key(self) -> str:
        if not self._key_file.exists():
            self.keep(new_teacher_key())
        return self._key_file.read_text(encoding="utf-8")

    def keep(self, key: str) -> None:
        _write(self._key_file, key)


def _write(file: Path, text: str) -> None:
    partial = file.with_suffix(".partial")
    partial.write_text(text, encoding="utf-8")
    partial.replace(file)
