"""Rebuilds the analysed starter deck. Run it after changing its sentences or the analysis."""

import gzip

import msgspec

from wordrace.decks.starter import ANALYSED
from wordrace.formats import read_deck

SOURCE = ANALYSED.with_name("sentences.tsv")
PLAYED = ("en", "de", "es", "fr", "it", "pt")  # the others have no list of other correct orders


def analysed() -> bytes:
    sentences = [own for own in read_deck(SOURCE).sentences if own.language in PLAYED]
    return msgspec.json.Encoder().encode_lines(sentences)


if __name__ == "__main__":
    ANALYSED.write_bytes(gzip.compress(analysed(), mtime=0))
