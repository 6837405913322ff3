"""Wrong plurals, made as a learner makes them: by putting a noun through another pattern."""

import re
from collections.abc import Iterable, Iterator
from random import Random

from wordrace.language.school_filter import suits_school
from wordrace.modes.plural.noun import Noun

WRONG_CHOICES = 3
CHOICES_IN_N = 2  # of a feminine noun's four, whether or not the right one is among them

_VOWEL = "[aeiouyäöüé]"
_CONSONANT = "[^aeiouyäöüé]"
_UMLAUTS = {"a": "ä", "aa": "ä", "au": "äu", "o": "ö", "oo": "ö", "u": "ü"}

# Lampe, Vogel, Bauer and Garten, but not See, Spiel or Meer
_WEAK_ENDING = re.compile(rf"({_VOWEL}.*{_CONSONANT}|au|[äe]u|ei)(?P<ending>e[lrn]?)$")
# The last vowel of Zeitung, Motor or Auto is not the stressed one, and never takes an umlaut.
_UNSTRESSED_ENDING = re.compile(rf"{_VOWEL}.*(ung|schaft|(?<!a)us|(?<![at])um|or|[ao]|(?<!a)u)$")
_LAST_VOWELS = re.compile(rf"(?:qu)?(?P<vowels>{_VOWEL}+){_CONSONANT}*$")
# Pizza, Konto and Radio lose their last letter before an ending; Zoo and Klo do not.
_FOREIGN_VOWEL = re.compile(rf"{_VOWEL}.*[^aou][ao]$")


def deal_choices(noun: Noun, rng: Random) -> list[str]:
    """The shown plural and three wrong ones, the likeliest mistakes first to be picked."""
    taken = {form.lower() for form in noun.plurals + noun.lookalikes}
    choices = [noun.plural]

    def fill(size: int, forms: Iterable[str]) -> None:
        for form in forms:
            if len(choices) >= size:
                return
            if form.lower() not in taken and not _turns_rude(noun, form):
                taken.add(form.lower())
                choices.append(form)

    if noun.article == "die":
        # Nearly all of them take -(e)n, so a lone choice that ended so would need no thought.
        fill(CHOICES_IN_N + (not noun.plural.endswith("n")), _mistakes_in_n(noun, rng))
        fill(WRONG_CHOICES + 1, (form for form in _mistakes(noun, rng) if form[-1] != "n"))
    fill(WRONG_CHOICES + 1, _mistakes(noun, rng))
    rng.shuffle(choices)
    return choices


def with_umlaut(word: str) -> str | None:
    """Bahnhof gives Bahnhöf and Mutter Mütter; nothing if the stressed vowel takes no umlaut."""
    lower = word.lower()
    if _UNSTRESSED_ENDING.search(lower):
        return None
    weak = _WEAK_ENDING.search(lower)
    stressed = _LAST_VOWELS.search(lower[: weak.start("ending")] if weak else lower)
    if stressed is None or stressed["vowels"] not in _UMLAUTS:
        return None
    start, end = stressed.span("vowels")
    umlaut = _UMLAUTS[stressed["vowels"]]
    return word[:start] + (umlaut.capitalize() if word[start].isupper() else umlaut) + word[end:]


def _turns_rude(noun: Noun, form: str) -> bool:
    """A noun that is rude already was asked for by the host, and still needs its choices."""
    return not suits_school(form, "de") and suits_school(f"{noun.singular}, {noun.plural}", "de")


def _mistakes(noun: Noun, rng: Random) -> Iterator[str]:
    word = noun.singular
    stem = _stem(noun)
    weak = _WEAK_ENDING.search(word.lower())
    weak_ending = weak["ending"] if weak else ""
    umlauted = with_umlaut(word)

    bare, stems = [word], [stem]
    if umlauted:
        bare.append(umlauted)
        stems.append(umlauted.removesuffix("e") + stem[len(word) :])
    e_forms = [each + "e" for each in stems]
    er_forms = [each + "er" for each in stems]
    en_form = word + "n" if weak_ending in ("el", "er") else stem + "en"

    if weak_ending == "en":
        likely, unlikely = [*bare, *_s_forms(word)], [e_forms[0], er_forms[0]]
    elif weak_ending in ("el", "er"):
        likely, unlikely = [*bare, *_s_forms(word), en_form], e_forms
    elif noun.article == "die" or weak_ending == "e":  # these never take -er
        likely, unlikely = [word, *_s_forms(word), en_form, *e_forms], er_forms
    else:
        likely, unlikely = [word, *_s_forms(word), en_form, *e_forms, *er_forms], bare
    # For the few nouns whose right plurals use up the patterns: two endings in a row
    last_resort = [stem + ending for ending in ("en", "er", "ens", "ern", "ers", "ene", "enen")]

    yield from rng.sample(likely, len(likely))
    yield from rng.sample(unlikely, len(unlikely))
    yield from last_resort


def _mistakes_in_n(noun: Noun, rng: Random) -> Iterator[str]:
    """The right idea, carried out wrongly: Lämpen, Schwesteren, Freundinen, Türn."""
    word, stem = noun.singular, _stem(noun)
    ending = "n" if word.endswith(("e", "el", "er")) else "en"
    yield word + ending if ending == "n" else stem + ending

    likely = []
    if umlauted := with_umlaut(word):
        likely.append(umlauted + ending)
    if word.endswith(("el", "er", "in", "nis", "a")):
        likely.append(word + "en")
    elif re.search(f"{_VOWEL}h?[lr]$", word):
        likely.append(word + "n")
    elif word.endswith(("n", "t", "k")) and re.search(f"{_VOWEL}.$", word):
        likely.append(word + word[-1] + "en")  # after Freundinnen and Werkstätten
    yield from rng.sample(likely, len(likely))
    # After Lehrerinnen and Schwestern
    yield from rng.sample([word + "nen", stem + "ern"], 2)


def _stem(noun: Noun) -> str:
    """What an ending that starts with "e" is put on."""
    word = noun.singular
    if word.endswith(("e", "é")) or _FOREIGN_VOWEL.search(word.lower()):
        return word[:-1]
    doubled = word + word[-1]
    if word.endswith(("s", "n")) and noun.plural.startswith(doubled + "e"):
        return doubled  # Bus, Freundin
    return word


def _s_forms(word: str) -> list[str]:
    if word.endswith(("s", "ß", "x", "z")):
        return []
    if re.search(f"{_CONSONANT}y$", word):
        return [word + "s", word[:-1] + "ies"]  # the English rule
    return [word + "s"]
