"""A document's bytes as numbered lines of text."""

import io
from collections.abc import Iterator

from charset_normalizer import from_bytes

from wordrace.decks.limits import Allowance
from wordrace.decks.problems import Unreadable, quoted
from wordrace.decks.unpacking import Document

# Left to choose among all encodings, the library misreads many short files.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
MAX_LINE_LENGTH = 100_000

Line = tuple[int, str]


class Lines:
    """Can be walked more than once, without holding the decoded text."""

    def __init__(self, document: Document, allowance: Allowance) -> None:
        self.name = document.name
        self._data = document.data
        match = from_bytes(self._data, cp_isolation=ENCODINGS, threshold=0.5).best()
        if match is None:
            raise self._not_text()
        self._encoding = match.encoding
        self.count = 0
        for number, line in self:
            self.count = number
            allowance.spend_row()
            if "\0" in line:
                raise self._not_text()
            if len(line) > MAX_LINE_LENGTH:
                raise Unreadable(
                    "line_too_long",
                    f"Line {self.count} of {quoted(self.name)} has over {MAX_LINE_LENGTH:,} "
                    "characters. Put each sentence on a line of its own.",
                )

    def __iter__(self) -> Iterator[Line]:
        with io.TextIOWrapper(io.BytesIO(self._data), self._encoding, errors="replace") as text:
            for number, line in enumerate(text, 1):
                yield number, line.rstrip("\n ").lstrip("\ufeff")

    def filled(self) -> Iterator[Line]:
        return ((number, line) for number, line in self if line.strip())

    def _not_text(self) -> Unreadable:
        return Unreadable(
            "not_text",
            f"{quoted(self.name)} is not text or an xlsx workbook. Save it as xlsx or UTF-8 CSV.",
        )
