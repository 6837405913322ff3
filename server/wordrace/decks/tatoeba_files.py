"""Tatoeba's export files, fetched into a folder and read from there line by line."""

import bz2
from collections.abc import Iterator
from pathlib import Path

import httpx

from wordrace.formats.limits import MB
from wordrace.formats.problems import Unreadable
from wordrace.formats.progress import Progress
from wordrace.formats.tatoeba.conventions import is_id

MAX_PACKED_BYTES = 500 * MB  # English, the largest, is under a tenth of this
MAX_UNPACKED_BYTES = 2_000 * MB
MAX_LINE_LENGTH = 100_000


def failed(name: str, cause: str, kind: str = "other") -> Unreadable:
    """A page has its own words for each `kind`."""
    message = f"Could not download {name}: {cause}. Nothing was imported."
    return Unreadable("download_failed", message, kind=kind)


def fetch(
    client: httpx.Client, code: str, name: str, folder: Path, progress: Progress
) -> Path | None:
    """Nothing if Tatoeba has no such file."""
    path = folder / f"{code}{name}.tsv.bz2"
    try:
        with client.stream("GET", f"per_language/{code}/{path.name}") as response:
            if response.status_code == httpx.codes.NOT_FOUND:
                return None
            if response.status_code != httpx.codes.OK:
                raise failed(path.name, f"the server answered {response.status_code}")
            length = response.headers.get("content-length", "")
            with path.open("wb") as file:
                for chunk in response.iter_bytes():
                    file.write(chunk)
                    if file.tell() > MAX_PACKED_BYTES:
                        raise failed(path.name, f"it is over {MAX_PACKED_BYTES // MB} MB")
                    progress("downloading", file.tell(), int(length or file.tell()))
    except httpx.TimeoutException:
        raise failed(path.name, "the server stopped answering", "offline") from None
    except httpx.HTTPError as error:
        raise failed(path.name, f"the connection failed ({error})", "offline") from None
    except OSError as error:
        raise failed(path.name, f"it could not be saved ({error.strerror})") from None
    return path


def export_rows(path: Path, columns: int) -> Iterator[list[str]]:
    """Rows that start with an id. The rest of a sentence that holds a line break is passed over."""
    size = rows = 0
    try:
        with bz2.open(path, "rt", encoding="utf-8", newline="\n") as file:
            while line := file.readline(MAX_LINE_LENGTH):
                size += len(line)
                if size > MAX_UNPACKED_BYTES:
                    raise failed(path.name, f"it unpacks to over {MAX_UNPACKED_BYTES // MB:,} MB")
                cells = line.rstrip("\r\n").split("\t")
                if len(cells) == columns and is_id(cells[0]):
                    rows += 1
                    yield cells
    except (OSError, EOFError, UnicodeError):
        raise failed(path.name, "the file is damaged or cut short, so try again") from None
    if size and not rows:
        raise failed(path.name, "the file is not a Tatoeba export")
