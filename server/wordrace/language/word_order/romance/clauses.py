"""Rules that move whole clauses."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.lexicon import Tag
from wordrace.language.word_order.romance.phrases import Clause, Parse, Phrase, Role
from wordrace.language.word_order.romance.shifts import Shift, exchange, shift

# After these, "si" means "whether", and "quand" may open a question.
ASKING = word_set("""saber preguntar decir ver comprobar recordar importar dudar averiguar decidir
    savoir demander dire voir vérifier ignorer rappeler souvenir décider""")
# These often complete a word in the main clause: demasiado joven para votar.
_MAY_COMPLETE = word_set(
    "para pour sin sans hasta hasta_que jusque_à_ce_que en para_que pour_que afin_que"
)
_MEASURES = word_set("""demasiado demasiada demasiados demasiadas suficiente suficientes bastante
    suficientemente trop assez suffisamment trop_de assez_de""")


def circumstances(parse: Parse) -> Iterator[Shift]:
    """Cuando llueve, leo. Leo cuando llueve."""
    for clause in parse.clauses():
        for phrase in clause.phrases if clause.finite else ():
            if phrase.role is Role.TAIL and phrase.head.text in ("porque", "parce_que"):
                yield shift(phrase, clause.start, "reason first", Trust.POSSIBLE)
            elif (
                phrase.role is Role.TAIL
                and phrase.preposition
                and phrase.head.text in ("donde", "où")
            ):
                yield shift(phrase, clause.start, "place clause first", Trust.LIKELY)
            elif phrase.role is not Role.CIRCUMSTANCE:
                continue
            elif phrase.end <= clause.verbs[0].start:
                yield shift(phrase, clause.end, "clause last", _trust_last(phrase, clause, parse))
            else:
                yield shift(
                    phrase, clause.start, "clause first", _trust_first(phrase, clause, parse)
                )


def _trust_last(phrase: Phrase, clause: Clause, parse: Parse) -> Trust:
    inner = phrase.clause.phrases if phrase.clause else []
    comma = parse.words[phrase.end].after_comma
    may_hold_subject = inner and inner[-1].role is Role.OBJECT and not clause.first(Role.SUBJECT)
    if may_hold_subject and not comma and parse.words[phrase.end].tag is not Tag.WEAK_SUBJECT:
        return Trust.LIKELY
    resumed = parse.words[phrase.end].text in ("entonces", "alors")
    if (
        resumed
        or parse.is_focused(phrase)
        or phrase.head.text in ("como", "comme")
        or _goes_on(clause, parse)
    ):
        return Trust.LIKELY
    return Trust.SAFE


def _trust_first(phrase: Phrase, clause: Clause, parse: Parse) -> Trust:
    opener = phrase.preposition or phrase.head.text
    before = [other for other in clause.after_verb if other.end <= phrase.start]
    said = [other for other in before if other.kind is not Tag.FIXED]
    asks = clause.verb in ASKING or _is_unsure(before)
    if (
        asks
        and opener in ("si", "quand", "cuando")
        and not any(other.role is Role.TAIL for other in said)
    ):
        return Trust.NEVER
    if asks and not said:
        return Trust.LIKELY  # il disait alors | qu'il était occupé
    if opener in ("como", "comme") or (not said and clause.verb in parse.lexicon.verbs.copula):
        return Trust.NEVER
    if opener in _MAY_COMPLETE:
        measured = any(word.text in _MEASURES for word in parse.of(clause))
        return Trust.NEVER if measured else Trust.LIKELY
    if phrase.clause and phrase.clause.verbs and phrase.clause.verb in ("poder", "pouvoir"):
        return Trust.LIKELY  # il est venu dès qu'il a pu
    if clause.embedded:
        reported = clause.opener.tag is Tag.THAT and not clause.relative
        return Trust.LIKELY if reported else Trust.POSSIBLE
    if before and before[-1].role is Role.OBJECT and parse.names_time(before[-1]):
        return Trust.LIKELY  # tres días después de llegar
    taken = clause.front_is_taken(phrase) or parse.is_focused(phrase) or phrase.end < clause.end
    if taken or _goes_on(clause, parse) or (parse.asks(clause) and opener != "si"):
        return Trust.LIKELY
    return Trust.SAFE


def _is_unsure(phrases: list[Phrase]) -> bool:
    return any(
        phrase.head.text in ("seguro", "segura", "sûr", "sûre", "idea") for phrase in phrases
    )


def _goes_on(clause: Clause, parse: Parse) -> bool:
    """Whether an "and" or a comma follows, which may continue either clause."""
    return clause.end < parse.end and parse.words[clause.end].tag is not Tag.BUT


def joined_clauses(parse: Parse) -> Iterator[Shift]:
    """Two clauses with only a comma or an "and" between them."""
    if len(parse.main) != 2:
        return
    left, right = parse.main
    if right.opener.tag is Tag.BUT or left.start != parse.start:
        return
    if right.opener.tag is not Tag.AND:
        yield exchange(left, right, "clauses around a comma", Trust.LIKELY)
    elif left.verbs and right.verbs and left.verb == right.verb:
        yield exchange(left, right, "clauses around and", Trust.LIKELY)
