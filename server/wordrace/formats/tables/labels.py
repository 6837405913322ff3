"""What a header's cell says about its column."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import langcodes

from wordrace.formats.tables.prose import is_latin, is_sentence
from wordrace.language.codes import language_code, normal_code
from wordrace.language.frequency import commonest_words

# Labels that say "this is a header" without naming a language.
TEXT_LABELS = {"front", "back", "term", "definition", "text", "sentence", "sentences"}
TEXT_LABELS |= {"translation", "source", "target", "question", "answer", "hint", "phrase"}
TEXT_LABELS |= {"satz", "übersetzung", "frase", "oración", "traducción", "traduction"}
TEXT_LABELS |= {"الجملة", "الترجمة"}
SCRIPTS = dict.fromkeys(["kanji", "漢字"], "ja") | {"hangul": "ko", "hangeul": "ko"}
SCRIPTS |= dict.fromkeys(["hanzi", "汉字", "simplified", "traditional"], "zh")
READINGS = dict.fromkeys(["kana", "hiragana", "katakana", "furigana", "romaji", "rōmaji"], "ja")
READINGS |= dict.fromkeys(["かな", "ひらがな", "ふりがな", "読み", "読み方", "ローマ字"], "ja")
READINGS |= dict.fromkeys(["pinyin", "pīnyīn", "拼音", "zhuyin", "bopomofo"], "zh")
READINGS |= dict.fromkeys(["reading", "pronunciation", "ipa", "transliteration", "jyutping"], "")
READINGS |= dict.fromkeys(["romanization", "romanisation", "romanized", "transcription"], "")

MAX_LABEL_LENGTH = 60
MAX_LABEL_WORDS = 6
WORD = re.compile(r"[^\s_()\[\]（）:：,./|–—\d-]+")
MARKED_CODE = re.compile(r"[(\[_]([A-Za-z]{2,3})(?:[)\]]|$)|^([A-Za-z]{2,3})_|\b([A-Z]{2})\b")
SHORTEST_NAME = 4  # in a longer label; shorter words name some language by chance
WIDELY_TAUGHT = ("en", "de", "fr", "es", "it")
EVERYDAY_WORDS = 200


class Label(NamedTuple):
    language: str = ""
    is_exact: bool = False  # the name alone, rather than "Example (German)"
    is_code: bool = False
    is_reading: bool = False


@lru_cache(maxsize=1024)
def read_label(cell: str) -> Label:
    label = plain_label(cell)
    words = WORD.findall(label)
    if len(label) > MAX_LABEL_LENGTH or not 0 < len(words) <= MAX_LABEL_WORDS or is_sentence(label):
        return Label()
    if label.startswith("[") and label.endswith("]"):
        return Label(normal_code(label[1:-1]) or "", is_exact=True)
    if readings := [READINGS[word] for word in words if word in READINGS]:
        return Label(_language_within(cell, words) or readings[0], is_reading=True)
    name = " ".join(word for word in label.split() if word not in TEXT_LABELS)
    if name and (code := SCRIPTS.get(name) or language_code(name)):
        return Label(code, is_exact=True, is_code=len(label) <= 3 and label.isascii())
    return Label(_language_within(cell, words))


def plain_label(cell: str) -> str:
    return " ".join(cell[: 2 * MAX_LABEL_LENGTH].casefold().replace("_", " ").split()).rstrip(" :")


def is_a_word(code_label: str, cells: Sequence[str]) -> bool:
    """Whether "it" or "Hi" is a word of the language below it, and no code for another."""
    language = read_label(code_label).language
    text = " ".join(cells)[:2_000]
    if code_label.istitle() and (not text or (is_latin(text) and has_own_script(language))):
        return True
    words = re.findall(r"\w+", text.casefold())
    fit = known_count(words, language)
    return fit < 0.8 * len(words) and any(
        (code_label.istitle() or code_label in _commonest(other)[:EVERYDAY_WORDS])
        and known_count(words, other) > max(fit, len(words) / 2)
        for other in WIDELY_TAUGHT
    )


def may_be_a_sentence(cell: str) -> bool:
    """As "I speak English" may, unlike "English sentences" or "Example (English)"."""
    label = read_label(cell)
    return bool(label.language) and not label.is_exact and len(cell.split()) > 2 and "(" not in cell


def has_own_script(language: str) -> bool:
    return langcodes.Language.get(language).maximize().script != "Latn"


def known_count(words: list[str], language: str) -> int:
    """How many of them are among the language's commonest."""
    return sum(map(set(_commonest(language)).__contains__, words))


@lru_cache(maxsize=8)
def _commonest(language: str) -> list[str]:
    return commonest_words(language)[:2_000]


def _language_within(cell: str, words: list[str]) -> str:
    """The one language that a longer label mentions."""
    named = {SCRIPTS.get(word) or _named_by(word) for word in words if word not in TEXT_LABELS}
    if len(words) > 1 and not any(named) and not cell.startswith("("):  # "(to) arrive"
        named = {language_code("".join(code)) for code in MARKED_CODE.findall(cell)}
    codes = [code for code in named if code]
    return codes[0] if len(codes) == 1 else ""


def _named_by(word: str) -> str | None:
    """A name may have an ending, as in "deutscher", or run into the next word, as in 英語訳."""
    if word[0] >= "\u3040":
        stems = [word[:length] for length in (5, 4, 3, 2) if length <= len(word)]
    else:
        stems = [word] * (len(word) >= SHORTEST_NAME)
        stems += [word[:-cut] for cut in (1, 2) if len(word) - cut > SHORTEST_NAME + 1]
    return next(filter(None, map(language_code, stems)), None)
