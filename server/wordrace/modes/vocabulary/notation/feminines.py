"""The feminine that a list gives only by its ending: amigo/a, petit(e), Lehrer/in."""

from wordrace.modes.questions.spelling import without_accents

_ENDINGS = {
    "ar": "ة ـة",
    "ca": "a na da",
    "de": "in innen",
    "es": "a as ra na sa ora ona ana esa ina triz",
    "fr": "e es ne le te se ve ce ère ète ive euse use sse esse che que rice trice ienne enne onne"
    " elle ette ière",
    "it": "a essa trice",
    "pt": "a as ora esa",
}
_LONGEST_OVERLAP = 4  # act|eur, -trice
_FRENCH_WHOLE = ("lle", "che", "gue", "que", "se", "ve", "ce", "nne", "tte", "ère")
_FRENCH_SWAPS = (("eur", "rice"), ("f", "ve"), ("x", "se"), ("r", "se"), ("x", "ce"), ("c", "que"))


def is_feminine_ending(text: str, language: str) -> bool:
    return text.lstrip("-") in _ENDINGS.get(language, "").split()


def is_feminine_of(text: str, word: str, language: str) -> bool:
    """One that is written out, as in "vieux (vieille)". At most three letters give way."""
    stem = word[: max(len(word) - 3, 2)]
    is_alike = text.isalpha() and len(stem) > 1 and text.startswith(stem)
    return language == "fr" and is_alike and text.endswith(_FRENCH_WHOLE)


def feminine(word: str, ending: str, language: str) -> str:
    ending = ending.lstrip("-")
    if language in ("ar", "de"):
        return word.removesuffix("e") + ending
    if language == "fr":
        for old, new in _FRENCH_SWAPS:
            if ending == new and word.endswith(old):
                return word.removesuffix(old) + new
        if len(ending) <= 2 or ending == "esse":
            return (word.removesuffix("e") if ending == "esse" else word) + ending
    elif ending in ("a", "as", "essa") and word.endswith(("o", "e", "os", "es")):
        return word.removesuffix("s")[:-1] + ending
    elif ending == "a":  # alemán, inglés: the stress no longer needs its accent
        return word[:-2] + without_accents(word[-2:]) + ending
    return _overlapped(word, ending)


def _overlapped(word: str, ending: str) -> str:
    """The ending takes over from the letter that it starts with: sportif, -ive."""
    tail = without_accents(word[-_LONGEST_OVERLAP:])
    place = tail.rfind(without_accents(ending[0]))
    return word + ending if place < 0 else word[: len(word) - len(tail) + place] + ending
