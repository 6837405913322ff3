"""Counts how often decoys let a player build another sentence that Tatoeba has for the same hint.

Give it a folder with ManyThings' deu.txt.gz, fra.txt.gz and spa.txt.gz. The deck that is analysed
holds one sentence for each hint, so the others are unknown to it.
"""

import gzip
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from wordrace.language.analysis import analyse
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import split, tile_key

FILES = {"de": "deu", "en": "deu", "es": "spa", "fr": "fra"}
SAMPLE = 5_000


def paraphrases(path: Path, language: str) -> list[list[str]]:
    by_hint = defaultdict(set)
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            english, other = line.rstrip("\n").split("\t")[:2]
            hint, text = (other, english) if language == "en" else (english, other)
            by_hint[hint].add(text)
    return sorted(sorted(texts) for texts in by_hint.values() if len(texts) > 1)


def allows(sentence: Sentence, other: str) -> bool:
    own = Counter(map(tile_key, sentence.tiles))
    needed = Counter(map(tile_key, split(other, sentence.language)))
    return needed <= own + Counter(map(tile_key, sentence.decoys)) and not needed <= own


def main(folder: Path) -> None:
    for language, name in FILES.items():
        groups = Random(2).sample(paraphrases(folder / f"{name}.txt.gz", language), SAMPLE)
        deck = analyse(Sentence(language, texts[0], ()) for texts in groups)
        verdicts = [
            any(allows(sentence, other) for other in texts)
            for sentence, texts in zip(deck, groups, strict=True)
            if sentence.playable
        ]
        print(f"{language}: {sum(verdicts)} of {len(verdicts):,}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
