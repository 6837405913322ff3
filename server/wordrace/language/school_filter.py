"""Keeps profanity, sex, violence and drugs out of a class. The lists are in data/bundled/school."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from confusable_homoglyphs.confusables import confusables_data

from wordrace.language.invisible import without_invisible
from wordrace.package_paths import BUNDLED

MAX_NAME_LENGTH = 100  # no more of a nickname is looked at

_LISTS = BUNDLED / "school"
_NO_WORD_BOUNDARIES = {"ja", "zh", "th"}
# Articles, conjunctions and prepositions that are written as part of the next word.
_PREFIXES = {"ar": "[وف]?(?:ال|بال|لل|[بلس])?", "he": "[וש]?[הבלכמ]?"}
# Stress marks and other accents that are no part of a letter, and Hebrew and Arabic vowel points.
_READING_AIDS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\u0640]")
_CYRILLIC = re.compile("[а-я]")
# Keyboards have no Cyrillic vowel with a stress mark, so people type the Latin one.
_MIXED_WORD = re.compile(r"(?<=[а-я])[áéóýúàèò]|[áéóýúàèò](?=[а-я])")
_STRESSED_VOWELS = str.maketrans("áéóýúàèò", "аеоуиаео")
_LEET = str.maketrans("0134578@$!", "oieastbasi")
_PLAIN_NUMBER = re.compile(r"\b\d{3,}\b")
_INNER_ONE = re.compile(r"1(?=[a-z])")
_NAME_AND_INITIAL = re.compile(r"\w{3,} \w")
_LETTERS = re.compile(r"[^\W\d_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_STRETCHED = re.compile(r"(.)\1{2,}")


class _Filter(NamedTuple):
    unsuitable: re.Pattern[str]
    innocent: re.Pattern[str]


class _NameFilter(NamedTuple):
    words: re.Pattern[str]
    fragments: re.Pattern[str]
    innocent: re.Pattern[str]


def suits_school(text: str, language: str) -> bool:
    """False if the text has a listed word outside an innocent phrase. True without a list."""
    if language not in _languages():
        return True
    unsuitable, innocent = _filter(language)
    text = _folded(text)
    return not (unsuitable.search(text) and unsuitable.search(innocent.sub("_", text)))


def is_rude_name(name: str) -> bool:
    """Whether a nickname holds profanity or a slur of any listed language, however disguised."""
    words, fragments, innocent = _name_filter()
    visible = without_invisible(name)[:MAX_NAME_LENGTH]
    for reading in _readings(unicodedata.normalize("NFKC", visible)):
        parts = _LETTERS.findall(innocent.sub(" ", reading))
        spaced, joined = " ".join(parts), "".join(parts)
        if words.search(spaced) or fragments.search(spaced) or fragments.fullmatch(joined):
            return True
        # Gaps are closed with care: "Ana L." and "Alf Uckert" mean no harm.
        if words.fullmatch(joined) and not _NAME_AND_INITIAL.fullmatch(spaced):
            return True
        if any(len(part) == 1 for part in parts[1:-1]) and fragments.search(joined):
            return True
    return False


def _readings(name: str) -> set[str]:
    name = _PLAIN_NUMBER.sub(" ", name)  # "Player 455" is not leetspeak
    cased = {_folded(name), _folded(_CAMEL_HUMP.sub(" ", name))}
    readings = set(cased)
    for text in cased:
        latin = "".join(map(_latin_twin, text))
        readings.add(latin.translate(_LEET))
        readings.add(_INNER_ONE.sub("l", latin).translate(_LEET))
    readings |= {_without_accents(text) for text in readings if not text.isascii()}
    return {_STRETCHED.sub(run, text) for text in readings for run in (r"\1", r"\1\1")}


def _latin_twin(letter: str) -> str:
    """The plain letter that this one, or its capital, passes for by Unicode's list."""
    forms = () if letter.isascii() else (letter, letter.upper())
    twins = (twin["c"] for form in forms for twin in confusables_data.get(form, ()))
    return next((twin.lower() for twin in twins if twin.isascii() and twin.isalpha()), letter)


def _without_accents(text: str) -> str:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", plain)


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKC", without_invisible(text)).replace("İ", "i").casefold()
    if _CYRILLIC.search(text):
        text = _MIXED_WORD.sub(lambda word: word[0].translate(_STRESSED_VOWELS), text)
        text = text.replace("ё", "е").replace("ѐ", "е").replace("ѝ", "и")
    return _READING_AIDS.sub("", text).replace("’", "'")


@cache
def _languages() -> frozenset[str]:
    return frozenset(path.stem for path in _LISTS.glob("*.toml")) - {"nicknames"}


def _read(name: str) -> dict[str, list[str]]:
    sections = tomllib.loads((_LISTS / f"{name}.toml").read_text(encoding="utf-8"))
    return {
        section: [entry.strip() for entry in re.split("[,\n]", _folded(text)) if entry.strip()]
        for section, text in sections.items()
    }


@cache
def _filter(language: str) -> _Filter:
    lists = _read(language)
    patterns = [_any_of(lists["rude"] + lists["mature"]), _any_of(lists.get("innocent", []))]
    if language not in _NO_WORD_BOUNDARIES:
        patterns = [rf"\b{_PREFIXES.get(language, '')}{pattern}\b" for pattern in patterns]
    return _Filter(*map(re.compile, patterns))


@cache
def _name_filter() -> _NameFilter:
    nicknames = _read("nicknames")
    words, fragments = nicknames["words"], nicknames["fragments"]
    for language in sorted(_languages()):
        (fragments if language in _NO_WORD_BOUNDARIES else words).extend(_read(language)["rude"])
    return _NameFilter(
        words=re.compile(rf"\b{_any_of(words)}\b"),
        fragments=re.compile(_any_of(fragments)),
        innocent=re.compile(rf"\b{_any_of(nicknames['innocent'])}\b"),
    )


def _any_of(entries: list[str]) -> str:
    """A pattern for the entries, grouped by first letter, which is many times quicker to search."""
    endings = defaultdict(list)
    for entry in sorted(entries, key=len, reverse=True):
        ending = re.escape(entry[1:]).replace(r"\*", r"\w*").replace(r"\ ", r"[\s-]+")
        endings[entry[0]].append(ending)
    groups = [f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in endings.items()]
    return f"(?:{'|'.join(groups) or '(?!)'})"
