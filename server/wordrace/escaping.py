"""Keeps users' text as text in spreadsheets, file names, headers and terminals."""

import re
from urllib.parse import quote

# = + - @ and all that Unicode folds to them: East Asian versions of Excel take the full-width ones.
_SIGN = r"[=+\-@\u207a\u207c\u208a\u208c\u2a75\u2a76\ufb29\ufe62\ufe63\ufe66\ufe6b＝＋－＠]"
_FORMULA = rf"(?:['\"]|[^\S\t\r\n])*{_SIGN}"
# A spreadsheet cuts a text file at its own country's separator, whichever one the file uses.
_CELL_START = r"(?<![^;,\t\r\n])"
_BEFORE_FORMULA = re.compile(f"{_CELL_START}(?={_FORMULA})")
_GUARD = re.compile(f"{_CELL_START}'(?={_FORMULA})")

_REORDERING = re.compile(r"[\u202a-\u202e\u2066-\u2069]")  # overrides, embeddings and isolates
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_NOT_IN_FILE_NAMES = re.compile(r'[/\\:*?"<>|]')


def reads_as_formula(text: str) -> bool:
    return bool(_BEFORE_FORMULA.match(text.lstrip()))


def guard_cell(text: str) -> str:
    """For CSV and TSV: an apostrophe wherever a spreadsheet could find the start of a formula."""
    return _BEFORE_FORMULA.sub("'", text)


def unguard_cell(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell


def printable(text: str) -> str:
    """One line that cannot steer a terminal, or reverse the text around it."""
    return _CONTROL.sub(" ", _REORDERING.sub("", text))


def attachment(file_name: str) -> str:
    """The `Content-Disposition` header of a download."""
    harmless = _NOT_IN_FILE_NAMES.sub("_", printable(file_name))
    return f"attachment; filename*=UTF-8''{quote(harmless, safe='')}"
