"""Measures the school filter on Tatoeba files: what it removes, its misses and false alarms.

    python data/tools/measure_school_filter.py CORPUS_FOLDER

A language's sample is the first removed and the first kept sentences in hash order. Any that
school_labels.tsv lacks, as after a change to the lists, are printed for labelling.
"""

import gzip
import sys
from hashlib import sha256
from pathlib import Path

from wordrace.language.school_filter import suits_school

LABELS = Path(__file__).with_name("school_labels.tsv")
REMOVED_SAMPLE = 30
KEPT_SAMPLE = 120
LABELLED = ("en", "de", "es", "fr", "it", "pt")
SOURCES = {  # file and column
    "en": ("wright/sentences.tsv", 2),
    "de": ("manythings/deu.txt.gz", 1),
    "es": ("manythings/spa.txt.gz", 1),
    "fr": ("manythings/fra.txt.gz", 1),
    "it": ("challenge/eng-ita.ita.gz", 0),
    "pt": ("challenge/eng-por.por.gz", 0),
    "ar": ("manythings/ara.txt.gz", 1),
    "he": ("challenge/eng-heb.heb.gz", 0),
    "ja": ("manythings/jpn.txt.gz", 1),
    "ko": ("manythings/kor.txt", 1),
    "ru": ("challenge/eng-rus.rus.gz", 0),
    "th": ("challenge/eng-tha.tha.gz", 0),
    "tr": ("challenge/eng-tur.tur.gz", 0),
    "vi": ("pairs/Sentence pairs in English-Vietnamese - 2025-11-12.tsv", 3),
    "zh": ("manythings/cmn.txt.gz", 1),
}


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def read_sentences(path: Path, column: int) -> list[str]:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    rows = [line.split("\t") for line in content.decode("utf-8-sig").split("\n")]
    return sorted({row[column].strip() for row in rows if len(row) > column} - {""}, key=digest)


def read_labels() -> dict[str, str]:
    lines = LABELS.read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))


def share_labelled(label: str, sample: list[str], labels: dict[str, str]) -> str:
    for text in sample:
        if digest(text) not in labels:
            print(f"{digest(text)}\t{text}", file=sys.stderr)
    known = [labels[key] for key in map(digest, sample) if key in labels]
    return f"{known.count(label)} of {len(known)}"


def main(corpus: Path) -> None:
    labels = read_labels()
    print("| Language | File | Sentences | Removed | False alarms | Misses |")
    print("|---|---|---|---|---|---|")
    for language, (name, column) in SOURCES.items():
        kept: list[str] = []
        removed: list[str] = []
        for text in read_sentences(corpus / "tatoeba" / name, column):
            (kept if suits_school(text, language) else removed).append(text)
        total = len(kept) + len(removed)
        alarms = misses = "not labelled"
        if language in LABELLED:
            alarms = share_labelled("fine", removed[:REMOVED_SAMPLE], labels)
            misses = share_labelled("unsuitable", kept[:KEPT_SAMPLE], labels)
        share = len(removed) / total
        print(f"| {language} | `{name}` | {total:,} | {share:.1%} | {alarms} | {misses} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
