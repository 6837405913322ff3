"""Reads the word tables that `data/tools/build_word_classes.py` makes."""

import gzip
from collections.abc import Iterator

from wordrace.package_paths import BUNDLED


def rows(name: str) -> Iterator[tuple[str, str]]:
    with gzip.open(BUNDLED / "word_order" / f"{name}.tsv.gz", "rt", encoding="utf-8") as lines:
        for line in lines:
            key, _, value = line.rstrip("\n").partition("\t")
            yield key, value
