"""The host's own words, as a word list gives them: "Katze", "die Katze, -n", "le chat = cat"."""

import re
import unicodedata

from wordrace.language.invisible import without_invisible
from wordrace.language.words import trim
from wordrace.modes.interface import OwnLine
from wordrace.modes.word.alphabet import KEYBOARDS, can_be_typed, cells_of
from wordrace.modes.word.lists import LENGTHS
from wordrace.protocol.errors import Refused

EASILY_GUESSED = (5, 6)  # letters

# What a word list puts before a noun or a verb
_LEADS = {
    "en": "(?:the|an?|to) ",
    "de": "(?:der|die|das|eine?|sich) ",
    "es": "(?:el|la|los|las|una?) ",
    "fr": "(?:le|la|les|une?|se) |[ls]['’] ?",
}
# A translation, a note or a short form of the plural
_BESIDE = re.compile(r'\t| [-–—=] | \(|, ?(?:[-–¨"]|die )')


def read_own(line: str, language: str) -> OwnLine:
    if language not in KEYBOARDS:
        return OwnLine(line, problem="not_one_word", detail=line)
    text = unicodedata.normalize("NFC", without_invisible(line)).strip()
    entry = trim(_BESIDE.split(text, maxsplit=1)[0])[1]  # a pasted list keeps its commas
    word = re.sub(f"(?i)^(?:{_LEADS[language]})", "", entry).strip()
    cells = cells_of(word, language)
    if not can_be_typed(cells, language):
        return OwnLine(line, problem="not_one_word", detail=line)
    if len(cells) not in LENGTHS:
        return OwnLine(line, problem="word_length", detail=str(len(cells)))
    return OwnLine(word, apt=len(cells) in EASILY_GUESSED)


def own_word(line: str, language: str) -> str:
    read = read_own(line, language)
    if not read.problem:
        return read.text
    reason = "must be one word, of letters on this language's keyboard"
    if read.problem == "word_length":
        reason = f"must have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {read.detail}"
    raise Refused("unplayable", f"“{line.strip()}” {reason}.", detail=line.strip())
