"""A plural as word lists abbreviate it: "-n", "¨-er", "-ä, e", "-häuser", or "-" for no change."""

import re
from typing import NamedTuple

from wordrace.modes.plural.noun import adds_umlaut, same_but_for_umlauts
from wordrace.modes.plural.wrong_choices import with_umlaut

DASHES = "-‐‑–—−~"
UMLAUT_MARKS = "¨\"“”„⸚\u0308'’."  # the last three come in pairs, where a keyboard has no ¨
ENDINGS = frozenset({"e", "en", "er", "n", "nen", "s", "se"})

_MARK = f"[{DASHES}{UMLAUT_MARKS}]"
_SHORT_FORM = re.compile(
    rf"(?P<marks>{_MARK}*)(?:(?P<vowel>äu|[äöü]){_MARK}*(?P<after>e|er|en|n)?|(?P<tail>[a-zäöüß]*))"
)
# Museum, Firma, Kaktus: nothing says whether "-en" follows this ending or replaces it.
_FOREIGN_ENDING = re.compile("(?:um|(?<!a)us|on|(?<!n)is|[ao])$")


class ShortForm(NamedTuple):
    umlaut: bool
    ending: str

    def fits(self, singular: str, plural: str) -> bool:
        if re.search("[äöü]", self.ending):  # the last part of a compound, written out
            return plural.lower().endswith(self.ending)
        if self.umlaut != adds_umlaut(singular, plural):
            return False
        if self.ending:
            return plural.endswith(self.ending)
        return same_but_for_umlauts(singular, plural)

    def spelt_out(self, singular: str) -> str | None:
        """For a noun that no dictionary has. Nothing if it could be read in two ways."""
        stem = with_umlaut(singular) if self.umlaut else singular
        if stem is None or self.ending not in (*ENDINGS, ""):
            return None
        if self.ending.startswith("e"):
            if _FOREIGN_ENDING.search(stem) or stem.endswith(("in", "nis")):  # or doubled
                return None
            stem = stem.removesuffix("e")
        return stem + self.ending


def short_form(word: str) -> ShortForm | None:
    found = _SHORT_FORM.fullmatch(word.lower())
    if found is None:
        return None
    marks, tail = found["marks"], found["tail"] or ""
    if found["vowel"]:
        return ShortForm(True, found["after"] or "")
    if not marks and tail not in ENDINGS:
        return None
    dashed = any(mark in DASHES for mark in marks)
    umlaut = bool(marks.strip(DASHES))
    if umlaut and not dashed and (marks == "." or tail not in (*ENDINGS, "")):
        return None  # a full stop, or a translation in quotes
    return ShortForm(umlaut, tail)
