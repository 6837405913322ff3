"""Players' labels: tidy, short, and never mistaken for one another."""

import unicodedata
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from itertools import count
from random import Random

MAX_NAME_LENGTH = 24

_ADJECTIVES = (
    *("Bold", "Brave", "Bright", "Calm", "Clever", "Cosmic", "Daring", "Eager", "Gentle", "Golden"),
    *("Happy", "Jolly", "Keen", "Lucky", "Mighty", "Nimble", "Rapid", "Sunny", "Swift", "Witty"),
)
_ANIMALS = (
    *("Badger", "Bison", "Dolphin", "Eagle", "Falcon", "Fox", "Gecko", "Heron", "Koala", "Lemur"),
    *("Lynx", "Moose", "Otter", "Owl", "Panda", "Penguin", "Puffin", "Robin", "Tiger", "Zebra"),
)
_NICKNAMES = [f"{adjective} {animal}" for adjective in _ADJECTIVES for animal in _ANIMALS]
_JOINERS = "\u200c\u200d"  # invisible, but Persian names and emoji need them
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_LOOKS_LATIN = str.maketrans("авеѕіјкмнорстухαβεζηικμνορτυχ01l", "abesijkmhopctyxabezhikmnoptyxoii")


def tidy(typed: str) -> str:
    """Without control characters, direction overrides or stray spaces."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    shown = "".join(
        letter
        for letter in spaced
        if letter in _JOINERS or (letter.isprintable() and letter not in _BLANK_LETTERS)
    )
    name = shown[:MAX_NAME_LENGTH].strip()
    return name if _outline(name) else ""


def nickname(rng: Random, taken: Container[str]) -> str:
    """One that is free, while any is."""
    return rng.choice([name for name in _NICKNAMES if name not in taken] or _NICKNAMES)


def nicknames(rng: Random) -> Iterator[str]:
    """Without end, and no two the same."""
    shuffled = rng.sample(_NICKNAMES, len(_NICKNAMES))
    yield from shuffled
    yield from (f"{name} {number}" for number in count(2) for name in shuffled)


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it looks like one that is taken."""
    outlines = set(map(_outline, taken))
    if _outline(name) not in outlines:
        return name
    numbered = (f"{name} {number}" for number in count(2))
    return next(label for label in numbered if _outline(label) not in outlines)


@lru_cache(maxsize=4096)
def _outline(name: str) -> str:
    """The same for names that differ only in case, accents, spacing or look-alike letters."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKS_LATIN)
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] in "LNPS")
