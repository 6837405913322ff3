"""Takes a line of a word list apart: the noun, what is said of its plural, and a translation."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wordrace.language.invisible import without_invisible
from wordrace.modes.plural.dictionary import look_up
from wordrace.modes.plural.noun import could_be_plural, is_stem_and_ending, without_umlauts
from wordrace.modes.plural.short_form import DASHES, ShortForm, short_form

MAX_LETTERS = 80
ARTICLES = ("der", "die", "das")

_SHORT_ARTICLES = {"r": "der", "e": "die", "s": "das"}  # "r Baum", as course books print it
_GENDERS = {"m": "der", "f": "die", "n": "das", "nt": "das"}
_PLURAL_LABELS = ("pl", "plural", "mz", "mehrzahl")
_BULLET = re.compile(r"^\s*(\d+[.)]|[-–•*])\s*")
_WORD = re.compile(r"[^\W\d_]+(-[^\W\d_]+)*")
_ONE_NUMBER = re.compile(
    r"(?i)(?:\b(?:nur|kein|ohne)|\bo\.) ?(?:pl|plural|sg|sing|singular)\b"
    r"|[(,\t] ?(?:pl|plural|sg|sing|singular)\.?(?:\)|$)(?! ?(?:die )?(?-i:[A-ZÄÖÜ]))"
)
_FEMININE_ENDING = re.compile(rf"(?<=\w)(?:[*:_]in(?:nen)?|\([{DASHES}]?in(?:nen)?\))(?!\w)")
# What is mended before a line is cut, as it would be cut in two.
_MENDS = (
    (re.compile(r"[(\[]e[)\]](?=[ns]\b)"), ""),  # -(e)s
    (re.compile(rf"(?<=[,\t ][{DASHES}¨\"]) (?=(?:e|en|er|n|nen|s|se)(?:$|[,\t]))"), ""),  # - n
    (re.compile(r"(?i)(?<![^\W_])(äu|[äöü]) ?[,\t/] ?-?(?=(?:e|er|en|n)(?:$|[^\w]))"), r"\1-"),
    (re.compile(r"(?<=¨) ?[,\t] ?(?=-?(?:e|er|en|n)(?:$|[^\w]))"), ""),  # ¨, -er
)
_BETWEEN_CELLS = re.compile(
    rf"\t|[-=]>|[;:=|→()\[\]]|(?<=[^,\t ]) +[{DASHES}] +(?=\w)|(?<=\w)[–—](?=\w)"
)
_EXAMPLE = re.compile(r"[A-ZÄÖÜ]\w+,? (?:\S+ )+\w+[.!?]")  # Die Bäume sind grün.
_FOREIGN_ARTICLE = re.compile(r"(?:e|en|er|se) \w")  # "en hund" is no ending
_TOKEN = re.compile(r"(?P<gap>[\s,/]*)(?P<word>[^\s,/]+)")


class NotOneNounError(Exception):
    pass


class Form(NamedTuple):
    """A plural, or a genitive, as the line gives it."""

    written: str | ShortForm
    insisted: bool  # written with "die" or "Pl.", so surely meant as a plural
    alternative: bool  # follows the last form after "/" or "oder"


@dataclass
class Entry:
    article: str
    singular: str
    forms: list[Form] = field(default_factory=list)
    translation: str = ""
    one_number: bool = False  # marked as having only a singular, or only a plural


def read_entry(line: str) -> Entry:
    text = _BULLET.sub("", unicodedata.normalize("NFC", without_invisible(line))).strip()
    text = _FEMININE_ENDING.sub("", re.sub(r"[^\S\t]+", " ", text))
    one_number = bool(_ONE_NUMBER.search(text))
    for pattern, mended in _MENDS:
        text = pattern.sub(mended, text)
    cells = [cell.strip() for cell in _BETWEEN_CELLS.split(text) if cell.strip(" ,/")]
    if len(cells) > 1 and cells[0].lower() in ARTICLES:  # in a column of its own
        cells[:2] = [f"{cells[0]} {cells[1]}"]
    if not cells:
        raise NotOneNounError
    article, singular, rest = _head(cells.pop(_german_cell(cells)))
    entry = Entry(article, singular, one_number=one_number)
    if not one_number:
        reader = _Reader(entry)
        reader.read(rest, beside_noun=True)
        for cell in cells:
            if _FOREIGN_ARTICLE.match(cell):
                entry.translation = entry.translation or cell
            elif not _EXAMPLE.fullmatch(cell):
                reader.read(cell, beside_noun=False)
    return entry


def capitalised(word: str) -> str:
    return word.title() if word.islower() or word.isupper() else word


def _head(cell: str) -> tuple[str, str, str]:
    """The article, the noun, and the rest of the cell."""
    article = ""
    for token in _TOKEN.finditer(cell):
        word = token["word"].rstrip(".")
        if word.lower() in ARTICLES or word in _SHORT_ARTICLES:
            article = article or _SHORT_ARTICLES.get(word, word.lower())  # der/das Joghurt
        elif _WORD.fullmatch(word) and len(word) <= MAX_LETTERS:
            return article, capitalised(word), cell[token.end() :]
        else:
            break
    raise NotOneNounError


def _german_cell(cells: list[str]) -> int:
    """The first, unless that is the translation: "apple = der Apfel"."""
    first = cells[0].split()[0]
    if first.lower() in ARTICLES or first in _SHORT_ARTICLES:
        return 0
    for index, cell in enumerate(cells[1:], start=1):
        article, singular = [*cell.replace(",", " ").split(), "", ""][:2]
        if any(noun.article == article.lower() for noun in look_up(singular)):
            is_its_form = article.lower() == "die" and len(singular) > len(first)
            if not (is_its_form and could_be_plural(singular, first)):
                return index
    return 0


class _Reader:
    """Sorts the words after the noun. The first that is not German starts the translation."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._nouns = look_up(entry.singular)
        self._about_partner = False  # forms after "die Lehrerin" are hers

    def read(self, cell: str, *, beside_noun: bool) -> None:
        for start, gap, lead, word in self._phrases(cell):
            if self._take(gap, lead, word, beside_noun=beside_noun):
                continue
            rest = cell[start:].strip(" ,/")
            is_sentence = beside_noun and (not gap.strip() or rest.endswith((".", "!", "?")))
            is_german = lead in ARTICLES or (beside_noun and word.istitle())
            if is_sentence or (is_german and look_up(word)):
                raise NotOneNounError
            self._entry.translation = self._entry.translation or rest
            return

    def _phrases(self, cell: str) -> Iterator[tuple[int, str, str, str]]:
        """Each word, with where it starts, the marks before it, and an article or label."""
        start, gap, lead = 0, "", ""
        for token in _TOKEN.finditer(cell):
            word = token["word"]
            label = word.lower().rstrip(".")
            if not lead:
                start, gap = token.start(), token["gap"]
            if label == "oder":
                gap, lead = "/", label
            elif label in (*ARTICLES, "des", *_PLURAL_LABELS):
                lead = label
            else:
                yield start, gap, lead, word
                lead = ""
        if lead in ARTICLES:  # as in a glossary's "Buch, das"
            self._entry.article = self._entry.article or lead

    def _take(self, gap: str, lead: str, word: str, *, beside_noun: bool) -> bool:
        entry, bare = self._entry, word.rstrip(".")
        insisted = lead in ("die", *_PLURAL_LABELS)
        if lead == "des" and could_be_plural(bare, entry.singular):
            return True
        if not lead and self._is_gender(word):
            entry.article = entry.article or _GENDERS[bare]
            return True
        if self._is_partner(lead, bare):
            self._about_partner = True
            return True
        short = short_form(word) or short_form(bare)
        if self._about_partner:
            return bool(short) or (bare.istitle() and could_be_plural(bare, entry.singular))
        if short or self._is_written_form(bare, insisted=insisted, beside_noun=beside_noun):
            entry.forms.append(Form(short or capitalised(bare), insisted, "/" in gap))
            return True
        return False

    def _is_gender(self, word: str) -> bool:
        if word == "n":  # or the ending, without its dash
            return not self._entry.article and any(noun.article == "das" for noun in self._nouns)
        return word.rstrip(".") in _GENDERS

    def _is_partner(self, lead: str, word: str) -> bool:
        """The feminine of a masculine noun, or the other way round."""
        one, other = without_umlauts(self._entry.singular), without_umlauts(word)
        if other.lstrip(DASHES) in ("in", "innen") and (other[0] in DASHES or not lead):
            return True
        if lead == "der":
            one, other = other, one
        elif self._entry.article == "die":
            return False
        return other in (
            one + "in",
            re.sub("(?:e|er)$", "", one) + "in",  # Kollegin, Zauberin
            one.removesuffix("mann") + "frau",
        )

    def _is_written_form(self, word: str, *, insisted: bool, beside_noun: bool) -> bool:
        singular, form = self._entry.singular, capitalised(word)
        if not word or not _WORD.fullmatch(word):
            return False
        if form.lower() == singular.lower() and not (insisted or beside_noun):
            # Many a translation is the same word: das Hotel, the hotel.
            if not self._nouns:
                return word.istitle() and word.endswith(("el", "en", "er", "lein"))
            return any(noun.plural == form for noun in self._nouns)
        if any(form in noun.plurals for noun in self._nouns):
            return True
        if not insisted and word.islower():
            return False
        if any(form in noun.lookalikes for noun in self._nouns):
            return True
        if not could_be_plural(form, singular) or (not form.startswith(singular) and look_up(form)):
            return False
        return (
            insisted
            or beside_noun
            or is_stem_and_ending(form, singular)
            or without_umlauts(form) != form.lower()
        )
