"""Which German clause may come before its main clause."""

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.clauses import Clause, Kind
from wordrace.language.word_order.german.phrase import SUBJECTS, Role
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Trust, sure_if, word_set

# These announce the clause, so it has to follow them.
_ANNOUNCING = word_set("es das so dann deshalb darum daran darauf davon darüber dafür dazu dabei")
_COMPARING = word_set("mehr anders weniger lieber besser eher früher später öfter")
_CONDITIONS = ("wenn", "falls", "bevor", "sobald")


def trust_in_fronting(words: Words, main: Clause, other: Clause) -> Trust:
    if other.kind is Kind.ADVERBIAL:
        return _adverbial(words, main, other)
    if main.kind is not Kind.STATEMENT or not _takes_clause(words, main):
        return Trust.NEVER
    if other.kind is Kind.CONTENT:  # Dass er kommt, weiß ich.
        has_object = any(
            own.role is Role.DEFINITE and not words.is_name(own.start) for own in main.middle
        )
        if words[other.places.start] == "dass":  # sich freuen asks for "darüber" in front
            has_object |= any(words[own.start] in ("mich", "dich", "sich") for own in main.middle)
        return Trust.POSSIBLE if has_object else Trust.SAFE
    if other.kind is Kind.STATEMENT and main.main_verb in lexicon.THINKING:  # Er kommt, glaube ich.
        return Trust.POSSIBLE if main.middle else Trust.SAFE
    return Trust.POSSIBLE if other.kind is Kind.INFINITIVE else Trust.NEVER


def _adverbial(words: Words, main: Clause, other: Clause) -> Trust:
    """Ich bleibe, weil es regnet. Weil es regnet, bleibe ich."""
    opener = words[other.places.start]
    if opener == "als" and (len(other.lead) > 1 or _compares(words, main)):
        return Trust.NEVER
    if main.kind is not Kind.STATEMENT:
        is_bare = main.kind is Kind.QUESTION and not main.middle  # Was ist, wenn ...?
        return Trust.NEVER if is_bare else sure_if(opener in _CONDITIONS)
    said = {words[at] for at in main.places}
    is_excess = any(
        words[at] == "zu" and not words.is_noun(at + 1) and not words.counts(at + 1)
        for at in main.places[:-1]
    )
    if opener == "um" and (is_excess or "genug" in said):
        return Trust.POSSIBLE  # zu müde, um zu gehen
    is_tied = said & {"so", "erst", "dann", "deshalb", "kaum"} or words[main.places[-1]] in (
        "nur",
        "an",
    )
    return sure_if(not is_tied)


def _takes_clause(words: Words, main: Clause) -> bool:
    """Whether the clause that follows is simply its verb's object."""
    if not main.front or main.front.role not in SUBJECTS:
        return False
    if any(
        own.role in (Role.INDEFINITE, Role.FIXED) or words[own.start] == "mit"
        for own in main.middle
    ):
        return False
    return not any(words[at] in _ANNOUNCING or words[at] in lexicon.COPULAS for at in main.places)


def _compares(words: Words, clause: Clause) -> bool:
    return any(
        words[at] in _COMPARING
        or (
            words[at].endswith("er")
            and words.may_be(at, "adjective", "attribute")
            and not words.is_noun(at + 1)
        )
        for at in clause.places
    )
