"""A German noun, and the pattern that its plural follows."""

import re
from typing import Literal

from msgspec import Struct, structs

from wordrace.protocol.plural import Plural
from wordrace.protocol.settings import PluralPattern

# The first three are the common nouns' levels. A rare noun is asked if a lesson has it; an odd
# one, such as a mass noun, only if the host names it.
Grade = Literal["easy", "medium", "hard", "rare", "odd"]

_WITHOUT_UMLAUT = str.maketrans("äöü", "aou")
_SINGULAR_ENDING = re.compile("(?:um|us|on|is|[aeo])$")
_ANY_ENDING = "e|er|ern|ers|en|ens|es|n|ns|nen|s|a|i|ien|ta|ten"
_PATTERN_OF_ENDING: dict[str, PluralPattern] = {
    "": "none",
    "e": "e",
    "er": "er",
    "n": "en",
    "en": "en",
    "s": "s",
}


class Noun(Struct, frozen=True, omit_defaults=True, gc=False):
    singular: str
    article: str  # empty for a host's own noun that came without one
    plurals: tuple[str, ...]  # all of them pass; the first is shown
    # Plurals of a namesake or a dialect: not right here, yet unfair as wrong choices
    lookalikes: tuple[str, ...] = ()
    grade: Grade = "rare"
    hint: str = ""  # the translation beside a host's own noun

    @property
    def label(self) -> str:
        return f"{self.article} {self.singular}".strip()

    @property
    def plural(self) -> str:
        return self.plurals[0]

    @property
    def pattern(self) -> PluralPattern | None:
        """Nothing for a plural that changes the stem: Museen, Fachleute."""
        stem, plural = _skeleton(self.singular), _skeleton(self.plural)
        if not plural.startswith(stem):
            return None
        ending = plural.removeprefix(stem)
        if len(ending) > 1 and ending[0] == stem[-1] and ending[0] != "e":
            ending = ending[1:]  # Bus-s-e, Freundin-n-en
        return _PATTERN_OF_ENDING.get(ending)

    @property
    def topic(self) -> str:
        return self.pattern or "other"

    @property
    def answers(self) -> tuple[str, ...]:
        return self.plurals

    def with_answers(self, answers: tuple[str, ...]) -> "Noun":
        return structs.replace(self, plurals=answers)

    def explained(self) -> Plural:
        umlaut = adds_umlaut(self.singular, self.plural)
        return Plural(self.article, self.singular, list(self.plurals), self.pattern, umlaut)


def could_be_plural(form: str, singular: str) -> bool:
    """Whether a form is built on the singular at all, as a translation or a joke is not."""
    stem, other = _skeleton(singular), _skeleton(form)
    kept = max(len(stem) // 2, len(stem) - len("mann"), 1)
    return other.startswith(stem[:kept]) and len(other) <= len(stem) + len("nnen")


def is_stem_and_ending(form: str, singular: str) -> bool:
    """Whether a form is the singular with some plural's ending, and so holds no other text."""
    stem = _skeleton(singular)
    stems = "|".join(map(re.escape, (stem, stem + stem[-1], _SINGULAR_ENDING.sub("", stem))))
    return bool(re.fullmatch(f"(?:{stems})(?:{_ANY_ENDING})?", _skeleton(form)))


def adds_umlaut(singular: str, plural: str) -> bool:
    return _umlauts(plural) > _umlauts(singular)


def same_but_for_umlauts(one: str, other: str) -> bool:
    return _skeleton(one) == _skeleton(other)


def without_umlauts(word: str) -> str:
    return word.lower().translate(_WITHOUT_UMLAUT)


def _skeleton(word: str) -> str:
    # A doubled vowel is written once under an umlaut: Saal, Säle.
    return without_umlauts(word).replace("aa", "a").replace("oo", "o")


def _umlauts(word: str) -> int:
    return sum(letter in "äöüÄÖÜ" for letter in word)
