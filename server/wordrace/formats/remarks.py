"""What a lesson says about a sentence besides its text. `tables/remarks.py` reads and writes it."""

import re
from typing import NamedTuple
from zlib import crc32


class Remarks(NamedTuple):
    rejected: tuple[str, ...] = ()
    seal: str | None = None  # of `complete`: empty if it was typed, None if it is not there
    note: str = ""
    decoys: tuple[str, ...] = ()

    def confirm(self, text: str) -> bool:
        return self.seal is not None and self.seal in ("", seal_of(text))


NO_REMARKS = Remarks()


def seal_of(text: str) -> str:
    """Ties `complete` to the words, so that it lapses when they are edited in a spreadsheet."""
    words = re.sub(r"[\s.,;:!?¿¡…。、，！？]+", " ", text.casefold()).strip()
    return f"{crc32(words.encode()) & 0xFFFF:04x}"
