"""Rules within a noun phrase."""

from collections.abc import Iterator

from wordrace.language.word_order.grammar import Trust, sure_if, word_set
from wordrace.language.word_order.romance.lexicon import Lexicon, Tag
from wordrace.language.word_order.romance.phrases import Parse, is_among
from wordrace.language.word_order.romance.shifts import Shift, Stretch, exchange, shift

_SPEAKER = word_set("yo moi mí")  # politeness puts them last
_NEXT_OR_LAST = word_set("próximo próxima pasado pasada siguiente")
_COMPARATIVES = word_set("mejor peor mayor menor")
_GOOD = word_set("buena buenos buenas")
_PRESENTING = word_set("un una unos unas muchos muchas mi mis tu tus su sus nuestro nuestra")
_WITH_ARTICLE = word_set("al del au du aux des")
_FAVOURITE = word_set("favorito favorita preferido preferida préféré préférée favori favorite")


def coordination(parse: Parse) -> Iterator[Shift]:
    """Pan y queso. Queso y pan."""
    words = parse.words
    for left, right in parse.pairs:
        if Tag.DETERMINER in (left.head.tag, right.head.tag) or right.head.text.startswith(
            ("medi", "cuarto", "demi", "quart")
        ):
            continue  # treinta y dos, las dos y media
        if left.head.text == "uno":
            continue  # uno o dos pasos
        if left.determiner and parse.names_time(left) and not parse.is_definite(left):
            continue  # huit heures et dix minutes
        alike = bool(left.determiner) == bool(right.determiner) and (
            left.size == right.size or bool(left.determiner)
        )
        people = {left.head.tag, right.head.tag} & {Tag.NAME, Tag.PRONOUN}
        beyond = words.at(right.end).tag in (Tag.THAT, Tag.AND) or (
            words.at(right.end).text in parse.lexicon.prepositions.of
        )
        inside = words.at(left.start - 1).text in parse.lexicon.prepositions.of and bool(
            left.determiner
        )
        inside = inside or words.at(left.start - 1).tag is Tag.WH  # cuántos agrees with the first
        # Fue arrestado y puesto en prisión: what follows may belong to the second alone.
        beyond |= right.bare and words.at(right.end).tag in (Tag.PREPOSITION, Tag.DETERMINER)
        beyond |= words[left.start].after_comma and left.head.tag is Tag.PRONOUN  # toi et tes idées
        beyond &= not all(words[side.start].text in ("más", "menos") for side in (left, right))
        if right.head.text in _SPEAKER:
            yield exchange(left, right, "coordination", Trust.POSSIBLE)
        elif alike or (people and not left.bare and not right.bare):
            trust = Trust.LIKELY if beyond or inside else Trust.SAFE
            yield exchange(left, right, "coordination", trust)
        elif right.size == 1 and left.size > 1:  # una casa grande y bonita
            last = Stretch(left.end - 1, left.end)
            endings = {words[last.start].text[-2:], right.head.text[-2:]}
            agree = left.size == 2 and endings in ({"os"}, {"as"})  # los gatos y perros
            yield exchange(last, right, "coordination", sure_if(agree and not beyond))
        else:
            yield exchange(left, right, "coordination", Trust.LIKELY)


def adjectives(parse: Parse) -> Iterator[Shift]:
    """Un bonito regalo. Un regalo bonito."""
    words = parse.words
    for at in range(parse.start, parse.end - 1):
        left, right, before, after = words[at], words[at + 1], words.at(at - 1), words.at(at + 2)
        if left.tag is not Tag.NOUN or right.tag is not Tag.NOUN or right.after_comma:
            continue
        if before.tag in (Tag.DEGREE, Tag.NOUN) or after.tag in (Tag.AND, Tag.NOUN):
            continue
        trust = _trust_turned(left.text, right.text, before.text, parse.lexicon)
        if trust is None:
            continue
        if before.tag not in (Tag.DETERMINER, Tag.WH) and before.text not in _WITH_ARTICLE:
            trust = max(trust, Trust.LIKELY)
        if before.text in ("de", "des") and parse.lexicon.code == "fr":
            trust = max(trust, Trust.LIKELY)  # de belles choses, des choses belles
        first = Stretch(at, at + 1)
        compound = after.text in parse.lexicon.prepositions.of and words.at(at + 3).tag is Tag.NOUN
        parted = compound and parse.lexicon.code == "fr"  # un bonhomme de neige
        yield exchange(
            first, Stretch(at + 1, at + 2), "adjective", Trust.POSSIBLE if parted else trust
        )
        if compound and left.text in parse.lexicon.adjectives:  # un excelente jugador de tenis
            yield shift(first, at + 4, "adjective and compound", max(trust, Trust.LIKELY))


def _trust_turned(left: str, right: str, determiner: str, lexicon: Lexicon) -> Trust | None:
    if _NEXT_OR_LAST.intersection((left, right)):
        noun = right if left in _NEXT_OR_LAST else left
        return Trust.SAFE if is_among(noun, lexicon.nouns.time) else Trust.POSSIBLE
    if _COMPARATIVES.intersection((left, right)):
        return Trust.LIKELY if determiner in ("un", "una") else Trust.POSSIBLE
    if left in _GOOD and determiner in _PRESENTING:  # una buena idea
        return sure_if(not is_among(right, lexicon.nouns.person | lexicon.nouns.time))
    if is_among(left, lexicon.before_only):
        return None
    if is_among(left, lexicon.either_side | lexicon.also_after):
        return Trust.SAFE
    if is_among(right, lexicon.either_side):
        younger = right.startswith("pequeñ") and is_among(left, lexicon.nouns.person)
        return Trust.POSSIBLE if younger else Trust.SAFE
    if is_among(right, lexicon.also_after):
        is_thing = right.startswith("nuev") or not is_among(left, lexicon.nouns.person)
        return sure_if(lexicon.code == "es" and is_thing and determiner in _PRESENTING)
    described = right in lexicon.adjectives or right.endswith(("ido", "ado", "ico", "oso"))
    if left in lexicon.adjectives and not described:
        return (
            Trust.SAFE
            if lexicon.code == "es" and not is_among(left, lexicon.nouns.person)
            else Trust.LIKELY
        )
    return None


def compounds(parse: Parse) -> Iterator[Shift]:
    """Mi bebida favorita de invierno. Mi bebida de invierno favorita."""
    words = parse.words
    for at in range(parse.start + 1, parse.end - 2):
        run = words[at - 1 : at + 3]
        shape = ["de" if word.text == "de" else word.tag for word in run]
        if shape == [Tag.NOUN, Tag.NOUN, "de", Tag.NOUN]:
            adjective, parts = run[1], (Stretch(at, at + 1), Stretch(at + 1, at + 3))
        elif shape == [Tag.NOUN, "de", Tag.NOUN, Tag.NOUN]:
            adjective, parts = run[3], (Stretch(at, at + 2), Stretch(at + 2, at + 3))
        else:
            continue
        if is_among(adjective.text, _FAVOURITE):
            yield exchange(*parts, "adjective and compound")
        elif is_among(adjective.text, parse.lexicon.either_side | parse.lexicon.also_after):
            yield exchange(*parts, "adjective and compound", Trust.LIKELY)
