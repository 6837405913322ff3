"""Which persons a finite verb could have where it stands: 0 to 2 are singular, 3 to 5 plural."""

from wordrace.language.word_order.grammar import word_set
from wordrace.modes.gap.grammar.words import Words


def _by_pronoun(*persons: str) -> dict[str, set[int]]:
    pronouns = {pronoun for own in persons for pronoun in own.split()}
    return {
        pronoun: {at for at, own in enumerate(persons) if pronoun in own.split()}
        for pronoun in pronouns
    }


PERSONS = {
    "de": _by_pronoun("ich", "du", "er sie es man", "wir", "ihr", "sie"),
    "en": _by_pronoun("i", "you", "he she it", "we", "you", "they"),
    "es": _by_pronoun(
        "yo", "tú", "él ella usted", "nosotros nosotras", "vosotros vosotras", "ellos ellas ustedes"
    ),
    "fr": _by_pronoun("je j'", "tu", "il elle on", "nous", "vous", "ils elles"),
}
# What may stand between a subject and its verb
CLITICS = {
    "de": word_set("bitte"),
    "en": word_set("please never always often usually"),
    "es": word_set("no nunca ya me te se nos os lo la los las le les"),
    "fr": word_set("ne n' me m' te t' se s' le la l' les lui leur y en"),
}
LIKE_GUSTAR = word_set("gustar encantar doler interesar")
EVERYONE = frozenset(range(6))
# Subjects whose verb may be singular or plural
_ONE_OR_MANY = {
    "en": word_set(
        "team family class group band club crew staff government audience crowd couple council "
        "company committee public orchestra choir army majority number half none neither either "
        "any sheep fish deer series species aircraft data media who"
    ),
    "es": word_set("mayoría mitad parte resto grupo"),
    "fr": word_set("c' ce qui plupart moitié majorité groupe"),
}
_THIRD = {2, 5}
_SPANISH_YOU = {1, 2, 4, 5}


def pronoun_of(words: Words, at: int, persons: set[int]) -> str:
    """The pronoun beside a verb that suits its form, if there is one."""
    language = words.language
    earlier = [word for word in words.before(at) if word not in CLITICS[language]]
    if language == "fr" and words[at + 1] != "-":
        beside = earlier[-2:] if earlier[-1:] in (["nous"], ["vous"]) else earlier[-1:]
    elif language == "de":
        beside = [*earlier[-1:], *words.after(at)[:1], *earlier[:1]]
    elif language == "es":
        beside = earlier[:1]  # a later one may follow a preposition
    else:
        beside = [*earlier[-1:], *words.after(at)[: 1 + (words[at + 2] == "t")]]
    return next((word for word in beside if PERSONS[language].get(word, set()) & persons), "")


def comes_first(words: Words, at: int) -> bool:
    return CLITICS[words.language].issuperset(words.before(at))


def possible_persons(words: Words, at: int, persons: set[int], verb: str) -> set[int]:
    """`persons` are those that the form itself can have."""
    language, pronoun = words.language, pronoun_of(words, at, persons)
    if not pronoun and _ONE_OR_MANY.get(language, set()) & {*words.before(at)}:
        persons = persons | _THIRD
    if language == "es":
        if pronoun or verb in LIKE_GUSTAR:
            return persons
        if not words.translated:
            return set(EVERYONE)
        return persons | _SPANISH_YOU if persons & _SPANISH_YOU else persons
    if language == "de" and pronoun in ("", "sie", "es", "ihr"):
        # "Sie" is two persons, and an object can look like a subject.
        return persons | _THIRD | ({4} if "ihr" in words.all else set())
    if language == "en" and {"if", "wish", "wishes", "though"} & {*words.all} and verb == "be":
        return set(EVERYONE)
    return PERSONS[language][pronoun] if pronoun else persons
