"""Spells out every answer that commas, slashes and brackets stand for."""

import re
from collections.abc import Iterator
from itertools import islice, product

from wordrace.modes.vocabulary.articles import article_named, feminine_article
from wordrace.modes.vocabulary.notation.brackets import CLOSE, OPEN, TIE
from wordrace.modes.vocabulary.notation.feminines import feminine, is_feminine_ending
from wordrace.modes.vocabulary.notation.inflections import is_ending, is_plural_of
from wordrace.modes.vocabulary.notation.labels import is_label, without_stand_ins

MAX_SPELLINGS = 16  # of one alternative

_SHORT_TAIL = re.compile(
    r"(?<=[\w\u064b-\u0652])(?: ?[,/] ?-?| -|[*:_·](?=\w))(\w{1,5})(?=$|[ ,;/])"
)
_TRAILING_ENDING = re.compile(r" [-–\"]+(?:e|n|en|er|s|se|nen)?$")
_SLASH = re.compile(r"(\w+'?)( ?/ ?)(?=(\w+'?)( ?\w)?)")
_BETWEEN_ALTERNATIVES = re.compile(r" /|/ |[;|؛]|(?<=[!?])[,/]|(?<=\.)/(?=[A-Z¿¡])")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)|[،、]| [-–—] (?=\w)")
_PHRASE = re.compile(r"[!?。؟]|\.\.\.|^[^a-z].* .*\w{4}\.$|\w \w+, (?:dass|ob|weil|wenn|что)\b")
_POLITE = (
    r"please|thanks|thank you|bitte|danke|merci|s'il [tv]\w+ plaît|gracias|por favor|grazie"
    r"|спасибо|пожалуйста"
)
_ENDS_POLITELY = re.compile(rf"(?!{_POLITE})[^,]+, (?:{_POLITE})\.?", re.IGNORECASE)
_OPTIONAL = re.compile(f"{OPEN}([^{CLOSE}]*){CLOSE}")


def alternatives(text: str, language: str) -> Iterator[str]:
    """Each as printed, with the labels that follow it."""
    text = _SHORT_TAIL.sub(lambda tail: _as_ending(tail, language), text)
    text = _SLASH.sub(lambda slash: _spaced_by_meaning(slash, language), text)
    for group in filter(None, map(str.strip, _BETWEEN_ALTERNATIVES.split(text))):
        is_phrase = _PHRASE.search(group) or _ENDS_POLITELY.fullmatch(group)
        if is_phrase:
            yield group
        elif not is_ending(group, "") or group == text:
            yield from _between_commas(group, language)


def spellings(alternative: str, language: str) -> list[str]:
    """The plainest first."""
    words = alternative.split()
    options = [_options(word, language) for word in words]
    by_gender = [_is_by_gender(word, language) for word in words]
    if not any(by_gender):
        spelt = _combined(options)
        sides = [side.strip() for side in alternative.split("/")]
        if len(sides) == 1 or without_stand_ins(alternative) != alternative:
            return spelt
        # "to be/get married" varies one word, and "mobile phone/cell phone" all of them.
        whole = [text for side in sides for text in spellings(side, language)]
        if set(sides[0].split()) & set(sides[1].split()):
            return whole + spelt
        could_be_whole = all(len(side.split()) <= 2 for side in sides) and words[0] != "to"
        return spelt + whole if could_be_whole else spelt
    paired = [
        marked or (by_gender[0] and "/" in word)
        for word, marked in zip(words, by_gender, strict=True)
    ]
    first = [own[:1] if pair else own for own, pair in zip(options, paired, strict=True)]
    second = [own[1:] or own if pair else own for own, pair in zip(options, paired, strict=True)]
    if not paired[0]:
        second[0] = [feminine_article(word, language) for word in second[0]]
    return _combined(first) + _combined(second)


def _as_ending(tail: re.Match[str], language: str) -> str:
    """One notation for "bueno, -a", "bueno / a" and "Lehrer*in"."""
    before = tail.string[: tail.start()].rpartition(" ")[2]
    goes_on = tail[0].startswith((",", " /")) and tail.string[tail.end() :].startswith(" ")
    if before.lower() in ("il", "ils"):  # "il/elle est"
        return tail[0]
    if not is_feminine_ending(tail[1], language) or (goes_on and "-" not in tail[0]):
        return tail[0]
    if article_named(before, language) and article_named(tail[1], language):
        return tail[0]
    return f"/-{tail[1]}"


def _spaced_by_meaning(slash: re.Match[str], language: str) -> str:
    """Closes up "el / la estudiante", and parts "el coche/el carro"."""
    before, gap, after, goes_on = slash.groups()
    if not (goes_on and article_named(after, language)):
        return before + gap
    return before + ("/" if article_named(before, language) else " / ")


def _between_commas(text: str, language: str) -> list[str]:
    found: list[str] = []
    for piece in filter(None, map(str.strip, _COMMA.split(text))):
        if not found:
            found.append(_TRAILING_ENDING.sub("", piece))
        elif is_ending(piece, language) or is_plural_of(piece, found[-1], language):
            continue
        elif is_label(piece) and (piece.endswith(".") or len(piece) <= 2):
            found[-1] += f" {piece}"
        elif _is_glossary_article(piece, found[-1], language):
            found[-1] = f"{piece} {found[-1]}".replace("' ", "'", 1)
        else:
            found.append(piece)
    return found


def _is_glossary_article(piece: str, word: str, language: str) -> bool:
    """As in "Hund, der". English "at, to" is two words."""
    article = article_named(piece, language)
    return bool(article and article.counts and piece != "a" and not article_named(word, language))


def _is_by_gender(word: str, language: str) -> bool:
    first, *others = word.split("/")
    if any(other.startswith("-") for other in others):
        return True
    return bool(others) and all(article_named(own, language) for own in (first, *others))


def _options(word: str, language: str) -> list[str]:
    first, *others = word.split("/")
    forms = [first]
    for other in others:
        ending = other.rstrip(".!?,")
        if not other.startswith("-"):
            forms.append(other)
        elif is_feminine_ending(ending, language):
            forms.append(feminine(first, ending, language) + other[len(ending) :])
    spelt = (_OPTIONAL.sub(kept, form) for form in forms for kept in ("", r"\1"))
    return list(dict.fromkeys(spelt))


def _combined(options: list[list[str]]) -> list[str]:
    ways = islice(product(*options), MAX_SPELLINGS)
    return [" ".join(filter(None, words)).replace(TIE, " ") for words in ways]
