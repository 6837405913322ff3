"""Decides whether a word has its capital only because it opens a sentence."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from wordrace.language.words import Word
from wordrace.package_paths import BUNDLED

SHORTEST_INFLECTED = 6  # letters; "Kate" and "Luis" only end like verbs
TITLES = frozenset({"Mr", "Mrs", "Ms", "Dr", "Dra", "Prof", "St", "Jr", "Sr", "Sra", "Srta", "Sig"})

_TABLES = BUNDLED / "capitals"
_JOINT = re.compile(r"['’.(-]")
_SPACED_ABBREVIATION = re.compile(r".\. ?[a-zа-я]")  # D. h., P. ex.; not initials
_LETTER_NAME = re.compile(r"O['’]|.\.|.-(?!t-)")  # O'Brien, U.S., U-Bahn; not "A-t-il"
# Endings of verbs and adverbs whose forms are too many for a table, and which names lack.
_WORD_ENDINGS = {
    "es": re.compile(
        r"(?:[áéíóú].*(?:[mts]e|l[aeo]s?|nos)|[ai]ste|[aei]mos|[áé]is|r[áé]|ió|mente)$"
    ),
    "fr": re.compile(r"(?:ez|ons|ment)$|-(?:je|tu|ils?|elles?|on|[nv]ous|[mt]oi|les?|la|en|y)$"),
    "it": re.compile(r"(?:[aei]te(?:[mvcgl]+[aeio])*|[ei]r(?:ò|à|emo)|[ae]i|[ia]amo|mmo|ò|mente)$"),
    "pt": re.compile(r"(?:[aei]mos|ei|[aei]ram|rá|mente|-(?:[mts]e|lhes?|nos|l?[ao]s?))$"),
}
# What tú and vosotros put after a stem: dibujas, subid, sentaos. Names end so too.
_SPANISH_YOU = re.compile(r"(.{3,}?)(?:[aei]d|[aeí]os|[ae]s)")


class Capitals:
    """What is known of one language's capitals: a deck's own usage, then the bundled tables."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._mid_sentence: Counter[str] = Counter()
        self._decided: dict[str, str] = {}

    def learn(self, words: Iterable[Word]) -> None:
        """Note how a sentence writes its words. Call for all sentences before `as_played`."""
        self._mid_sentence.update([word for word, opens in words if not opens])

    def as_played(self, word: str) -> str:
        """An opening word as it would be written in mid-sentence."""
        if word[0] in "'’‘(" and word[1:2].isalpha():  # 'Tis, (Re)lire
            return word[0] + self.as_played(word[1:])
        if word not in self._decided:
            self._decided[word] = word if self._keeps_capital(word) else self._lowered(word)
        return self._decided[word]

    def _keeps_capital(self, word: str) -> bool:
        head = _JOINT.split(word)[0]  # Tom's, L'Italie, Est-ce
        if not word[0].isupper() or head[1:] != head[1:].lower() or head in TITLES:
            return True
        if self.language == "en" and head == "I":
            return True
        if _SPACED_ABBREVIATION.match(word):
            return False
        if len(head) == 1:  # A, J'ai
            return bool(_LETTER_NAME.match(word))
        for form in (word, head):
            lead = self._mid_sentence[form] - self._mid_sentence[self._lowered(form)]
            if lead:
                return lead > 0
            if is_name(form):
                return True
            if is_lower_case_word(self._lowered(form), self.language):
                return False
        return self._looks_like_name(word, head)

    def _looks_like_name(self, word: str, head: str) -> bool:
        if self.language == "tr":
            return word.startswith((f"{head}'", f"{head}’"))  # how names take their endings
        endings = _WORD_ENDINGS.get(self.language)
        if endings and len(word) >= SHORTEST_INFLECTED and endings.search(word):
            return False
        if self.language == "es" and _has_spanish_infinitive(word):
            return False
        return has_table(self.language)  # a word that a table lacks is most likely a name

    def _lowered(self, word: str) -> str:
        if word[0] == "I" and self.language in ("tr", "az"):
            return "ı" + word[1:]
        return word[0].lower()[0] + word[1:]  # "İ".lower() is "i" and a combining dot


def _has_spanish_infinitive(word: str) -> bool:
    form = _SPANISH_YOU.fullmatch(word)
    return bool(form and any(is_lower_case_word(form[1] + end, "es") for end in ("ar", "er", "ir")))


def is_name(word: str) -> bool:
    return word in _table("names")


def is_lower_case_word(word: str, language: str) -> bool:
    return word.casefold().replace("’", "'") in _table(language)


def has_table(language: str) -> bool:
    return bool(_table(language))


@lru_cache(maxsize=32)
def _table(name: str) -> frozenset[str]:
    path = _TABLES / f"{name}.txt"
    if not (name.isalpha() and path.is_file()):
        return frozenset()
    return frozenset(path.read_text(encoding="utf-8").split())
