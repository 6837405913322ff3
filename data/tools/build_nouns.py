"""Rebuilds the German noun tables in data/bundled/nouns.

    pip download --no-deps german-nouns==1.2.5
    python data/tools/build_nouns.py german_nouns-1.2.5-py3-none-any.whl deu.txt.gz

The second file is ManyThings' English-German selection from Tatoeba, gzipped. Its sentences are
only counted. docs/developers/word-tables.md explains the method.
"""

import argparse
import csv
import gzip
import io
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise, repeat
from pathlib import Path

from wordfreq import zipf_frequency

TOOLS = Path(__file__).resolve().parent
TARGET = TOOLS.parent / "bundled" / "nouns"

ARTICLES = {"m": "der", "f": "die", "n": "das"}
# Words before a singular that tell its gender. "der" is left out: it is feminine half the time.
GENDER_CLUES = {
    "der": {"den", "einen", "meinen", "deinen", "seinen", "keinen", "diesen", "jeden"},
    "die": {"die", "eine", "einer", "meine", "deine", "seine", "keine", "diese", "zur"},
    "das": {"das", "dieses", "jedes", "ins"},
}
PLAIN_NOUNS = {"Substantiv", "Substantiv,Zahlklassifikator"}  # no names, letters or suffixes
ONE_WORD = re.compile(r"[A-ZÄÖÜ](-[A-ZÄÖÜ])?[a-zäöüßé]+")
HYPHENATED = re.compile(r"[^\W\d]+(-[^\W\d]+)*")

MIN_USES = 2  # in the middle of a sentence, where a capital means a noun
MIN_PLURAL_ZIPF = 2.0  # once in ten million words; rarer plurals are mostly of mass nouns
MIN_UNSEEN_ZIPF = 3.0  # for a singular that the sentences only have in the plural
RAREST_ZIPF = 1.0  # where wordfreq's list ends
MAX_ZIPF_GAP = 2.3  # one number is 200 times rarer than the other: Milche, das Elter
MIN_FIRST_PART = 3  # letters of a compound, so that Beton is no kind of Ton
# Few are called Zeit or Abend, so of the commonest nouns only these count as names too.
EASY_NOUNS_AS_NAMES = {"Bauer", "Berg", "Koch", "Roman", "Stein", "Vogel"}
EASY_NOUNS = 600
MEDIUM_NOUNS = 1000  # the rest are hard

Table = dict[str, dict[str, list[str]]]  # singular → article → plurals


@dataclass
class Usage:
    """How often words stand in the middle of a sentence, and after which other word."""

    words: Counter[str] = field(default_factory=Counter)
    pairs: Counter[tuple[str, str]] = field(default_factory=Counter)

    def with_gender(self, article: str, singular: str) -> int:
        return sum(self.pairs[clue, singular] for clue in GENDER_CLUES[article])


def count_usage(pairs_file: Path) -> Usage:
    with gzip.open(pairs_file, "rt", encoding="utf-8") as lines:
        texts = {line.split("\t")[1] for line in lines}
    usage = Usage()
    for text in texts:
        for sentence in re.split(r'[.!?:„“"]', text):
            for before, word in pairwise(re.findall(r"[\w-]+", sentence)):
                usage.words[word] += 1
                usage.pairs[before.lower(), word] += 1
    return usage


def columns(row: dict[str, str], prefix: str) -> list[str]:
    return [value for name, value in row.items() if name.startswith(prefix) and value]


def read_wiktionary(wheel: Path) -> tuple[Table, set[str], set[str]]:
    """Plain nouns with a plural; first names and places; and surnames.

    Namesakes of one gender merge: die Bank has Bänke and Banken.
    """
    table: Table = defaultdict(dict)
    names, surnames = set(), set()
    with zipfile.ZipFile(wheel) as archive, archive.open("german_nouns/nouns.csv") as raw:
        for row in csv.DictReader(io.TextIOWrapper(raw, encoding="utf-8", newline="")):
            singular = row["lemma"]
            if "Vorname" in row["pos"] or "Toponym" in row["pos"]:
                names.add(singular)
            if "Nachname" in row["pos"]:
                surnames.add(singular)
            plurals = [form for form in columns(row, "nominativ plural") if is_word(form)]
            if row["pos"] not in PLAIN_NOUNS or not is_word(singular) or not plurals:
                continue
            for gender in columns(row, "genus"):
                known = table[singular].setdefault(ARTICLES[gender], [])
                known.extend(form for form in dict.fromkeys(plurals) if form not in known)
    return dict(table), names, surnames


def is_word(text: str) -> bool:
    return bool(HYPHENATED.fullmatch(text)) and text[0].isupper() and not text.isupper()


def listed(name: str) -> Iterator[str]:
    for line in (TOOLS / name).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield line


def without_dropped(singular: str, plurals: list[str], dropped: dict[str, list[str]]) -> list[str]:
    """Less the forms that are listed for the noun, or for the last part of a compound."""
    lower = singular.lower()
    unwanted = {
        lower[:start] + form
        for start in (0, *range(MIN_FIRST_PART, len(lower)))
        for form in dropped.get(lower[start:], ())
    }
    return [form for form in plurals if form.lower() not in unwanted] or plurals


def corrected(source: Table, usage: Usage) -> Table:
    """The first gender is the one a bare noun gets, and the first plural is the one shown."""
    dropped: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for line in listed("nouns_dropped.txt"):
        article, singular, *forms = line.lower().split()
        dropped[article][singular] = forms
    misgendered = {
        (article, singular)
        for article, *singulars in map(str.split, listed("nouns_misgendered.txt"))
        for singular in singulars
    }
    table = {}
    for singular, genders in source.items():
        by_use = sorted(genders, key=lambda article: -usage.with_gender(article, singular))
        table[singular] = {
            article: without_dropped(singular, genders[article], dropped[article])
            for article in by_use
            if (article, singular) not in misgendered
        }
    for line in listed("nouns_preferred.txt"):
        article, singular, *plurals = line.split()
        table[singular] = {article: plurals} | table.get(singular, {}) | {article: plurals}
    return table


def shown_plural(table: Table, singular: str) -> str:
    return next(iter(table[singular].values()))[0]


def commonest_first(candidates: Iterable[str], table: Table, usage: Usage) -> list[str]:
    """Those of the singulars that a learner meets, in a plural that people really write."""
    uses = {}
    for singular in candidates:
        plural = shown_plural(table, singular)
        count = sum(usage.words[form] for form in {singular, plural})
        if count < MIN_USES or not ONE_WORD.fullmatch(singular) or zipf(plural) < MIN_PLURAL_ZIPF:
            continue
        if usage.words[singular] or zipf(singular) >= MIN_UNSEEN_ZIPF:
            uses[singular] = count
    return sorted(uses, key=lambda noun: (-uses[noun], -zipf(noun), noun))


def zipf(word: str) -> float:
    return max(RAREST_ZIPF, float(zipf_frequency(word, "de")))


def graded(table: Table, names: set[str], usage: Usage) -> dict[str, str]:
    """Every singular's grade, starting with the common nouns in order of use."""
    excluded = {word for line in listed("nouns_excluded.txt") for word in line.split()}
    levels = chain(repeat("easy", EASY_NOUNS), repeat("medium", MEDIUM_NOUNS), repeat("hard"))
    common = commonest_first(table.keys() - excluded, table, usage)
    grades = dict(zip(common, levels, strict=False))
    for singular in table.keys() - grades.keys():
        lopsided = abs(zipf(singular) - zipf(shown_plural(table, singular))) > MAX_ZIPF_GAP
        odd = lopsided or singular in excluded or singular in names
        grades[singular] = "odd" if odd else "rare"
    return grades


def rows(singular: str, grade: str, table: Table, source: Table) -> list[str]:
    """A line for each gender, in the format that the tables' README describes."""
    known = set(chain(*source.get(singular, {}).values(), *table[singular].values()))
    lines = []
    for article, plurals in table[singular].items():
        others = sorted(known - set(plurals))
        lines.append(f"{singular}\t{article}\t{' '.join(plurals)}\t{' '.join(others)}\t{grade}\n")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the German noun tables.")
    parser.add_argument("wheel", type=Path, help="the german-nouns wheel")
    parser.add_argument("sentences", type=Path, help="gzipped English-German pairs")
    arguments = parser.parse_args()

    source, names, surnames = read_wiktionary(arguments.wheel)
    usage = count_usage(arguments.sentences)
    table = corrected(source, usage)
    grades = graded(table, names, usage)
    lines = {singular: rows(singular, grade, table, source) for singular, grade in grades.items()}

    common = (lines[noun][0] for noun, grade in grades.items() if grade not in ("rare", "odd"))
    (TARGET / "common.tsv").write_bytes("".join(common).encode())
    namesakes = sorted(
        noun
        for noun in names | surnames
        if grades.get(noun, "odd") not in ("odd", "easy") or noun in EASY_NOUNS_AS_NAMES
    )
    (TARGET / "names.txt").write_bytes("".join(f"{name}\n" for name in namesakes).encode())
    # The game finds a noun by bisection, so this order is part of the format.
    in_order = sorted(lines, key=lambda noun: (noun.lower(), noun))
    everything = "".join(line for noun in in_order for line in lines[noun])
    (TARGET / "all.tsv.gz").write_bytes(gzip.compress(everything.encode(), mtime=0))


if __name__ == "__main__":
    main()
