"""Whether a French or Spanish sentence settles the gender and number of a word that agrees."""

from wordrace.language.word_order.grammar import word_set
from wordrace.modes.gap.grammar.reading import Reading
from wordrace.modes.gap.grammar.romance_determiners import FAMILY_OF, shows_gender
from wordrace.modes.gap.grammar.words import Words
from wordrace.protocol.gap import Note

_COPULAS = word_set("être devenir sembler rester ser estar parecer")
_GENDERED = word_set("il elle ils elles c' él ella ellos ellas")
_ONE_OR_MANY = word_set("vous on")
_OBJECTS = word_set("l' les m' t' nous vous que qu' quel quelle quels quelles combien")


def of(words: Words, at: int, row: tuple[str, ...], *, is_active: bool = False) -> Reading:
    """`row` is masculine and feminine, then their plurals. An active participle follows "have"."""
    if is_active:
        is_plain = words.language == "es" or not _OBJECTS & {*words.all[1:at], words[0]} - _subject(
            words
        )
        has_gender = has_number = is_plain
    else:
        has_gender, has_number = _settled(words, at)
    places = [place for place, form in enumerate(row) if form == words[at]]
    fitting = {
        row[other]
        for place in places
        for other in range(len(row))
        if (other % 2 == place % 2 or not has_gender)
        and (other // 2 == place // 2 or not has_number)
    }
    notes: list[Note] = []
    if not has_gender and len({place % 2 for place in places}) == 1:
        notes.append("feminine" if places[0] % 2 else "masculine")
    if not has_number and len({place // 2 for place in places}) == 1:
        notes.append("plural" if places[0] // 2 else "singular")
    wrong = dict.fromkeys(form for form in row if form and form not in fitting)
    return Reading(notes=tuple(notes), wrong=tuple(wrong), settled=True)


def _subject(words: Words) -> set[str]:
    """An opening "nous" or "vous" that is not there again is no object."""
    return {words[0]} if words[0] in ("nous", "vous") and words.all.count(words[0]) == 1 else set()


def _settled(words: Words, at: int) -> tuple[bool, bool]:
    determiners, before = FAMILY_OF[words.language], words.before(at)
    has_copula = bool(words.verbs_among(before[-3:]) & _COPULAS)
    for distance in (1, 2):
        is_its_own = distance == 1 or not words.verbs_among([words[at - 1]]) & _COPULAS
        if words[at - distance] in determiners and is_its_own:
            # In "une tasse de café chaud" it could go with either noun.
            is_alone = words[at - distance - 1] not in ("de", "à", "en", "con", "avec")
            return is_alone and shows_gender(words, at - distance), is_alone
    if not has_copula:
        return False, False
    first = words.clause_start(at)
    has_gender = words[first] in _GENDERED or (
        words[first] in determiners and shows_gender(words, first)
    )
    return has_gender, not _ONE_OR_MANY & {*before}
