"""Works out what the game needs to know about a deck's sentences. Slow: not for the event loop."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import repeat

from msgspec.structs import replace

from wordrace.language.abbreviations import as_one_sentence
from wordrace.language.capitals import Capitals
from wordrace.language.checks import own_orders
from wordrace.language.chunks import chunked_tiles
from wordrace.language.decoys import Decoys
from wordrace.language.entries import entries_among
from wordrace.language.frequency import Grader, commonest_words
from wordrace.language.own_decoys import note_unfair
from wordrace.language.school_filter import suits_school
from wordrace.language.sentence import MIN_TILES, Difficulty, Sentence, Tiles
from wordrace.language.tiles import as_played, can_split, tile_key, words_of
from wordrace.protocol.checks import MAX_ORDERS

MOST_LINES_A_SHORT_ONE = 10  # in a deck that has a word list

Translation = tuple[str, str]  # language, text

_BY_LEVEL: dict[str, Difficulty] = {"A1": "easy", "A2": "medium"}  # the rest are hard


def analyse(sentences: Iterable[Sentence]) -> list[Sentence]:
    """Fill in tiles, orders, difficulty, decoys and suits_school for a whole deck.

    Each input has its language (a normal code), text, translations and credit, and `tiles=()`.
    Its `orders` may list other accepted orders, each as a 1-tuple of its raw text:
    `orders=(("Jetzt bin ich hier.",),)`. One that does not use the same tiles is dropped.

    The result has one new sentence for each input, in the same order; that order changes
    nothing else. Tiles stay empty in a language that cannot be split.
    """
    deck = [replace(sentence, suits_school=True) for sentence in sentences]
    _apply_school_filter(deck)
    by_language: dict[str, list[Sentence]] = defaultdict(list)
    for sentence in deck:
        by_language[sentence.language].append(sentence)
    for language, group in by_language.items():
        if can_split(language):
            _make_puzzles(group, language)
        else:
            for sentence in group:
                sentence.tiles = sentence.orders = ()
    return deck


def _apply_school_filter(deck: list[Sentence]) -> None:
    verdicts: dict[str, dict[str, bool]] = defaultdict(dict)
    for sentence in deck:
        for language, text in [(sentence.language, sentence.text), *_translations(sentence)]:
            known = verdicts[language]
            if text not in known:
                known[text] = suits_school(text, language)
            if not known[text]:
                sentence.suits_school = False


def _mark_entries(sentences: list[Sentence]) -> None:
    short = sum(len(own.tiles) < MIN_TILES for own in sentences)
    is_word_list = short * MOST_LINES_A_SHORT_ONE >= len(sentences)  # spares a corpus the search
    entries = entries_among([own.text for own in sentences]) if is_word_list else repeat(False)
    for sentence, is_entry in zip(sentences, entries, strict=False):
        sentence.entry = is_entry and len(sentence.tiles) >= MIN_TILES


def _make_puzzles(sentences: list[Sentence], language: str) -> None:
    _cut_tiles(sentences, language)
    _mark_entries(sentences)
    commonest = commonest_words(language)
    grader = Grader(language, commonest)
    school_tiles = Counter(tile for s in sentences if s.suits_school for tile in s.tiles)
    decoys = Decoys(language, school_tiles, commonest)
    paraphrases = _paraphrases(sentences)
    known_words = {meaning: _keys_used(group) for meaning, group in paraphrases.items()}
    for group in paraphrases.values():
        _share_orders(group)
    for sentence in sentences:
        if sentence.level:
            sentence.difficulty = _BY_LEVEL.get(sentence.level, "hard")
        else:
            sentence.difficulty = grader.difficulty(sentence.tiles)
        if sentence.playable:
            answers = [known_words[t] for t in _translations(sentence) if t in known_words]
            sentence.decoys = decoys.pick(sentence.tiles, answers)
        if sentence.orders:
            sentence.orders = own_orders(sentence.tiles, sentence.orders)
    note_unfair(sentences)


def _cut_tiles(sentences: list[Sentence], language: str) -> None:
    capitals = Capitals(language)
    shared: dict[tuple[str, bool], tuple[str, bool]] = {}  # one copy of each word, to save memory
    all_words = []
    for sentence in sentences:
        words = words_of(sentence.text, language)
        if ". " in sentence.text:
            others = (text for _, text in _translations(sentence))
            words = as_one_sentence(words, sentence.text, language, others)
        words = [shared.setdefault(word, word) for word in words]
        capitals.learn(words)
        all_words.append(tuple(words))
        for order in sentence.orders:
            capitals.learn(words_of(" ".join(order), language))
    for sentence, own_words in zip(sentences, all_words, strict=True):
        sentence.tiles = as_played(own_words, capitals, sentence.translations)
        sentence.chunked = chunked_tiles(sentence)
        sentence.orders = tuple(
            as_played(words_of(" ".join(order), language), capitals, {})
            for order in sentence.orders
        )


def _paraphrases(sentences: list[Sentence]) -> dict[Translation, list[Sentence]]:
    """The sentences that share a translation, for each translation that several have."""
    firsts: dict[str, dict[str, Sentence]] = defaultdict(dict)  # most never need a list
    groups: dict[Translation, list[Sentence]] = {}
    for sentence in sentences:
        for language, text in _translations(sentence):
            first = firsts[language].setdefault(text, sentence)
            if first is not sentence:
                groups.setdefault((language, text), [first]).append(sentence)
    return groups


def _keys_used(sentences: list[Sentence]) -> Tiles:
    """Not as a set, which takes five times the memory."""
    tiles = (tile for s in sentences for order in (s.tiles, *s.orders) for tile in order)
    return tuple(set(map(tile_key, tiles)))


def _share_orders(paraphrases: list[Sentence]) -> None:
    by_words: dict[Tiles, list[Sentence]] = defaultdict(list)
    for sentence in paraphrases:
        by_words[tuple(sorted(map(tile_key, sentence.tiles)))].append(sentence)
    for group in by_words.values():
        if len(group) > 1:
            found = sorted({sentence.tiles for sentence in group})[: MAX_ORDERS + 1]
            for sentence in group:
                sentence.orders += tuple(found)


def _translations(sentence: Sentence) -> Iterator[Translation]:
    for language, texts in sentence.translations.items():
        for text in texts:
            yield language, text
