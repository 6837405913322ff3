"""Readers and writers of users' files. All of it blocks, so keep it off the event loop.

read_deck(files, languages=None, *, separator=None, header=None, leave_out=(), existing=(),
          limits=COMMAND_LIMITS, progress=silent) -> Reading
    Reads a path or an `Upload`, or several. A file's name can name its languages.
    `languages` names the text columns where the file does not; "-" leaves one out. Once `header`
    says whether the first row is one, they override it. `separator` is a key of `SEPARATORS`,
    or "textbook". `leave_out` holds keys from the shape's `found`.
read_rows(text, *, separator=None, header=None, leave_out=(), language="",
          limits=UPLOAD_LIMITS) -> Rows
    Reads a host's own list in the same way, but keeps its order and asks nothing.
write_tsv(sentences, out), write_jsonl(sentences, out)
    Write to a text stream what `read_deck` reads back as the same deck.

A `Reading` holds the whole deck, merged with `existing` and analysed afresh: store it in place of
the old one. `progress(stage, done, total)` counts within "downloading", "reading" or "analysing",
and starts again for each file. Failure is always `Unreadable`; where it has a `shape`, show
that and ask for the languages. Both can be pickled, to cross from another process.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordrace.formats.limits import COMMAND_LIMITS, PER_LANGUAGE, UPLOAD_LIMITS, Limits
from wordrace.formats.problems import Skipped, Unreadable
from wordrace.formats.shape import SEPARATORS, Column, Shape
from wordrace.formats.tatoeba.conventions import TATOEBA_URL

if TYPE_CHECKING:
    from wordrace.formats.own_list import ReadRow, Rows, read_rows
    from wordrace.formats.reader import Reading, read_deck
    from wordrace.formats.unpacking import Upload
    from wordrace.formats.writers import write_jsonl, write_tsv

__all__ = [
    "COMMAND_LIMITS",
    "PER_LANGUAGE",
    "SEPARATORS",
    "TATOEBA_URL",
    "UPLOAD_LIMITS",
    "Column",
    "Limits",
    "ReadRow",
    "Reading",
    "Rows",
    "Shape",
    "Skipped",
    "Unreadable",
    "Upload",
    "read_deck",
    "read_rows",
    "write_jsonl",
    "write_tsv",
]

# A server imports this package for its limits, and reads no file in its own process.
_LOADED_ON_USE = {
    "Reading": "reader",
    "read_deck": "reader",
    "ReadRow": "own_list",
    "Rows": "own_list",
    "read_rows": "own_list",
    "Upload": "unpacking",
    "write_jsonl": "writers",
    "write_tsv": "writers",
}


def __getattr__(name: str) -> object:
    if name not in _LOADED_ON_USE:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)
