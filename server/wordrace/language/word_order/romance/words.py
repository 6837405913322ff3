"""Gives each word its part of speech. A language then corrects those that only it confuses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordrace.language.word_order.grammar import Line
from wordrace.language.word_order.romance.lexicon import Lexicon, Tag, VerbForm

NOMINAL = frozenset({Tag.NOUN, Tag.NAME, Tag.PRONOUN})
BEFORE_NOUN = frozenset({Tag.DETERMINER, Tag.DEGREE})
BEFORE_VERB = frozenset({Tag.WEAK_SUBJECT, Tag.CLITIC, Tag.NOT})
NON_FINITE = frozenset({Tag.INFINITIVE, Tag.GERUND, Tag.PARTICIPLE})
VERBAL = NON_FINITE | {Tag.FINITE}
OPENERS = frozenset({Tag.WHEN, Tag.BECAUSE, Tag.THAT, Tag.WH})
JOINERS = frozenset({Tag.AND, Tag.BUT})
ADVERBS = frozenset(tag for tag in Tag if tag.value >= Tag.TIME.value)
NO_VERB = VerbForm("", "")
_AT_LEAST = ("al_menos", "por_lo_menos", "au_moins")


@dataclass(slots=True)
class Word:
    """A word or a fixed expression. It may be part of a tile: "j'ai" has two."""

    text: str
    tag: Tag
    tiles: tuple[int, ...] = ()
    after_comma: bool = False
    verb: VerbForm = NO_VERB
    enclitic: str = ""  # the pronouns on its end: dímelo, as-tu

    @property
    def may_be_finite(self) -> bool:
        return self.verb.readings.startswith(("f", "s", "l"))

    @property
    def may_be_noun(self) -> bool:
        return "n" in self.verb.readings


NOTHING = Word("", Tag.INTERJECTION)


class Words(list[Word]):
    def at(self, place: int) -> Word:
        return self[place] if 0 <= place < len(self) else NOTHING

    def ends_part(self, place: int) -> bool:
        """Whether a comma or the end of the sentence follows."""
        return place + 1 == len(self) or self[place + 1].after_comma

    def opens_verb(self, place: int) -> bool:
        return bool(self.at(place).verb.readings) or self.at(place).tag in BEFORE_VERB

    def verb_follows(self, place: int) -> bool:
        """Whether a sure finite verb comes after this word, before another clause can begin."""
        for word in self[place + 1 :]:
            if word.tag in OPENERS | JOINERS and (word.tag is not Tag.AND or place == 0):
                break
            if word.after_comma:
                break
            if word.tag is Tag.FINITE or (word.may_be_finite and not word.may_be_noun):
                return True
        return False

    def verb_before(self, place: int) -> Word:
        """The nearest verb before this word, in the same clause."""
        for at in reversed(range(place)):
            if self[at + 1].after_comma or self[at].tag in OPENERS | JOINERS:
                break
            if self[at].tag in VERBAL:
                return self[at]
        return NOTHING


Correction = Callable[[Words, int], Tag | None]


def looked_up(line: Line, lexicon: Lexicon) -> Words:
    """Each word with the tag that it usually has. Verbs still count as nouns."""
    return Words(_look_up(line, lexicon))


def _look_up(line: Line, lexicon: Lexicon) -> Iterator[Word]:
    cut = [(piece, at) for at, tile in enumerate(line.words) for piece in lexicon.pieces(tile)]
    pieces, tiles = zip(*cut, strict=True)
    start = 0
    while start < len(pieces):
        end = min(start + lexicon.longest_from.get(pieces[start], 1), len(pieces))
        while end > start + 1 and (
            pieces[start:end] not in lexicon.tags
            or not line.commas.isdisjoint(range(tiles[start] + 1, tiles[end - 1] + 1))
        ):
            end -= 1
        text, tile = "_".join(pieces[start:end]), tiles[start]
        tag = lexicon.tags.get(pieces[start:end], Tag.NOUN)
        verb = lexicon.verb_forms.get(text, NO_VERB) if tag is Tag.NOUN else NO_VERB
        written = line.tiles[tile].replace("’", "'").rpartition("'")[2]
        if text[:1].isdigit():
            tag = Tag.DETERMINER
        elif tag is Tag.NOUN and written[:1].isupper() and (tile or not verb.readings):
            tag, verb = Tag.NAME, NO_VERB
        opens_tile = start == 0 or tiles[start - 1] != tile
        yield Word(text, tag, tiles[start:end], opens_tile and tile in line.commas, verb)
        start = end


def settle(words: Words, lexicon: Lexicon, correction: Correction) -> None:
    """Chooses among each word's readings, from left to right."""
    for at, word in enumerate(words):
        word.tag = correction(words, at) or _in_context(words, at, lexicon)
    for at, word in enumerate(words):
        rest = words[at + 1 :]
        if word.tag in OPENERS - {Tag.WH} and not any(later.tag in VERBAL for later in rest):
            word.tag = Tag.PREPOSITION  # más alto que Tom


def _in_context(words: Words, at: int, lexicon: Lexicon) -> Tag:
    word, before, after = words[at], words.at(at - 1), words.at(at + 1)
    if word.verb.readings:
        return _verb_or_noun(words, at, lexicon)
    if word.tag is Tag.NOUN and before.tag in (Tag.CLITIC, Tag.WEAK_SUBJECT):
        word.verb = VerbForm(word.text, "f")  # too rare for the table
        return Tag.FINITE
    if word.tag in ADVERBS and before.tag is Tag.DETERMINER and before.text in lexicon.definite:
        return word.tag if words.verb_follows(at) and word.tag is not Tag.TIME else Tag.NOUN
    counted = after.tag is Tag.DETERMINER and after.text not in lexicon.definite
    if word.text in _AT_LEAST and counted and at and not after.after_comma:
        return Tag.DEGREE  # al menos ocho horas
    if word.tag is Tag.MANNER and after.text in ("nada", "nadie", "todo"):
        return Tag.DEGREE
    if word.tag is Tag.MANNER and after.tag is Tag.NOUN and not after.after_comma:
        reflexive = words.at(at - 2).tag is Tag.CLITIC
        describes = words.verb_before(at).verb.infinitive in lexicon.verbs.copula and not reflexive
        if (describes or before.tag in NOMINAL) and not after.verb.readings.startswith(("i", "g")):
            return Tag.DEGREE  # está gravemente enfermo
    return word.tag


def _verb_or_noun(words: Words, at: int, lexicon: Lexicon) -> Tag:
    word, before, governor = words[at], words.at(at - 1), words.verb_before(at)
    readings = word.verb.readings
    determined = before.tag is Tag.DETERMINER and not word.after_comma
    if "i" in readings:
        return Tag.NOUN if determined else Tag.INFINITIVE
    if "g" in readings:
        adjective = lexicon.code == "fr" and before.text != "en" and before.tag is not Tag.CLITIC
        return Tag.NOUN if determined or adjective else Tag.GERUND
    if "p" in readings and governor.verb.infinitive in lexicon.verbs.perfect:
        joined = governor.verb.infinitive == "être" and words.at(at + 1).tag is Tag.AND
        if not joined and (before.tag in VERBAL | ADVERBS or before.text in ("tout", "rien")):
            return Tag.PARTICIPLE
    if not word.may_be_finite:
        return Tag.NOUN
    if before.tag in BEFORE_VERB or word.enclitic:
        return Tag.FINITE
    if before.tag in (Tag.PREPOSITION, Tag.DEGREE) and not word.after_comma:
        return Tag.NOUN if word.may_be_noun or governor is not NOTHING else Tag.FINITE
    if before.tag in VERBAL and before.verb.infinitive in ("ser", "estar") and not word.after_comma:
        return Tag.NOUN
    if not word.may_be_noun and "p" not in readings:
        return Tag.NOUN if determined and governor is not NOTHING else Tag.FINITE
    early_adjectives = (lexicon.either_side, lexicon.also_after, lexicon.before_only)
    qualified = words.at(at - 2).tag is Tag.DETERMINER and any(
        before.text in adjectives for adjectives in early_adjectives
    )
    if determined or qualified or governor is not NOTHING or words.verb_follows(at):
        return Tag.NOUN
    return Tag.NOUN if before.tag is Tag.AND and words.at(at - 2).tag is Tag.NOUN else Tag.FINITE
