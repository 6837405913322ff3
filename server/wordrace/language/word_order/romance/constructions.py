"""Set constructions that have two orders."""

from collections.abc import Iterator
from itertools import pairwise

from wordrace.language.word_order.grammar import word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Parse, Role
from wordrace.language.word_order.romance.shifts import Shift, Stretch, shift

_WITNESSING = word_set("ver oír escuchar dejar voir entendre regarder écouter laisser")
_PREFERRING = word_set("gustar interesar querer amar importar aimer")
_COMPARING = word_set("más menos mucho_más plus moins mieux autant")


def witnessed(parse: Parse) -> Iterator[Shift]:
    """Je vois les enfants jouer. Je vois jouer les enfants."""
    for clause in parse.clauses():
        for actor, act in pairwise(clause.after_verb) if clause.verb in _WITNESSING else ():
            if not act.clause or act.preposition or act.head.tag is not Tag.INFINITIVE:
                continue
            named = actor.role is Role.OBJECT or actor.preposition in ("a", "al")
            plain = len(act.clause.verbs) == 1 and all(
                phrase.kind is not None or parse.is_set_phrase(phrase)
                for phrase in act.clause.after_verb
            )
            alone = act.clause.verbs[0].size == 1 and not act.head.enclitic
            if named and plain and alone and actor.head.tag is not Tag.PRONOUN:
                yield shift(actor, act.clause.verbs[0].end, "actor after the infinitive")


def preference(parse: Parse) -> Iterator[Shift]:
    """Me gusta el té más que el café. Me gusta más el té que el café."""
    words = parse.words
    for clause in parse.clauses():
        start = clause.verbs[-1].end
        if clause.verb not in _PREFERRING or parse.negated(clause):
            continue
        than = next((at for at in range(start + 2, clause.end) if words[at].text == "que"), None)
        if than is None or words.at(than + 1).tag not in (Tag.DETERMINER, Tag.NAME):
            continue
        if words[start].text in _COMPARING and words[start + 1].tag is Tag.DETERMINER:
            yield shift(Stretch(start, start + 1), than, "preference")
        elif words[than - 1].text in _COMPARING and words[start].tag is Tag.DETERMINER:
            yield shift(Stretch(than - 1, than), start, "preference")
