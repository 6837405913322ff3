"""Players' labels: tidy, short, and never mistaken for one another."""

import unicodedata
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from itertools import chain, count
from random import Random

from confusable_homoglyphs.confusables import confusables_data

from wordrace.game import nicknames as generated

MAX_NAME_LENGTH = 24

_JOINERS = "\u200c\u200d"  # invisible, but Persian names and emoji need them
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"


def tidy(typed: str) -> str:
    """Without control characters, direction overrides or stray spaces."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    shown = "".join(
        letter
        for letter in spaced
        if letter in _JOINERS or (letter.isprintable() and letter not in _BLANK_LETTERS)
    )
    name = shown[:MAX_NAME_LENGTH].strip()
    return name if any(unicodedata.category(letter)[0] in "LNPS" for letter in name) else ""


def nickname(language: str, rng: Random, taken: Container[str]) -> str:
    """One that is free, while any is."""
    offered = generated.nicknames(language)
    return rng.choice([name for name in offered if name not in taken] or offered)


def nicknames(language: str, rng: Random) -> Iterator[str]:
    """Without end, and no two the same."""
    offered = generated.nicknames(language)
    shuffled = rng.sample(offered, len(offered))
    yield from shuffled
    yield from (f"{name} {number}" for number in count(2) for name in shuffled)


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it reads or looks like one that is taken."""
    known = {key for other in taken for key in _likenesses(other)}
    labels = chain([name], (f"{name} {number}" for number in count(2)))
    return next(label for label in labels if known.isdisjoint(_likenesses(label)))


@lru_cache(maxsize=4096)
def _likenesses(name: str) -> tuple[tuple[str, str], ...]:
    """Two tests, not one: "Ian" looks like "lan", which reads as "Lan", yet Ian is not Lan."""
    letters = [letter for letter in unicodedata.normalize("NFKD", name) if not _is_unseen(letter)]
    return ("reads", "".join(letters).casefold()), ("looks", "".join(map(_shape, letters)))


def _is_unseen(letter: str) -> bool:
    return letter in _JOINERS or "VARIATION SELECTOR" in unicodedata.name(letter, "")


def _shape(letter: str) -> str:
    """The same for all letters that Unicode lists as confusable with each other."""
    return min([letter, *(twin for near in _twins(letter) for twin in (near, *_twins(near)))])


def _twins(letter: str) -> list[str]:
    return [twin["c"] for twin in confusables_data.get(letter, ()) if len(twin["c"]) == 1]
