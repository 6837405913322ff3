"""When two typed texts are the same answer, and when they differ only in their accents."""

import re
import unicodedata

from wordrace.language.invisible import without_invisible

_APOSTROPHES = re.compile("[’‘ʼʹ`´′]")
# Stress marks on Cyrillic, and the vowel points of Hebrew and Arabic, which only textbooks print
_READING_AIDS = re.compile(
    "(?<=[\u0400-\u04ff])[\u0300\u0301]|[\u0591-\u05bd\u05bf-\u05c7\u064b-\u0652\u0670\u0640]"
)
# Keyboards have no Cyrillic vowel with a stress mark, so lists borrow the Latin one.
_BORROWED_VOWEL = re.compile("(?<=[а-яії])[áéóýí]|[áéóýí](?=[а-яії])")
_STRESSED_VOWELS = str.maketrans("áéóýí", "аеоуі")
_SAME_LETTER = str.maketrans(
    {"œ": "oe", "ё": "е", "ѐ": "е", "ѝ": "и", "ς": "σ", "ی": "ي", "ک": "ك", "ş": "ș", "ţ": "ț"}
    | dict(zip("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2, strict=True))
)
_PUNCTUATION = re.compile(r"[\s.,;:!?¡¿…\"“”„«»‹›()\[\]/\-‐‑–—。、・،؛؟।]+")
_ELISION = re.compile(r"' (?=\w)")
_IN_FULL = {
    **{"can't": "cannot", "won't": "will not", "shan't": "shall not", "n't": " not"},
    **{"'s got": " has got", "'s": " is", "'m": " am", "'re": " are", "'ve": " have"},
    "'ll": " will",
}
# Not the "'s" of a noun, which may be its genitive, nor "'d", which is "had" or "would"
_CONTRACTION = re.compile(
    r"(?:\b(?:can|won|shan)'t|(?<=\w)(?:n't|'(?:m|re|ve|ll|s got))"
    r"|(?:(?<=\b(?:it|he))|(?<=\b(?:she|who|how))|(?<=\b[tw]hat)|(?<=\b[tw]here))'s)\b"
)
_DOTLESS = frozenset({"tr", "az"})  # where I is the capital of ı
_SPACES_ARE_FREE = frozenset({"ja", "zh", "th", "ko", "fa"})  # Persian's half space has no key

# On Latin and Greek letters only: й, が and कि are other letters than и, か and क.
_ACCENT = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+")
_PLAIN_LETTER = str.maketrans(
    {"ß": "ss", "æ": "ae", **dict(zip("ıłøđґأإآةى", "ilodгاااهي", strict=True))}
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def tidied(text: str) -> str:
    """The same, whichever keyboard or input method typed it."""
    plain = _APOSTROPHES.sub("'", without_invisible(text))
    return " ".join(unicodedata.normalize("NFKC", plain).split())


def lowered(text: str, language: str) -> str:
    """Not `casefold`, which would make "Maße" and "Masse" one word."""
    text = text.replace("İ", "i")
    return (text.replace("I", "ı") if language in _DOTLESS else text).lower()


def folded(text: str, language: str) -> str:
    """Without what never counts: case, punctuation, reading aids, contraction. Accents stay."""
    text = lowered(tidied(text), language)
    if not text.isascii():
        text = _BORROWED_VOWEL.sub(lambda vowel: vowel[0].translate(_STRESSED_VOWELS), text)
        text = _READING_AIDS.sub("", text).translate(_SAME_LETTER)
    if language == "en" and "'" in text:
        text = _CONTRACTION.sub(lambda short: _IN_FULL[short[0]], text)
    spaced = _ELISION.sub("'", _PUNCTUATION.sub(" ", text)).strip()
    return spaced.replace(" ", "") if language in _SPACES_ARE_FREE else spaced


def without_accents(text: str) -> str:
    """Of a folded text."""
    if text.isascii():
        return text
    return _ACCENT.sub("", unicodedata.normalize("NFD", text.translate(_PLAIN_LETTER)))


def same_but_for_accents(typed: str, wanted: str) -> bool:
    """Of folded texts. "ue" may stand for ü."""
    plain = without_accents(typed)
    return plain == without_accents(wanted) or (
        not wanted.isascii() and plain == without_accents(wanted.translate(_SPELT_OUT))
    )
