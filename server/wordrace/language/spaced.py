"""Finds the words of a text with spaces, each with the marks that belong to it."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordrace.language.abbreviations import abbreviate_together, keeps_dot
from wordrace.language.words import Word, trim

_STOPS = frozenset(".!?…:")
_OPENERS = frozenset("\"'“”„‘’‚«»‹¿¡—–-")
_APOSTROPHES = ("'", "’", "‘")
# Where a space was left out. Greek spells "whatever" with a comma, to tell it from "that".
_BREAK = re.compile(
    r"(?<=[—…])(?=\w)|(?<=\.\.\.)(?=\w)|(?<=[^\W\d][,;!?،])(?=[^\W\d])(?!(?<=\b[όΌοΟ],)(?i:τι))"
)
_CLITIC = re.compile(r"(?i:[b-df-hj-np-tv-xz]{1,2}(?:-.+)?)|\d\ds?")  # 's, 't, 's-Gravenhage, '90s
_ENDING = re.compile(r"\((?:[a-zа-я]|-[^\W\d]{1,5})\)(?!\w)")  # cansado (a), heureux (-se)
_THOUSANDS = re.compile(r"\D?\d{1,3}(?: \d{3})*")
_GROUP_OF_THREE = re.compile(r"\d{3}(?:[.,]\d+)?\W?")


class _Part(NamedTuple):
    before: str
    word: str  # empty for punctuation that stands alone, which is then in `before`
    after: str


def spaced_words(text: str, language: str) -> list[Word]:
    """The words between spaces, without the punctuation around them."""
    chunks = text.split()
    if (plain := _plain_words(chunks)) is not None:
        return plain
    parts = [part for chunk in chunks for part in _parts(chunk)]
    _claim_unpaired(parts, _APOSTROPHES, also_opening=("‚",))
    _claim_hyphens(parts)
    parts = _joined(parts, language)

    words: list[Word] = []
    opens = True
    for index, (before, word, after) in enumerate(parts):
        if not word:
            opens = opens or "«" in before or not _STOPS.isdisjoint(before)
            continue
        if after[:1] == "." and after[:2] != ".." and not word.endswith("."):
            previous = words[-1][0] if words else ""
            if keeps_dot(word, previous, _following(parts, index), language, text):
                word, after = word + ".", after[1:]
        opens = opens or not _OPENERS.isdisjoint(before)
        words.append((word, opens))
        # Dutch puts the capital after a clitic: "'t Regent".
        opens = not _STOPS.isdisjoint(after) or (opens and _is_clitic(word))
    return words


def _plain_words(chunks: list[str]) -> list[Word] | None:
    """The quick way for most sentences: whole words, commas, and a stop at the end."""
    words: list[Word] = []
    for chunk in chunks[:-1]:
        if not chunk.isalpha():
            chunk = chunk.removesuffix(",")
            if not chunk.isalpha():
                return None
        words.append((chunk, not words))
    last = chunks[-1].rstrip(".!?") if chunks else ""
    if not last.isalpha() or (chunks[-1].endswith(".") and keeps_dot(last, "", "", "", "")):
        return None
    words.append((last, not words))
    return words


@lru_cache(maxsize=8192)
def _parts(chunk: str) -> list[_Part]:
    return [_Part(*trim(part)) for part in _BREAK.split(chunk)]


def _is_clitic(word: str) -> bool:
    return word.startswith(_APOSTROPHES) and len(word) <= 3 and word[1:].islower()


def _following(parts: list[_Part], index: int) -> str:
    """What comes after a word's dot, if its sentence can go on there."""
    if rest := parts[index].after[1:]:
        return rest if rest[0] in ",;" else ""
    if index + 1 == len(parts) or not _OPENERS.isdisjoint(parts[index + 1].before):
        return ""
    return parts[index + 1].word


def _claim_unpaired(
    parts: list[_Part], marks: tuple[str, ...], also_opening: tuple[str, ...] = ()
) -> None:
    """Gives a word the mark at its edge ("'tis", "un po'"), unless that is one of a pair."""
    opened: list[int] = []
    for index, (before, word, after) in enumerate(parts):
        is_clitic = before.endswith(marks) and word.islower() and bool(_CLITIC.fullmatch(word))
        if is_clitic:
            before, word, after = parts[index] = _with_leading(parts[index])
        elif word and any(mark in before for mark in marks + also_opening):
            opened.append(index)
        closes = any(mark in (after if word else before) for mark in marks)
        if closes and opened and not is_clitic:
            # Of "'Get 'em now'", the capital opens the quotation.
            capital_first = opened[1:] and opened[-1] < index and parts[opened[-2]].word.istitle()
            opened.pop(-2 if capital_first and parts[opened[-1]].word.islower() else -1)
        elif word and after.startswith(marks):
            parts[index] = _Part(before, word + after[0], after[1:])
    for index in opened:
        if parts[index].before.endswith(marks):
            parts[index] = _with_leading(parts[index])


def _claim_hyphens(parts: list[_Part]) -> None:
    """As in "Ein- und Ausgang" and "Hinfahrt und -flug", but not a speaker's dash."""
    if not any("-" in part.before or "-" in part.after for part in parts):
        return
    claimed = list(parts)
    _claim_unpaired(claimed, ("-",))
    for index, part in enumerate(claimed):
        starts = part.word.startswith("-") and (
            index == 0 or parts[index - 1].after or not part.word.islower()
        )
        ends = part.word.endswith("-") and (index + 1 == len(parts) or part.after[:1] == "-")
        if not (starts or ends or part.before.endswith("-")):
            parts[index] = part


def _with_leading(part: _Part) -> _Part:
    return _Part(part.before[:-1], part.before[-1] + part.word, part.after)


def _joined(parts: list[_Part], language: str) -> list[_Part]:
    """Makes one part of what is one word despite its spaces: "z. B.", "1 200", "5 €", "§ 3"."""
    joined: list[_Part] = []
    sign = ""  # waits for its number
    for index, (before, word, after) in enumerate(parts):
        last = joined[-1] if joined else _Part("", "", "")
        if word and not any(map(str.isalnum, word)):
            next_word = parts[index + 1].word if index + 1 < len(parts) else ""
            if next_word[:1].isdigit() and not last.word[-1:].isdigit():
                sign = f"{word} "
            elif last.word:
                joined[-1] = _Part(last.before, f"{last.word} {word}", last.after + after)
            else:
                joined.append(_Part(before + after, "", ""))
        elif before and last.word and not last.after and _ENDING.match(before + word + after):
            joined[-1] = _Part(last.before, f"{last.word} {before}{word})", after[1:])
        elif not before and _continues_number(last, word):
            joined[-1] = _Part(last.before, f"{last.word} {word}", after)
        elif _continues_abbreviation(last, parts[index], language, at_end=index + 1 == len(parts)):
            joined[-1] = _Part(last.before, f"{last.word}{last.after} {word}.", after[1:])
        else:
            joined.append(_Part(before, sign + word, after))
            sign = ""
    return joined


def _continues_number(last: _Part, word: str) -> bool:
    if last.after or not _GROUP_OF_THREE.fullmatch(word):
        return False
    return bool(_THOUSANDS.fullmatch(last.word.replace(" ", "", not last.word[:1].isdigit())))


def _continues_abbreviation(last: _Part, part: _Part, language: str, *, at_end: bool) -> bool:
    written = last.word + last.after
    if part.before or not part.after.startswith(".") or not written.endswith("."):
        return False
    return abbreviate_together(written.split()[-1][:-1], part.word, language, at_end=at_end)
