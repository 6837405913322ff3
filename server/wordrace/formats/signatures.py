"""Tells an office file's format from its content, and names the formats that are not read."""

import re
from enum import Enum, auto
from zipfile import ZipFile

from wordrace.formats.problems import Unreadable, quoted

COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # Office before 2007, and locked files since
# Newest first: beside a newer one, the oldest holds only a note that asks to update Anki.
ANKI_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
ADVICE = "Save it as xlsx, docx or CSV, or copy its text and paste that."

OTHER_PACKAGES = {"ppt/presentation.xml": "PowerPoint", "xl/workbook.bin": "Excel binary (xlsb)"}
OTHER_OPEN_DOCUMENTS = {
    b"opendocument.text": "OpenDocument text (odt)",
    b"opendocument.presentation": "OpenDocument presentation (odp)",
    b"epub": "EPUB",
}
APPLE_DOCUMENTS = {"pages": "Pages", "key": "Keynote"}
OTHER_STREAMS = {"WordDocument": "Word 97 (doc)", "PowerPoint Document": "PowerPoint 97 (ppt)"}
OTHER_TEXTS = {
    "RTF": re.compile(r"\{\\rtf"),
    "PDF": re.compile(r"%PDF-"),
    "HTML": re.compile(r"<(!doctype html|html|table)\b", re.IGNORECASE),
    "XML": re.compile(r"<\?xml\b"),
    "JSON": re.compile(r'[\[{]$|\[\s*(\{|\[?")'),
    "WebVTT": re.compile(r"WEBVTT\b"),
}
MEDIA_SUBTYPE = re.compile(r"(?:x-|vnd\.)?([a-z0-9]+)")


class Format(Enum):
    TEXT = auto()
    XLSX = auto()
    XLS = auto()
    ODS = auto()
    DOCX = auto()
    ANKI = auto()


def package_format(name: str, archive: ZipFile) -> Format | None:
    """What a zip file is, unless it is a plain archive."""
    members = set(archive.namelist())
    if "xl/workbook.xml" in members:
        return Format.XLSX
    if not members.isdisjoint(("word/document.xml", "word/document2.xml")):
        return Format.DOCX
    if not members.isdisjoint(ANKI_COLLECTIONS):
        return Format.ANKI
    if "mimetype" in members:
        return _open_document_format(name, archive)
    if any(member.endswith((".iwa", "Index.zip")) for member in members):
        raise unread_format(name, APPLE_DOCUMENTS.get(name.lower().rpartition(".")[2], "Numbers"))
    for member in members.intersection(OTHER_PACKAGES):
        raise unread_format(name, OTHER_PACKAGES[member])
    return None


def compound_format(name: str, data: bytes) -> Format:
    def has_stream(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le") in data

    if has_stream("EncryptedPackage"):
        raise locked(name)
    for stream in filter(has_stream, OTHER_STREAMS):
        raise unread_format(name, OTHER_STREAMS[stream])
    return Format.XLS


def refuse_other_text(name: str, first_line: str) -> None:
    """These are text too, and their markup would become tiles."""
    for kind, start in OTHER_TEXTS.items():
        if start.match(first_line.lstrip()) and "\t" not in first_line:
            raise unread_format(name, kind)
    if name.lower().endswith(".srt"):
        raise unread_format(name, "SubRip (srt)")


def not_text(name: str, media_type: str = "") -> Unreadable:
    family, _, subtype = media_type.partition("/")
    known = MEDIA_SUBTYPE.match(subtype) if subtype != "octet-stream" else None
    if known and family == "application":
        return unread_format(name, known[1].upper())
    what = f"{known[1].upper()} {family}, not text" if known else "not text"
    return Unreadable("not_text", f"{quoted(name)} is {what}. {ADVICE}", file=name)


def unread_format(name: str, kind: str) -> Unreadable:
    message = f"{quoted(name)} is in {kind} format, which is not read. {ADVICE}"
    return Unreadable("unread_format", message, file=name, format=kind)


def locked(name: str) -> Unreadable:
    message = f"{quoted(name)} is locked with a password. Save a copy without one."
    return Unreadable("locked", message, file=name)


def damaged(name: str) -> Unreadable:
    message = f"{quoted(name)} is damaged or cut short. Save or download it again."
    return Unreadable("damaged", message, file=name)


def _open_document_format(name: str, archive: ZipFile) -> Format | None:
    with archive.open("mimetype") as file:
        media_type = file.read(100)
    for mark, kind in OTHER_OPEN_DOCUMENTS.items():
        if mark in media_type:
            raise unread_format(name, kind)
    return Format.ODS if b"opendocument.spreadsheet" in media_type else None
