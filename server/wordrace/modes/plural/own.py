"""Reads the host's own nouns: "Buch", "das Buch", "das Buch, die Bücher", "das Buch, ¨-er"."""

import re
import unicodedata
from collections.abc import Iterable

from wordrace.modes.plural.choices import with_umlaut
from wordrace.modes.plural.noun import Noun, could_be_plural
from wordrace.modes.plural.spelling import INVISIBLE
from wordrace.modes.plural.table import look_up
from wordrace.protocol.errors import Refused

MAX_LETTERS = 80
MAX_NAMED = 10  # unknown nouns in one message

_ARTICLES = ("der", "die", "das")
_FILLERS = (*_ARTICLES, "oder", "pl.")
_BULLET = re.compile(r"^\s*(\d+[.)]|[-–•*])\s*")
_SEPARATOR = re.compile(r"\s+[-–—]\s+(?=\w)|[-=]>|[\s,;:=/|→()]")
_WORD = re.compile(r"[^\W\d_]+(-[^\W\d_]+)*")
# As dictionaries print a plural: -n, -, ¨-er, -¨e, "-er
_SHORTHAND = re.compile(r'(?P<marks>[-–¨"]+)(?P<ending>[a-z]{0,3})')


def own_nouns(lines: Iterable[str]) -> list[Noun]:
    """Names all unknown nouns at once, so that a pasted list is mended in one go."""
    nouns, unknown = [], []
    for line in filter(str.strip, lines):
        article, singular, plurals = _parse(line)
        noun = _by_hand(article, singular, plurals) if plurals else _from_table(article, singular)
        if noun is None:
            unknown.append(singular)
        else:
            nouns.append(noun)
    if unknown:
        names = ", ".join(unknown[:MAX_NAMED]) + (", …" if len(unknown) > MAX_NAMED else "")
        raise Refused(
            "unknown_item",
            f"No plural is known for {names}. Check the spelling of the singular, or give the "
            "plural like this: das Buch, die Bücher",
            detail=names,
        )
    return nouns


def _parse(line: str) -> tuple[str, str, list[str]]:
    text = _BULLET.sub("", unicodedata.normalize("NFC", INVISIBLE.sub("", line)))
    words = [word for word in _SEPARATOR.split(text) if word]
    forms = [word.rstrip(".") for word in words if word.lower() not in _FILLERS]
    if not forms or not _WORD.fullmatch(forms[0]) or len(forms[0]) > MAX_LETTERS:
        raise _unplayable(line.strip(), f"is not a German noun of up to {MAX_LETTERS} letters.")
    # The article leads or, as in a glossary's "Buch, das", ends the line.
    ends = (words[0].lower(), words[-1].lower())
    article = next((word for word in ends if word in _ARTICLES), "")
    return article, _capitalised(forms[0]), forms[1:]


def _from_table(article: str, singular: str) -> Noun | None:
    known = look_up(singular)
    for noun in known:
        if article in ("", noun.article):
            return noun
    if known:
        raise _unplayable(
            f"{article} {singular}",
            f"is “{known[0].label}” in the dictionary. To keep your article, give the plural too.",
        )
    return None


def _by_hand(article: str, singular: str, written: list[str]) -> Noun:
    """The host's plurals come first; those in the dictionary still pass."""
    plurals = [_written_out(form, singular) for form in written]
    known = look_up(singular)
    known_plurals = [form for noun in known for form in noun.plurals + noun.lookalikes]
    for plural in plurals:
        if plural not in known_plurals and not _believable(plural, singular):
            raise _unplayable(
                plural, f"does not look like a plural of “{singular}”. Put one noun on each line."
            )
    fitting = [noun for noun in known if article in ("", noun.article)]
    same = max(fitting, key=lambda noun: plurals[0] in noun.plurals, default=None)
    if same:
        article = same.article
        plurals.extend(same.plurals)
    lookalikes = sorted(set(known_plurals) - set(plurals))
    return Noun(singular, article, tuple(dict.fromkeys(plurals)), tuple(lookalikes))


def _written_out(form: str, singular: str) -> str:
    shorthand = _SHORTHAND.fullmatch(form)
    if shorthand is None:
        return _capitalised(form)
    if not shorthand["marks"].strip("-–"):
        return singular + shorthand["ending"]
    umlauted = with_umlaut(singular)
    if umlauted is None:
        raise _unplayable(singular, "has no clear place for an umlaut. Write its plural out.")
    return umlauted + shorthand["ending"]


def _believable(plural: str, singular: str) -> bool:
    """Not so for a translation, or for the next noun of a list that was typed on one line."""
    another_noun = not plural.startswith(singular) and bool(look_up(plural))
    return bool(_WORD.fullmatch(plural)) and could_be_plural(plural, singular) and not another_noun


def _capitalised(word: str) -> str:
    return word.title() if word.islower() or word.isupper() else word


def _unplayable(culprit: str, reason: str) -> Refused:
    return Refused("unplayable", f"“{culprit}” {reason}", detail=culprit)
