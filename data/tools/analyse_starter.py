"""Rebuilds the analysed library. Run it after changing its sentences or the analysis."""

import gzip
import sys
from hashlib import sha256

import msgspec

from wordrace.decks.starter import ANALYSED
from wordrace.formats import read_deck

SOURCES = sorted(ANALYSED.parent.glob("*.tsv"))
BUILT_FROM = ANALYSED.with_name("analysed.sha256")
PLAYED = ("en", "de", "es", "fr", "it", "pt")  # the others have no list of other correct orders


def sources_digest() -> str:
    texts = (source.read_text(encoding="utf-8") for source in SOURCES)  # whatever ends their lines
    return sha256("\0".join(texts).encode()).hexdigest()


def main() -> None:
    reading = read_deck(SOURCES)
    if faults := [*reading.skipped, *reading.warnings]:
        sys.exit("\n".join(f"{own.file}, line {own.line}: {own.message}" for own in faults))
    sentences = [own for own in reading.sentences if own.language in PLAYED]
    sentences.sort(key=lambda own: own.level or "")  # as the library lists them
    ANALYSED.write_bytes(gzip.compress(msgspec.json.Encoder().encode_lines(sentences), mtime=0))
    BUILT_FROM.write_text(f"{sources_digest()}\n", encoding="ascii")


if __name__ == "__main__":
    main()
