"""Tells the dot of an abbreviation or an ordinal from a full stop, by what stands around it."""

import re
import unicodedata
from collections.abc import Iterable

from wordrace.language.capitals import TITLES, has_table, is_lower_case_word, is_name
from wordrace.language.frequency import BASIC_RANK, EVERYDAY_RANK, everyday_rank, everyday_ranks
from wordrace.language.words import Word

LONGEST_CLIPPED = 4  # letters
LONGEST_UNLISTED = 4
LONGEST_LISTED = 6

# These also end sentences or come before names, where nothing around them gives them away.
_ANYWHERE = TITLES | {"Mt", "Nr", "Ud", "Uds", "bzw", "ca", "etc", "usw", "vs"}
_DOTTED = re.compile(r"(?:[^\W\d]{1,3}\.-?)+[^\W\d]|[^\W\d]\.[^\W\d]{2,3}")  # U.S, bl.a, f.eks
_NUMBER = re.compile(r"(?:\d{1,3}\.?[-–/.])*\d{1,3}|[IVX]{1,6}")  # 3, 1.-3, XIV
_DOTTED_ORDINALS = re.compile(r"bs|cs|da|de|et|eu|fi|fo|gsw|hr|hu|is|lb|lv|n[bno]|pl|s[klr]|tr")
_GERMAN_DETERMINER = re.compile(
    r"(?i:[ai]m|[ai]ns|vom|beim|zu[mr]|de[mnrs]|die|das|(?:[mds]?ein|ihr|unser|jed)(?:e[mnrs]?)?)"
)
_CONSONANTS = re.compile(r"[b-df-hj-np-tvxzłбвгджзклмнпрстфхцчшщβγδζθκλμνξπρστφχψ]+")
_INNER_STOP = re.compile(r"[.!?…:;。！？؟](?!\W*$)")
_APOSTROPHE = re.compile("['’]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SYLLABIC_R_AND_L = ("bs", "cs", "hr", "sk", "sl", "sr")  # "vlk" and "smrt" are whole words


def keeps_dot(word: str, previous: str, following: str, language: str, text: str) -> bool:
    """Whether the dot after a word is its own. `following` is empty at the end of the text."""
    if word in _ANYWHERE or ("." in word and _DOTTED.fullmatch(word)):
        return True
    if not following:
        return False
    if following[0] in ",;" or "।" in text:  # Hindi ends its sentences with that stroke
        return True
    # A sentence would begin with a capital, unless the writer uses none.
    if following[0].islower() and (word[-1].isdigit() or _starts_with_capital(text)):
        return word[-1].isdigit() or following[1:] == following[1:].lower()  # not "iPhone"
    if _NUMBER.fullmatch(word) and has_dotted_ordinals(language):
        return not _opens_german_sentence(previous, following, language)
    if previous[-1:].isdigit() and is_lower_case_word(following, language):  # a unit: "2 m. Then"
        return False
    if len(word) == 1 and word.isupper():
        return word not in "IЯ"
    return (
        _is_clipped(word, language)
        or _is_no_word(word, following, language, text)
        or _is_listed(word, following, language)
    )


def has_dotted_ordinals(language: str) -> bool:
    return bool(_DOTTED_ORDINALS.fullmatch(language))


def as_one_sentence(
    words: list[Word], text: str, language: str, translations: Iterable[str]
) -> list[Word]:
    """Gives "inż. Kowalski" its dot and capital back, if no translation has two sentences."""
    stops = [bool(_INNER_STOP.search(_without_titles(other))) for other in translations]
    if not stops or any(stops):
        return words
    words = list(words)
    for at in range(1, len(words)):
        (word, opens), following = words[at - 1], words[at][0]
        if f"{word}. {following}" in text and _may_precede_name(words[at - 1], following, language):
            words[at - 1 : at + 1] = (f"{word}.", opens), (following, False)
    return words


def abbreviate_together(first: str, second: str, language: str, *, at_end: bool) -> bool:
    """Whether two words, each before a dot, are one abbreviation: "z. B.", "p. ex.", "EE. UU."."""
    if not (first.isalpha() and second.isalpha()) or first in _ANYWHERE:
        return False
    if len(first) == 1:
        longest = 2 if at_end else LONGEST_CLIPPED  # the last word has a dot in any case
        is_short = len(second) <= longest and second.islower()
        return len(second) == 1 or is_short or _is_clipped(second, language)
    if len(second) == 1:
        return second.islower() and len(first) < LONGEST_CLIPPED
    return all(part == part[0].upper() * 2 for part in (first, second)) and first.isupper()


def _without_titles(text: str) -> str:
    return re.sub(rf"\b(?:{'|'.join(TITLES)})\.", "", text)


def _may_precede_name(word: Word, following: str, language: str) -> bool:
    """Neither word is one that sentences often end or start with."""
    short, opens = word
    if not (short.isalpha() and following[0].isupper()) or len(short) > LONGEST_UNLISTED:
        return False
    is_title = short.istitle() and not opens and language != "de"
    if is_name(short) or (has_table(language) and not is_title) or not everyday_ranks(language):
        return False
    if everyday_rank(short, language) < EVERYDAY_RANK:
        return False
    return _may_be_name(following, language, BASIC_RANK if is_title else EVERYDAY_RANK)


def _is_listed(word: str, following: str, language: str) -> bool:
    """By a sentence splitter, whose lists also hold whole words, such as "no" and "Jan"."""
    word = _APOSTROPHE.split(word)[-1]  # l'avv.
    if not 1 < len(word) <= LONGEST_LISTED or is_name(word) or not following[0].isupper():
        return False
    if not (_splitter_knows(word, language) and everyday_ranks(language)):
        return False
    rank = everyday_rank(word, language)
    if rank < BASIC_RANK:
        return False
    if rank == EVERYDAY_RANK or (word.istitle() and language != "de"):
        return _may_be_name(following, language, BASIC_RANK)
    # For a language that it lacks, the splitter uses its English list.
    is_whole = is_lower_case_word(word, language) or _splitter_knows(word, "en")
    return not is_whole and _may_be_name(following, language, EVERYDAY_RANK)


def _splitter_knows(word: str, language: str) -> bool:
    import sentencex  # few lessons get this far

    return len(list(sentencex.segment(language, f"{word}. Name"))) == 1


def _may_be_name(word: str, language: str, least_rank: int) -> bool:
    head = _APOSTROPHE.split(word)[0]
    return is_name(head) or everyday_rank(head, language) >= least_rank


def _starts_with_capital(text: str) -> bool:
    return next(filter(str.isalpha, text), "").istitle()


def _opens_german_sentence(previous: str, following: str, language: str) -> bool:
    """True in "Ich bin 12. Mein Bruder …", but not in "zum 3. Mal"."""
    if language != "de" or _GERMAN_DETERMINER.fullmatch(previous) or not previous:
        return False
    return is_lower_case_word(following, language)


def _is_clipped(word: str, language: str) -> bool:
    """Too little to be said aloud: "Hr", "ggf", "г"."""
    if len(word) == 1 and unicodedata.bidirectional(word) in ("R", "AL"):
        return True
    letters = word.lower()
    if len(word) > LONGEST_CLIPPED or word[1:] != letters[1:] or letters.endswith(("mm", "hh")):
        return False
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", letters))  # św, tř
    if language == "pl":  # whose w is never a vowel, as it is in Welsh
        letters = letters.replace("w", "v")
    if language in _SYLLABIC_R_AND_L and re.search(r".[rl].", letters):
        return False
    return bool(_CONSONANTS.fullmatch(letters))


def _is_no_word(word: str, following: str, language: str, text: str) -> bool:
    """Short and unknown, before what cannot be the start of a sentence: "inkl. Frühstück"."""
    if len(word) > LONGEST_CLIPPED or not word.isalpha():
        return False
    if following[0].isdigit():
        return word.lower() != word.upper() and not is_lower_case_word(word, language)
    if not has_table(language) or is_lower_case_word(word, language):
        return False
    is_last = text.endswith(f"{word}. {following}.")  # and so hardly a sentence of its own
    if word.islower():
        return is_last or not is_lower_case_word(following, language)
    # Any German noun may end a sentence. Elsewhere only a name does, and few are this short.
    if language == "de" or is_name(word) or not word.istitle():
        return False
    return is_last or not (is_name(following) or is_lower_case_word(following, language))
