"""Rebuilds the English and German tables in data/bundled/word_order.

    pip install spacy && spacy download en_core_web_sm && spacy download de_core_news_sm
    python data/tools/build_word_classes.py deu.txt.gz

The file is ManyThings' English-German selection from Tatoeba, gzipped. spaCy tags its sentences,
and only counts are kept. Those that are held out to measure the rules are not read.
"""

import argparse
import gzip
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import spacy

TARGET = Path(__file__).resolve().parent.parent / "bundled" / "word_order"
HELD_OUT = "01"  # first digits of a sentence's SHA-256
MIN_SHARE = 0.04  # of a word's uses; a rarer class is mostly the tagger's mistake
CONTEXT_WORDS = 200  # the commonest, which say more of the next word than their class does

ENGLISH = {
    "pronoun": "PRP EX",
    "determiner": "DT PDT PRP$",
    "noun": "NN NNS",
    "name": "NNP NNPS",
    "adjective": "JJ JJR JJS",
    "number": "CD",
    "adverb": "RB RBR RBS",
    "preposition": "IN",
    "particle": "RP",
    "to": "TO",
    "conjunction": "CC",
    "wh": "WDT WP WP$ WRB",
    "finite": "VBD VBP VBZ MD",
    "base": "VB",
    "gerund": "VBG",
    "participle": "VBN",
}
GERMAN = {
    "finite": "VVFIN VAFIN VMFIN VVIMP VAIMP",
    "infinitive": "VVINF VAINF VMINF",
    "zu-infinitive": "VVIZU",
    "participle": "VVPP VAPP VMPP",
    "attribute": "ADJA",
    "adjective": "ADJD",
    "adverb": "ADV",
    "particle": "PTKVZ",
    "name": "NE",
}

Counts = defaultdict[str, Counter[str]]


def sentences(file: Path, column: int) -> list[str]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        texts = {line.split("\t")[column] for line in lines}
    return sorted(own for own in texts if sha256(own.encode()).hexdigest()[0] not in HELD_OUT)


def tagged(model: str, texts: list[str]) -> Iterator[Any]:
    unused = ["parser", "ner", "lemmatizer", "attribute_ruler"]
    yield from spacy.load(model, exclude=unused).pipe(texts, batch_size=512)


def by_tag(classes: dict[str, str]) -> dict[str, str]:
    return {tag: name for name, tags in classes.items() for tag in tags.split()}


def english_tiles(doc: Any, classes: dict[str, str]) -> Iterator[tuple[str, str]]:
    """spaCy cuts "Tom's" and "e-mail" apart, where a tile keeps them whole."""
    tokens: list[Any] = []
    for token in doc:
        if not token.is_punct or (token.text == "-" and tokens):
            tokens.append(token)
        if tokens and (token.whitespace_ or token.i == len(doc) - 1):
            word = "".join(own.lower_ for own in tokens).replace("’", "'")
            first, last = (classes.get(tokens[at].tag_, "other") for at in (0, -1))
            if tokens[-1].tag_ == "POS":
                yield word, "determiner"
            elif "'" in word and first in ("pronoun", "determiner", "noun", "name", "wh", "adverb"):
                yield word, "contraction" if last in ("finite", "base") else first
            else:
                yield word, last if "-" in word else first
            tokens = []


def build_english(texts: list[str]) -> None:
    classes = by_tag(ENGLISH)
    lines = [list(english_tiles(doc, classes)) for doc in tagged("en_core_web_sm", texts)]
    words: Counts = defaultdict(Counter)
    for line in lines:
        for word, name in line:
            words[word][name] += 1
    common = set(sorted(words, key=lambda word: -words[word].total())[:CONTEXT_WORDS])
    following: Counts = defaultdict(Counter)
    for line in lines:
        contexts = ["edge"]
        for word, name in [*line, ("", "edge")]:
            for context in contexts:
                following[context][name] += 1
            contexts = [name, f"{name} {word}"] if word in common else [name]
    write("en.tsv.gz", counted({word: usual(found) for word, found in words.items()}))
    write("en-following.tsv.gz", counted(following))


def build_german(texts: list[str]) -> None:
    classes = by_tag(GERMAN)
    words: Counts = defaultdict(Counter)
    for doc in tagged("de_core_news_sm", texts):
        for token in doc[1:]:  # the first has a capital whatever it is
            if token.tag_ == "NN" and token.text[0].isupper():
                gender = "".join(token.morph.get("Gender")).lower() or "neut"
                plural = token.morph.get("Number") == ["Plur"]
                words[token.text]["plural" if plural else gender] += 1
            elif token.tag_ in classes and token.is_alpha:
                words[token.text][classes[token.tag_]] += 1
    write("de.tsv.gz", (f"{word}\t{' '.join(usual(found))}" for word, found in words.items()))


def usual(found: Counter[str]) -> Counter[str]:
    least = MIN_SHARE * found.total()
    return Counter({name: count for name, count in found.most_common() if count >= min(least, 30)})


def counted(table: dict[str, Counter[str]]) -> Iterator[str]:
    for key, found in table.items():
        yield key + "\t" + " ".join(f"{name}:{count}" for name, count in found.most_common())


def write(name: str, rows: Iterable[str]) -> None:
    text = "".join(f"{row}\n" for row in sorted(rows))
    (TARGET / name).write_bytes(gzip.compress(text.encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    pairs = parser.parse_args().pairs
    build_german(sentences(pairs, 1))
    build_english(sentences(pairs, 0))


if __name__ == "__main__":
    main()
