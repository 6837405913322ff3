"""What German phrases say of their neighbours: which are really one, and which may be."""

from collections.abc import Sequence
from dataclasses import replace

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.phrase import OBJECTS, Phrase, Role
from wordrace.language.word_order.german.words import Words

_TIMES = (Role.TIME, Role.FREQUENCY)
_BEFORE_TIMES = ("schon", "noch", "bereits", "gleich", "kurz", "früh", "spät", "gerade")
_POINTING = ("hier", "da", "dort", "draußen", "oben", "unten", "hinten", "vorne", "drüben")
_UNGOVERNED = ("mit", "in", "im", "bei", "beim", "unter", "hinter", "neben")
_AS_FAR_AS = ("bis", "nach")
_SOONER_OR_LATER = ("früher", "eher", "vorher", "danach", "nachher")
_LINKS = ("und", "oder")
_TOGETHER = ("zusammen", "gemeinsam")


def settled(words: Words, phrases: Sequence[Phrase], verb: str) -> list[Phrase]:
    found = list(phrases[:1])
    for right in phrases[1:]:
        left = found.pop()
        if whole := _joined(words, left, right, verb):
            found.append(whole)
        else:
            found += [_before(words, left, right, verb), _after(words, left, right)]
    for at, (noun, goal, other) in enumerate(zip(found, found[1:], found[2:], strict=False), 1):
        if (
            noun.role in OBJECTS
            and noun.head is not None
            and goal.role is other.role is Role.COMPLEMENT
        ):
            found[at] = replace(goal, clings=True)  # a verb seldom asks for two
    return found


def _led_in(words: Words, left: Phrase, right: Phrase) -> Phrase | None:
    """Schon seit Mai, immer kälter, zusammen mit Tom, hier im Park, dort drüben."""
    word, first = words[left.start], words[right.start]
    leads_in = left.is_one_word and (
        (word in _BEFORE_TIMES and right.role is Role.TIME)
        or (word == "schon" and right.role is Role.FREQUENCY)
        or (word in ("immer", "noch") and right.role is Role.ADJECTIVE and first.endswith("er"))
        or (word in _TOGETHER and first == "mit")
        or (word in ("weit", "nah", "nahe", "dicht", "mitten") and right.is_prepositional)
    )
    leads_in |= words[left.end - 1] == "erst" and right.role is Role.TIME
    is_nearer = first in ("in", "im", "auf", "am") or first in _POINTING
    leads_in |= words[left.end - 1] in _POINTING and is_nearer and right.role is left.role
    return replace(right, start=left.start) if leads_in else None


def _joined(words: Words, left: Phrase, right: Phrase, verb: str) -> Phrase | None:
    for rule in (_led_in, _linked, _measured, _emphasised):
        if whole := rule(words, left, right):
            return whole
    if _is_governed(words, left, right):
        return replace(left, end=right.end)
    if _describes(words, left, right, verb):
        return replace(left, end=right.end, stays=left.role in OBJECTS)
    return None


def _linked(words: Words, left: Phrase, right: Phrase) -> Phrase | None:
    """Tom und Maria, größer als ich, von Tag zu Tag."""
    first, last = words[right.start], words[left.end - 1]
    if first in _LINKS or first == "des" or right.start in words.commas:
        role = left.role
    elif last in _LINKS:
        are_nouns = right.role is Role.PRONOUN or (left.head is not None and right.role in OBJECTS)
        role = left.role if are_nouns or left.role is right.role else Role.FIXED
    elif first in ("als", "wie") and right.role is Role.FIXED:
        role = left.role if left.role is Role.ADJECTIVE else Role.FIXED
    elif words[left.start] == "von" and (first in _AS_FAR_AS or last == words[right.end - 1]):
        role = right.role
    else:
        return None
    return replace(left, end=right.end, role=role)


def _measured(words: Words, left: Phrase, right: Phrase) -> Phrase | None:
    """Zehn Jahre alt, zweimal am Tag, dreimal so viel, nächste Woche Samstag."""
    first, counts_times = words[right.start], words[left.end - 1].endswith("mal")
    if right.role is Role.FIXED and right.is_one_word and words[left.end - 1].isdigit():
        return replace(left, end=right.end)  # 30 km
    if left.role is Role.FREQUENCY and left.head is not None and first in _SOONER_OR_LATER:
        return replace(left, end=right.end, role=Role.TIME)  # einen Tag früher
    is_size = words[right.end - 1] in lexicon.MEASURED and right.role is Role.ADJECTIVE
    if is_size and _is_amount(words, left):
        return Phrase(left.start, right.end, Role.FIXED if left.is_prepositional else right.role)
    if counts_times and left.role is Role.FREQUENCY and first == "so":
        return Phrase(left.start, right.end, Role.FIXED)
    is_rate = first in ("am", "im") and words[right.start + 1] in lexicon.TIME_UNITS
    is_rate &= left.head is not None and words.is_number(left.head - 1)  # zwei Äpfel am Tag
    if (
        first == "pro"
        or is_rate
        or (counts_times and right.role is Role.TIME and right.is_prepositional)
    ):
        return replace(left, end=right.end, role=Role.FREQUENCY if counts_times else left.role)
    is_day = left.role is right.role is Role.TIME and right.head == right.start
    return replace(left, end=right.end) if is_day else None


def _emphasised(words: Words, left: Phrase, right: Phrase) -> Phrase | None:
    """Sich selbst, kein Geld mehr, ihr zwei, für euch alle, mit Tom zusammen."""
    if not right.is_one_word:
        return None
    word, last = words[right.start], words[left.end - 1]
    is_own = word in lexicon.SELF and last in lexicon.PRONOUNS and left.is_prepositional
    if is_own or (word in ("mehr", "davon") and left.role is Role.INDEFINITE):
        return replace(left, end=right.end, stays=True)
    is_counted = last in ("wir", "ihr", "uns", "euch") and word in lexicon.NUMBERS
    is_all = left.is_prepositional and word in ("alle", "allen", "beide", "beiden")
    is_together = word in _TOGETHER and words[left.start] == "mit"
    is_pointed = word in _POINTING and any(words[at] == "als" for at in left.places[1:])
    is_whole = is_counted or is_all or is_together or is_pointed  # besser als der dort
    return replace(left, end=right.end) if is_whole else None


def _is_governed(words: Words, left: Phrase, right: Phrase) -> bool:
    """Die Angst vor Hunden. Without its article the noun goes with the verb: "Angst haben"."""
    if not right.is_prepositional or right.role is Role.TIME or words[right.start] in _UNGOVERNED:
        return False
    has_article = left.head is not None and left.head > left.start and words[left.start] != "keine"
    return has_article and words[left.end - 1] in lexicon.GOVERNING


def _is_amount(words: Words, phrase: Phrase) -> bool:
    return (
        phrase.head is not None
        and words.counts(phrase.head - 1)
        and phrase.role is not Role.DEFINITE
    )


def _describes(words: Words, left: Phrase, right: Phrase, verb: str) -> bool:
    """Ein Freund von mir, Kaffee mit Milch, ich mag das Bild an der Wand."""
    if left.role in (Role.PRONOUN, *_TIMES) or words.is_name(left.start):
        return False
    first = words[right.start]
    if left.head is None:
        return left.role in OBJECTS and first in ("von", "vom", "der", "meiner", "dieser")
    if not right.is_prepositional or right.role is Role.TIME:
        return False
    is_bare = right.head == right.start + 1 and not words.is_person(right.start + 1)
    return (
        first in ("von", "vom")
        or words.is_number(right.end - 1)  # Kinder unter zwölf
        or (is_bare and first in ("mit", "ohne", "aus"))
        or (verb in lexicon.STATES and not left.is_prepositional)
    )


def _before(words: Words, left: Phrase, right: Phrase, verb: str) -> Phrase:
    """An adjective with more to come says how a thing is done, or grades the next word."""
    if left.role is not Role.ADJECTIVE:
        return left
    if verb in lexicon.COPULAS:  # völlig außer Atem, schrecklich langsam
        grades = words[left.end - 1] in lexicon.DEGREES or right.role is Role.ADJECTIVE
        return replace(left, role=Role.FIXED) if grades else left
    grades = right.role in (Role.NEGATION, Role.FIXED, *_TIMES)
    return replace(
        left, role=Role.FIXED if grades else Role.MANNER, stays=right.role is not Role.DEFINITE
    )


def _after(words: Words, left: Phrase, right: Phrase) -> Phrase:
    if left.role is Role.FIXED:
        return replace(right, stays=True)
    if left.head is None or left.role in _TIMES or not right.is_prepositional:
        return right
    has_own_place = words[right.start] in lexicon.GOAL_PREPOSITIONS or right.role is Role.TIME
    is_doubtful = right.role in (Role.COMPLEMENT, Role.TOPIC) or (
        left.is_prepositional and (right.role is Role.PLACE or words[right.start] == "für")
    )
    after_thing = not words.is_person(left.head) and not words.is_name(left.end - 1)
    is_goal = has_own_place and right.role in (Role.COMPLEMENT, Role.TIME)
    return replace(right, clings=is_doubtful and after_thing and not is_goal)
