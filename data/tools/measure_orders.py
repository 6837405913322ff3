"""Measures the word-order rules and marks on labelled Tatoeba sentences.

    python data/tools/measure_orders.py MANYTHINGS_FOLDER LABELS.tsv... [--show]

A row of labels has a language, the start of a sentence's SHA-256, and its right, emphatic and wrong
orders. An order is the sentence's tile numbers, in hexadecimal. Each sentence gets one translation.
"""

import argparse
import gzip
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from wordrace.language.analysis import analyse
from wordrace.language.sentence import Sentence, Tiles
from wordrace.language.tiles import keys_of
from wordrace.language.word_order import completed

FILES = {"en": "deu", "de": "deu", "es": "spa", "fr": "fra"}


@dataclass
class Labelled:
    sentence: Sentence  # as it would be dealt
    right: set[Tiles]
    emphatic: set[Tiles]  # neither accepting nor refusing them is a fault
    wrong: set[Tiles]

    def findings(self) -> Iterator[tuple[str, Tiles]]:
        winning = set(map(keys_of, self.sentence.orders))
        for order in self.right - winning:
            yield "refused" if self._fits_marks(order) else "ruled out", order
        for order in winning & self.wrong:
            yield "wrong wins", order
        for order in winning - self.right - self.emphatic - self.wrong:
            yield "unlabelled wins", order

    def _fits_marks(self, order: Tiles) -> bool:
        own = keys_of(self.sentence.tiles)
        places = (0 if end == "first" else -1 for end in self.sentence.ends)
        return all(order[place] == own[place] for place in places)


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def corpus(folder: Path, language: str, wanted: Container[str]) -> dict[str, Sentence]:
    """By digest, each with the first of its translations."""
    found: dict[str, Sentence] = {}
    with gzip.open(folder / f"{FILES[language]}.txt.gz", "rt", encoding="utf-8") as lines:
        for line in lines:
            english, other = line.rstrip("\n").split("\t")[:2]
            text, hint = (
                (english, {"de": [other]}) if language == "en" else (other, {"en": [english]})
            )
            if (key := digest(text)) in wanted:
                found.setdefault(key, Sentence(language, text, (), translations=hint))
    return found


def read_labels(folder: Path, files: Iterable[Path]) -> dict[str, list[Labelled]]:
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    rows = [[*line.split("\t"), "", "", ""][:5] for line in lines if not line.startswith("#")]
    found = {}
    for language in sorted({row[0] for row in rows}):
        own = [row for row in rows if row[0] == language]
        sentences = corpus(folder, language, {row[1] for row in own})
        found[language] = [
            # One at a time, or paraphrases would lend each other their orders.
            _labelled(analyse([sentences[row[1]]])[0], row[2:])
            for row in own
        ]
    return found


def tally(labelled: Iterable[Labelled]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for own in labelled:
        kinds = Counter(kind for kind, _ in own.findings())
        counts.update(
            sentences=1,
            with_other_order=bool(own.right),
            refused=bool(kinds["refused"]),
            marks=len(own.sentence.ends),
            right=len(own.right),
            right_wins=len(own.right) - kinds["refused"] - kinds["ruled out"],
            wrong=len(own.wrong),
            wrong_wins=kinds["wrong wins"],
            derived=len(own.sentence.orders),
            unlabelled_wins=kinds["unlabelled wins"],
        )
    return counts


def summary(counts: Counter[str]) -> str:
    def share(part: str, whole: str) -> str:
        return f"{counts[part]}/{counts[whole]} ({counts[part] / max(counts[whole], 1):.1%})"

    return (
        f"has another order {share('with_other_order', 'sentences')}, "
        f"refused {share('refused', 'sentences')}, "
        f"marks {counts['marks'] / counts['sentences']:.2f}, "
        f"right orders win {share('right_wins', 'right')}, "
        f"wrong orders win {share('wrong_wins', 'wrong')}, "
        f"derived orders are wrong {share('wrong_wins', 'derived')} "
        f"or unlabelled {share('unlabelled_wins', 'derived')}"
    )


def _labelled(sentence: Sentence, cells: list[str]) -> Labelled:
    keys = keys_of(sentence.tiles)
    right, emphatic, wrong = (
        {tuple(keys[int(digit, 16)] for digit in order) for order in cell.split()} for cell in cells
    )
    return Labelled(completed(sentence), right, emphatic, wrong)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("labels", type=Path, nargs="+")
    parser.add_argument("--show", action="store_true", help="list each finding")
    given = parser.parse_args()
    by_language = read_labels(given.folder, given.labels)
    everything = [own for labelled in by_language.values() for own in labelled]
    for own in everything if given.show else ():
        for kind, order in sorted(own.findings()):
            print(kind, digest(own.sentence.text), own.sentence.text, " ".join(order), sep="\t")
    for name, labelled in {**by_language, "all": everything}.items():
        print(f"{name}: {summary(tally(labelled))}")


if __name__ == "__main__":
    main()
