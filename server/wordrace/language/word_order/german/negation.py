"""Which German phrases mean the same on both sides of "nicht"."""

from wordrace.language.word_order.german import lexicon
from wordrace.language.word_order.german.clauses import Clause
from wordrace.language.word_order.german.phrase import SUBJECTS, Phrase, Role
from wordrace.language.word_order.german.words import Words

_SCOPED = ("all", "jed", "beid", "wegen", "nur")  # "nicht alle" is not "alle nicht"


def ignores_negation(words: Words, clause: Clause, phrase: Phrase) -> bool:
    if words[phrase.start].startswith(_SCOPED) or words[clause.places.stop] == "sondern":
        return False
    if phrase.role in (Role.PLACE, Role.CIRCUMSTANCE, Role.TOPIC, Role.COMPLEMENT):
        if any(own.role is Role.ADJECTIVE for own in clause.middle):
            return True  # mit dir nicht zufrieden
        is_predicate = clause.main_verb in lexicon.HAVING or clause.main_verb in lexicon.COPULAS
        return not is_predicate and phrase.role is not Role.COMPLEMENT
    if phrase.role is Role.DEFINITE:  # but not in "nicht die geringste Ahnung"
        return not any(words[at].endswith(("ste", "sten")) for at in phrase.places[:-1])
    return phrase.role in (Role.PRONOUN, *SUBJECTS) or words[phrase.start] in lexicon.SELF
