"""Cuts a German sentence into clauses, and each clause into its fields.

lead | front field | verb | middle field      | rest
und  | heute       | hat  | er  mir  das Buch | gegeben
weil |             |      | er  mir  das Buch | gegeben hat
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.chunker import Chunker
from wordrace.language.word_order.german.phrase import SUBJECTS, Phrase, Role
from wordrace.language.word_order.german.subjects import is_dative, is_person, with_subject
from wordrace.language.word_order.german.words import Words
from wordrace.language.word_order.grammar import Line

_NEVER_ALONE = (lexicon.PREPOSITIONS | lexicon.DETERMINERS | lexicon.QUESTION_WORDS) - {"wie"}
_NOUNS = (Role.DEFINITE, Role.INDEFINITE, Role.PREDICATE)
_ONLY_ARTICLES = lexicon.ARTICLES - {"das", "ihr"}
_ANTECEDENTS = ("alles", "nichts", "etwas", "das", "dem", "allem")


class Kind(Enum):
    STATEMENT = auto()  # the verb comes second
    QUESTION = auto()  # second too, after a question word
    VERB_FIRST = auto()  # a yes-no question, an order, or what follows a fronted clause
    ADVERBIAL = auto()  # weil ..., um ... zu
    CONTENT = auto()  # dass ..., ob ..., wo ...
    RELATIVE = auto()
    INFINITIVE = auto()
    FRAGMENT = auto()  # no verb


MAIN = (Kind.STATEMENT, Kind.QUESTION, Kind.VERB_FIRST)


@dataclass(slots=True)
class Clause:
    kind: Kind
    places: range
    lead: range
    verb: int | None = None  # unless it comes last
    front: Phrase | None = None
    middle: list[Phrase] = field(default_factory=list)
    rest: range = range(0)
    main_verb: str = ""
    is_understood: bool = True

    @property
    def phrases(self) -> list[Phrase]:
        return [self.front, *self.middle] if self.front else self.middle

    @property
    def subject(self) -> Phrase | None:
        return next((own for own in self.phrases if own.role in SUBJECTS), None)


def clauses_of(line: Line, words: Words, lists: Sequence[Sequence[range]]) -> list[Clause]:
    listed = {item.start for items in lists for item in items[1:]}
    cuts = [0, *_cuts(line, words, listed), len(line.words)]
    clauses = [_outline(words, start, end, line.stop) for start, end in pairwise(cuts)]
    for clause in clauses:
        if clause.kind is Kind.FRAGMENT:
            clause.rest = range(clause.lead.stop, clause.places.stop)
        else:
            _fill(words, clause, asks=line.stop == "?")
    return clauses


def _cuts(line: Line, words: Words, listed: Collection[int]) -> Iterator[int]:
    has_verb = False
    for at in range(1, len(line.words)):
        has_verb = has_verb or words.may_be_finite(at - 1) or words.is_verb(at - 1)
        if at in line.commas:
            is_cut = at not in listed and not all(map(words.is_attribute, (at - 1, at)))
        elif words[at] in ("und", "oder", "sondern"):
            is_cut = has_verb and _joins_clauses(words, at, len(line.words))
        else:
            is_cut = has_verb and words[at] in lexicon.ONLY_SUBORDINATORS
        if is_cut:
            yield at
            has_verb = False


def _joins_clauses(words: Words, link: int, end: int) -> bool:
    """And not two nouns or adjectives."""
    if words.is_verb(link - 1) or words.is_mostly(link + 1, "finite", "infinitive"):
        return True
    if words[link - 1] in lexicon.PREPOSITIONS or words.is_mostly(link - 1, "particle"):
        return words[link + 1] not in ("zu", "wieder", "her", "ab")  # ab und zu
    has_subject = words[link + 1] in lexicon.PRONOUNS and words.may_be_finite(link + 2)
    return has_subject or any(words.is_mostly(at, "finite") for at in range(link + 1, end - 1))


def _outline(words: Words, start: int, end: int, stop: str) -> Clause:
    """Its kind, lead and verb."""
    at = start + (words[start] in lexicon.COORDINATORS and end > start + 1)
    places = range(start, end)
    if opener := _subordinate(words, at, end):
        return Clause(opener[0], places, range(start, opener[1]))
    verb = next((own for own in range(at, end) if words.may_be_finite(own)), None)
    if at == 0 and stop != "?" and words.is_stem(0):
        verb = 0
    if verb is None or (start and verb == end - 1 and _is_infinitive(words, at, verb)):
        kind = Kind.INFINITIVE if words.is_verb(end - 1) else Kind.FRAGMENT
        return Clause(kind, places, range(start, at))
    if any(words[own] in lexicon.QUESTION_WORDS for own in range(at, min(at + 2, verb))):
        return Clause(Kind.QUESTION, places, range(start, verb), verb)
    is_first = verb == at + (words[at] == "bitte")
    return Clause(Kind.VERB_FIRST if is_first else Kind.STATEMENT, places, range(start, at), verb)


def _is_infinitive(words: Words, at: int, verb: int) -> bool:
    has_subject = words[at] in ("wir", "sie") and verb == at + 1
    return words[verb].endswith("n") and not has_subject


def _subordinate(words: Words, at: int, end: int) -> tuple[Kind, int] | None:
    """Its kind, and where its middle field starts."""
    if words[at] in lexicon.BEFORE_SUBORDINATORS:
        at += words[at + 1] in lexicon.ADVERBIAL_SUBORDINATORS
    word = words[at]
    if at >= end - 1:
        return None
    if word in lexicon.ONLY_SUBORDINATORS:
        return Kind.CONTENT if word in ("dass", "ob") else Kind.ADVERBIAL, at + 1
    verbs = _closing_verbs(words, at, end)
    if verbs is None:
        return None
    if words.has_zu(end - 1):
        return (Kind.ADVERBIAL, at + 1) if word in lexicon.INFINITIVE_SUBORDINATORS else None
    if word in lexicon.ADVERBIAL_SUBORDINATORS and verbs > at + 1:
        return Kind.ADVERBIAL, at + 1 + (words[at + 1] in ("ob", "wenn"))
    opener = at + (word in lexicon.PREPOSITIONS)
    if words[opener] in lexicon.QUESTION_WORDS and (at > 0 or verbs > opener + 1):
        describes = words[at - 1] in _ANTECEDENTS or (
            words.is_noun(at - 1) and not words.is_name(at - 1)
        )
        return Kind.RELATIVE if describes else Kind.CONTENT, _after_question(words, opener, end)
    if words[opener] in lexicon.RELATIVE_PRONOUNS and at > 0:
        return Kind.RELATIVE, min(opener + 1 + (words[opener] in ("dessen", "deren")), end)
    return None


def _closing_verbs(words: Words, at: int, end: int) -> int | None:
    """Where they start, if all of the clause's verbs come last."""
    if not (words.is_verb(end - 1) or words.may_be_finite(end - 1)):
        return None
    first = next(own for own in range(at, end) if words.is_verb(own) or own == end - 1)
    if not all(words.is_verb(own) or words[own] == "zu" for own in range(first, end - 1)):
        return None
    is_second = first < end - 1 and first <= at + 2 and words.is_mostly(first, "finite")
    return None if is_second and not words.is_mostly(end - 1, "finite") else first


def _after_question(words: Words, opener: int, end: int) -> int:
    """Wo, wie alt, welches Buch."""
    if not words[opener].startswith(("wie", "welch", "wessen")):
        return opener + 1
    for at in range(opener + 1, end):
        if words[at] in lexicon.PRONOUNS or words[at] in lexicon.ARTICLES or words.is_name(at):
            return at
    return end


def _fill(words: Words, clause: Clause, *, asks: bool) -> None:
    verb, end = clause.verb, clause.places.stop
    start = clause.lead.stop if verb is None else verb + 1
    finite = words[end - 1 if verb is None else verb]
    clause.main_verb = _main_verb(words, start, end) or finite
    middle = Chunker(words, end, clause.main_verb).phrases(start)
    middle = [phrase for phrase in middle if verb is not None or phrase.end < end]
    clause.rest = range(middle[-1].end if middle else start, end)
    front = _front(words, clause.lead.stop, verb) if verb and verb > clause.lead.stop else None
    if _names_its_subject(words, clause, asks=asks):
        front, middle = with_subject(words, front, middle, finite, clause.main_verb)
    clause.front, clause.middle = front, middle
    clause.is_understood = _is_understood(words, clause)


def _names_its_subject(words: Words, clause: Clause, *, asks: bool) -> bool:
    """An infinitive or an order has none, and a relative clause may be led by it."""
    start = clause.lead.stop if clause.verb is None else clause.verb + 1
    opener = words[clause.lead.stop - 1]
    if clause.kind is Kind.INFINITIVE or opener in ("um", "ohne", "wer"):
        return False
    has_pronoun = words[start] in ("sie", *lexicon.NOMINATIVE_PRONOUNS)
    if clause.kind is Kind.RELATIVE and opener == "der":
        return has_pronoun or words.is_name(start)
    is_order = clause.verb == 0 or bool(clause.lead) or words[clause.places.start] == "bitte"
    if clause.kind is Kind.VERB_FIRST and words.is_order(start - 1):
        return words[start] == "du"
    is_order &= words[start - 1] not in lexicon.SUPPOSING
    return has_pronoun or asks or clause.kind is not Kind.VERB_FIRST or not is_order


def _main_verb(words: Words, start: int, end: int) -> str:
    """The first of the verbs that close the clause."""
    first = end
    while first > start and (words.is_verb(first - 1) or words[first - 1] == "zu"):
        first -= 1
    return next((words[at] for at in range(first, end) if words[at] != "zu"), "")


def _front(words: Words, start: int, verb: int) -> Phrase:
    """All that stands before the verb is one phrase."""
    parts = Chunker(words, verb, "").phrases(start)
    if len(parts) > 1 and words[start] in ("auch", "nicht", "selbst", "schon", "noch"):
        parts = parts[1:]
    if not parts or parts[-1].end < verb:
        return Phrase(start, verb, Role.FIXED)
    if parts[0].role is Role.ADJECTIVE and words[verb] not in lexicon.COPULAS:
        return Phrase(start, verb, Role.MANNER)
    return replace(parts[0], start=start, end=verb, stays=False)


def _is_understood(words: Words, clause: Clause) -> bool:
    """Whether it is a single clause, with only verbs and their particle after its middle field."""
    if clause.kind is Kind.CONTENT and words[clause.lead.stop] in ("immer", "auch"):
        return False  # was auch immer
    for at in clause.rest:
        if words.is_noun(at) or words[at] in lexicon.PRONOUNS or words[at] in ("als", "wie"):
            return False
    if not _fits_one_verb(words, clause):
        return False
    if clause.verb is not None and any(map(words.has_zu, clause.rest)):
        has_noun = any(own.head is not None and own.role in _NOUNS for own in clause.middle)
        finite = words[clause.verb]
        return finite in lexicon.RAISING or (finite in lexicon.HAVING and not has_noun)
    if any(own.role is Role.FIXED and words[own.start] in _NEVER_ALONE for own in clause.middle):
        return False
    return sum(words[at] in lexicon.NOMINATIVE_PRONOUNS for at in clause.places) <= 1


def _fits_one_verb(words: Words, clause: Clause) -> bool:
    """A phrase that was cut in two shows as more nouns than a verb can take."""
    nouns = [own for own in clause.phrases if own.role in _NOUNS]
    if len(nouns) > 1 + any(is_person(words, own) or is_dative(words, own) for own in nouns):
        return False
    for one, other in pairwise(clause.middle):
        if words[one.end - 1] in _ONLY_ARTICLES and other.is_prepositional:
            return False  # den auf frischer Tat ertappten Dieb
        is_article = one.role is Role.PRONOUN and words[one.start] == "das"
        has_attribute = any(words.is_attribute(own.start) for own in nouns if own.start > one.start)
        if is_article and other.is_prepositional and has_attribute:
            return False  # das im Bett liegende Kind
        if is_article and other.role is Role.INDEFINITE and other.head == other.start:
            return False  # das Lachen, with a gender that the table lacks
    has_second_verb = clause.verb is not None and any(
        words.is_mostly(at, "finite") and not words[at].endswith("n") for at in clause.rest[:-1]
    )
    return not has_second_verb
