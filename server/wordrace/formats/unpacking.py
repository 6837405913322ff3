"""From a path to the text files and office documents inside it, within the size limits."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from wordrace.escaping import printable
from wordrace.formats.limits import MB, Allowance
from wordrace.formats.problems import Unreadable, excerpt, quoted
from wordrace.formats.signatures import (
    COMPOUND_FILE,
    Format,
    compound_format,
    damaged,
    locked,
    package_format,
    unread_format,
)

MAX_NESTING = 3  # a workbook or tar in a gzip in a zip
MAX_MEMBERS = 1_000
ENCRYPTED = 0x1  # among a zip member's flags
DECK_SUFFIXES = {".txt", ".csv", ".tsv", ".jsonl", ".md", ".gz", ".bz2"}
DECK_SUFFIXES |= {".xlsx", ".xls", ".ods", ".docx", ".apkg"}
NOT_DECKS = (".", "~$", "_about", "readme", "licen", "copying")
BROKEN_ARCHIVE = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,  # a compression method that Python lacks
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
)


@dataclass(frozen=True)
class Upload:
    """A file that is not on the disk."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Document:
    name: str
    data: bytes
    format: Format = Format.TEXT

    def part(self, title: str) -> str:
        """What to call one of its sheets or tables."""
        return f"{self.name}: {excerpt(title)}"


def unpack(file: Path | Upload, allowance: Allowance) -> list[Document]:
    name = printable(file.name)
    limit = allowance.limits.file_bytes
    data = file.content if isinstance(file, Upload) else _read_file(file, limit)
    if len(data) > limit:
        message = f"{name} is over {limit / MB:g} MB. Split it into smaller files."
        if name.lower().endswith((".apkg", ".colpkg")):
            message = f"{name} is over {limit / MB:g} MB. Export it again without its media."
        raise Unreadable("too_large", message, limit=round(limit / MB), unit="MB")
    try:
        return list(_documents(name, data, allowance, depth=0))
    except BROKEN_ARCHIVE:
        raise damaged(name) from None


def read_member(file: IO[bytes] | io.BufferedIOBase, allowance: Allowance) -> bytes:
    data = _read_up_to(file, allowance.bytes_left)
    allowance.spend_packed_bytes(len(data))
    return data


def unpacked_size(archive: zipfile.ZipFile) -> int:
    """zipfile never reads past a member's declared size, so the sum can be trusted."""
    return sum(member.file_size for member in archive.infolist())


def _read_file(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return _read_up_to(file, limit)
    except OSError as error:
        name = printable(path.name)
        raise Unreadable(
            "cannot_open", f"Cannot open {name}: {error.strerror}.", file=name
        ) from None


def _documents(name: str, data: bytes, allowance: Allowance, depth: int) -> Iterator[Document]:
    if depth > MAX_NESTING:
        message = f"{quoted(name)} is packed too many times. Unpack it first."
        raise Unreadable("too_large", message, limit=MAX_NESTING, unit="layers")
    if data.startswith(b"\x1f\x8b"):
        members = _stream(name, gzip.open(io.BytesIO(data)), allowance)  # noqa: SIM115
    elif data.startswith(b"BZh") and data[4:10] == b"1AY&SY":
        members = _stream(name, bz2.open(io.BytesIO(data)), allowance)  # noqa: SIM115
    elif data[257:263] in (b"ustar\0", b"ustar "):
        members = _tar_members(data, allowance)
    elif data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if any(member.flag_bits & ENCRYPTED for member in archive.infolist()):
            raise locked(name)
        if package := package_format(name, archive):
            yield Document(name, data, package)  # its reader counts the parts that it unpacks
            return
        members = _zip_members(archive, allowance)
    else:
        allowance.spend_bytes(len(data))
        is_compound = data.startswith(COMPOUND_FILE)
        yield Document(name, data, compound_format(name, data) if is_compound else Format.TEXT)
        return
    for member_name, member_data in members:
        yield from _documents(printable(member_name), member_data, allowance, depth + 1)


def _stream(
    name: str, file: gzip.GzipFile | bz2.BZ2File, allowance: Allowance
) -> Iterator[tuple[str, bytes]]:
    inner = name.rpartition(".")[0] if name.lower().endswith((".gz", ".bz2")) else name
    with file:
        yield inner, read_member(file, allowance)


def _zip_members(archive: zipfile.ZipFile, allowance: Allowance) -> Iterator[tuple[str, bytes]]:
    _check_members(len(archive.infolist()))
    _refuse_other_formats(archive.namelist())
    for member in archive.infolist():
        if not member.is_dir() and _may_be_deck(member.filename):
            with archive.open(member) as file:
                yield PurePosixPath(member.filename).name, read_member(file, allowance)


def _tar_members(data: bytes, allowance: Allowance) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        for count, member in enumerate(archive, 1):
            _check_members(count)
            wanted = member.isfile() and _may_be_deck(member.name)
            if wanted and (file := archive.extractfile(member)):
                yield PurePosixPath(member.name).name, read_member(file, allowance)


def _check_members(count: int) -> None:
    if count > MAX_MEMBERS:
        message = f"The archive holds over {MAX_MEMBERS:,} files. Unpack it first."
        raise Unreadable("too_large", message, limit=MAX_MEMBERS, unit="files")


def _refuse_other_formats(member_names: list[str]) -> None:
    """Says what an archive holds, if none of it can be a deck."""
    if not any(map(_may_be_deck, member_names)):
        for path in map(PurePosixPath, map(printable, member_names)):
            if path.suffix and not path.name.lower().startswith(NOT_DECKS):
                raise unread_format(path.name, path.suffix[1:11].upper())


def _may_be_deck(member_name: str) -> bool:
    path = PurePosixPath(member_name.lower())
    return path.suffix in DECK_SUFFIXES and not path.name.startswith(NOT_DECKS)


def _read_up_to(file: IO[bytes] | io.BufferedIOBase, limit: int) -> bytes:
    """The whole file or, if it is over the limit, enough of it to tell."""
    data = io.BytesIO()
    while data.tell() <= limit and (chunk := file.read(MB)):
        data.write(chunk)
    return data.getvalue()
