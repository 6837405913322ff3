"""A document's bytes as numbered lines of text."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from wordrace.formats.encoding import detect_encoding
from wordrace.formats.limits import Allowance
from wordrace.formats.problems import Unreadable, quoted
from wordrace.formats.signatures import not_text, refuse_other_text

MAX_LINE_LENGTH = 100_000
EMPTY_ROW = re.compile(r'(?:[\s;,]|"")*+')  # as a spreadsheet saves one

Line = tuple[int, str]


class Lines:
    """Can be walked more than once, without holding the decoded text."""

    def __init__(self, name: str, data: bytes, encoding: str, allowance: Allowance) -> None:
        self.name = name
        self._data = data
        self._encoding = encoding
        self.count = 0  # up to the last that holds anything
        for number, line in self._all():
            if len(line) > MAX_LINE_LENGTH:
                raise self._too_long(number)
            if EMPTY_ROW.fullmatch(line):
                allowance.spend_empty_rows(1, name)
                continue
            if "\0" in line:
                raise not_text(name)
            if not self.count:
                refuse_other_text(name, line)
            self.count = number
            allowance.spend_row()

    def __iter__(self) -> Iterator[Line]:
        return islice(self._all(), self.count)

    def filled(self) -> Iterator[Line]:
        return ((number, line) for number, line in self if line.strip())

    def _all(self) -> Iterator[Line]:
        with io.TextIOWrapper(io.BytesIO(self._data), self._encoding, errors="replace") as text:
            for number, line in enumerate(text, 1):
                yield number, line.rstrip("\n ").lstrip("\ufeff")

    def _too_long(self, line: int) -> Unreadable:
        message = (
            f"Line {line} of {quoted(self.name)} has over {MAX_LINE_LENGTH:,} characters. "
            "Put each sentence on a line of its own."
        )
        return Unreadable(
            "line_too_long", message, file=self.name, line=line, limit=MAX_LINE_LENGTH
        )


def decoded_lines(name: str, data: bytes, allowance: Allowance) -> Lines:
    return Lines(name, data, detect_encoding(name, data), allowance)


def typed_lines(name: str, text: str, allowance: Allowance) -> Lines:
    data = text.encode(errors="replace")
    allowance.spend_bytes(len(data))
    return Lines(name, data, "utf-8", allowance)
