"""French short adverbs have one usual place, but a writer does not always choose it."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Parse, Role
from wordrace.language.word_order.romance.shifts import Shift, shift

_SHORT = word_set(
    "juste simplement seulement vraiment déjà toujours encore beaucoup trop bien tous toutes"
)
_BEFORE_OBJECTS = word_set("juste simplement seulement vraiment encore tous toutes")


def short_adverbs(parse: Parse) -> Iterator[Shift]:
    """J'ai eu juste le temps. J'ai juste eu le temps."""
    for clause in parse.clauses():
        last = clause.verbs[-1]
        for phrase in clause.phrases:
            text, following = phrase.head.text, clause.following(phrase)
            if phrase.kind is not Tag.FIXED or text not in _SHORT:
                continue
            if parse.words.at(phrase.end).tag is Tag.AND:
                continue  # encore et encore
            if len(clause.verbs) > 1 and phrase.start == last.end and not last.preposition:
                trust = Trust.SAFE if last.head.tag is Tag.PARTICIPLE else Trust.LIKELY
                if clause.verbs[-2].head.verb.infinitive == "être" and text in ("bien", "trop"):
                    trust = Trust.POSSIBLE
                yield shift(phrase, last.start, "short adverb between the verbs", trust)
            elif following is last and clause.after_verb and text in _BEFORE_OBJECTS:
                yield shift(phrase, last.end, "short adverb after the verb", Trust.POSSIBLE)
            elif text == "seulement" and following and following.role is not Role.VERB:
                yield shift(phrase, following.end, "seulement last", Trust.LIKELY)


def not_at_all(parse: Parse) -> Iterator[Shift]:
    """Ce n'est pas drôle du tout. Ce n'est pas du tout drôle."""
    for clause in parse.clauses():
        found = {phrase.head.text: phrase for phrase in clause.phrases}
        negation, stress = found.get("pas"), found.get("du_tout")
        if not negation or not stress:
            continue
        said = [phrase for phrase in clause.after_verb if phrase not in (negation, stress)]
        if stress.start > negation.end:
            yield shift(stress, negation.end, "du tout after pas")
        elif len(said) == 1 and said[0].role is Role.OBJECT and said[0].size == 1:
            yield shift(stress, said[0].end, "du tout last")
