"""Whether what a player typed is a given plural."""

import re
import unicodedata

from wordrace.language.invisible import without_invisible
from wordrace.modes.plural.noun import Noun

_STAND_INS = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}
_ARTICLE = re.compile(r"^die\s+", re.IGNORECASE)


def bare_form(text: str) -> str:
    """Without "die", and without the full stop that a phone puts after a double space."""
    composed = unicodedata.normalize("NFKC", without_invisible(text))
    return _ARTICLE.sub("", composed.strip().rstrip(".").rstrip())


def is_plural_of(noun: Noun, form: str, *, loose: bool) -> bool:
    # Not casefold(): it would let "Füsse" pass for "Füße". In capitals, "FÜSSE" is right.
    typed = form.lower()
    return any(
        typed == plural.lower()
        or form == plural.upper()
        or (loose and _spells_out(typed, plural.lower()))
        for plural in noun.plurals
    )


def _spells_out(typed: str, plural: str) -> bool:
    """One way only: "ue" may stand for ü, but "Flüße" is not "Flüsse"."""
    rest = typed
    for letter in plural:
        spelt = letter if rest.startswith(letter) else _STAND_INS.get(letter, letter)
        if not rest.startswith(spelt):
            return False
        rest = rest.removeprefix(spelt)
    return not rest
