"""From a path to the text files and workbooks inside it, within the size limits."""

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

from wordrace.decks.limits import MB, Allowance
from wordrace.decks.problems import Unreadable, quoted

MAX_NESTING = 3  # a workbook or tar in a gzip in a zip
MAX_MEMBERS = 1_000
DECK_SUFFIXES = {".txt", ".csv", ".tsv", ".jsonl", ".xlsx", ".gz", ".bz2"}
NOT_DECKS = (".", "_about", "readme", "licen", "copying")
BROKEN_ARCHIVE = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,  # a password, or a compression method that Python lacks
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
)


@dataclass(frozen=True)
class Document:
    name: str
    data: bytes
    is_workbook: bool = False


def unpack(path: Path, allowance: Allowance) -> list[Document]:
    limit = allowance.limits.file_bytes
    try:
        with path.open("rb") as file:
            data = _read_up_to(file, limit)
    except OSError as error:
        raise Unreadable("cannot_open", f"Cannot open {path.name}: {error.strerror}.") from None
    if len(data) > limit:
        raise Unreadable(
            "too_large", f"{path.name} is over {limit / MB:g} MB. Split it into smaller files."
        )
    try:
        return list(_documents(path.name, data, allowance, depth=0))
    except BROKEN_ARCHIVE:
        raise Unreadable(
            "damaged", f"{path.name} is damaged, cut short or locked. Save or download it again."
        ) from None


def _documents(name: str, data: bytes, allowance: Allowance, depth: int) -> Iterator[Document]:
    if depth > MAX_NESTING:
        raise Unreadable("too_large", f"{quoted(name)} is packed too many times. Unpack it first.")
    if data.startswith(b"\x1f\x8b"):
        members = _stream(name, gzip.open(io.BytesIO(data)), allowance)  # noqa: SIM115
    elif data.startswith(b"BZh") and data[4:10] == b"1AY&SY":
        members = _stream(name, bz2.open(io.BytesIO(data)), allowance)  # noqa: SIM115
    elif data[257:263] in (b"ustar\0", b"ustar "):
        members = _tar_members(data, allowance)
    elif data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if "xl/workbook.xml" in archive.namelist():
            # zipfile never reads past a member's declared size, so the sum can be trusted.
            allowance.spend_bytes(sum(member.file_size for member in archive.infolist()))
            yield Document(name, data, is_workbook=True)
            return
        members = _zip_members(archive, allowance)
    else:
        allowance.spend_bytes(len(data))
        yield Document(name, data)
        return
    for member_name, member_data in members:
        yield from _documents(member_name, member_data, allowance, depth + 1)


def _stream(
    name: str, file: gzip.GzipFile | bz2.BZ2File, allowance: Allowance
) -> Iterator[tuple[str, bytes]]:
    inner = name.rpartition(".")[0] if name.lower().endswith((".gz", ".bz2")) else name
    with file:
        yield inner, _read_member(file, allowance)


def _zip_members(archive: zipfile.ZipFile, allowance: Allowance) -> Iterator[tuple[str, bytes]]:
    for count, member in enumerate(archive.infolist(), 1):
        _check_members(count)
        if not member.is_dir() and _may_be_deck(member.filename):
            with archive.open(member) as file:
                yield PurePosixPath(member.filename).name, _read_member(file, allowance)


def _tar_members(data: bytes, allowance: Allowance) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        for count, member in enumerate(archive, 1):
            _check_members(count)
            wanted = member.isfile() and _may_be_deck(member.name)
            if wanted and (file := archive.extractfile(member)):
                yield PurePosixPath(member.name).name, _read_member(file, allowance)


def _check_members(count: int) -> None:
    if count > MAX_MEMBERS:
        raise Unreadable(
            "too_large", f"The archive holds over {MAX_MEMBERS:,} files. Unpack it first."
        )


def _may_be_deck(member_name: str) -> bool:
    path = PurePosixPath(member_name.lower())
    return path.suffix in DECK_SUFFIXES and not path.name.startswith(NOT_DECKS)


def _read_member(file: IO[bytes] | io.BufferedIOBase, allowance: Allowance) -> bytes:
    data = _read_up_to(file, allowance.bytes_left)
    allowance.spend_packed_bytes(len(data))
    return data


def _read_up_to(file: IO[bytes] | io.BufferedIOBase, limit: int) -> bytes:
    """The whole file or, if it is over the limit, enough of it to tell."""
    data = io.BytesIO()
    while data.tell() <= limit and (chunk := file.read(MB)):
        data.write(chunk)
    return data.getvalue()
