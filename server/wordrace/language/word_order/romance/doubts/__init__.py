"""The reasons not to trust an adverbial in a slot that its kind usually takes."""

from wordrace.language.word_order.grammar import Trust
from wordrace.language.word_order.romance.doubts.after_verb import after_verb
from wordrace.language.word_order.romance.doubts.before_verb import before_verb
from wordrace.language.word_order.romance.doubts.leaving import leaving
from wordrace.language.word_order.romance.doubts.placing import EARLY, Placing
from wordrace.language.word_order.romance.doubts.scope import scope


def trust_in(placing: Placing, usual: Trust) -> Trust:
    """The lowest that any doubt allows."""
    landing = before_verb if placing.slot in EARLY else after_verb
    return max((usual, *leaving(placing), *scope(placing), *landing(placing)))
