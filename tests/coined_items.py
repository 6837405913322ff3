"""Items made of coined words, so that a leak can be searched for, and moves at any item."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from random import Random

from wordrace.game.mode import Item
from wordrace.game.round import Round
from wordrace.modes.gap.puzzle import GapAttempt, GapPuzzle
from wordrace.modes.interface import Source
from wordrace.modes.plural.item import NounRun
from wordrace.modes.plural.noun import Noun
from wordrace.modes.plural.puzzle import PluralAttempt, PluralPuzzle
from wordrace.modes.registry import MODES
from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.modes.sentence.puzzle import SentencePuzzle
from wordrace.modes.vocabulary.card import WordCard
from wordrace.modes.vocabulary.item import WordRun
from wordrace.modes.vocabulary.puzzle import VocabularyAttempt, VocabularyPuzzle
from wordrace.modes.word.item import WordItem
from wordrace.modes.word.puzzle import WordAttempt, WordPuzzle
from wordrace.protocol.requests import Answer, Drag, Guess, Move
from wordrace.protocol.settings import RoomSettings

ITEMS_A_MODE = 12
_COINED = re.compile(rb"zq[a-z]+")


def coined_words(text: bytes) -> set[bytes]:
    return set(_COINED.findall(text.lower()))


@cache
def coined_items() -> dict[str, Sequence[Item]]:
    """By mode. No two items share a word."""
    words = ("zq" + "".join(end) for end in product("bdfgklmnprt", "aeiou", "bdfgklmpt"))
    sentences = [" ".join(islice(words, 4 + number % 3)) for number in range(ITEMS_A_MODE)]
    own = Source(RoomSettings(language="de"), own=sentences)
    return {
        "sentence": MODES["sentence"].choose(own, ITEMS_A_MODE, Random(0)),
        "plural": [_noun_run(words) for _ in range(ITEMS_A_MODE)],
        "word": [WordItem(next(words), "de", tuple(islice(words, 6))) for _ in range(ITEMS_A_MODE)],
        "vocabulary": [_word_run(words) for _ in range(ITEMS_A_MODE)],
        "gap": [_cloze_run(words) for _ in range(ITEMS_A_MODE)],
    }


def _cloze_run(words: Iterator[str]) -> Item:
    lines = [f"Ich sehe *{word}*." for word in islice(words, 2)]
    hints = [{"en": "I see it."}] * 2
    source = Source(RoomSettings(language="de"), lines, own_hints=hints, own_per_round=2)
    return MODES["gap"].choose(source, 1, Random(0))[0]


def _word_run(words: Iterator[str]) -> WordRun:
    cards = (
        WordCard("de", f"das {word.title()}", {"en": "a thing"}, "en", wrong={"en": ("das Ding",)})
        for word in islice(words, 2)
    )
    return WordRun(tuple(cards))


def _noun_run(words: Iterator[str]) -> NounRun:
    singulars = [word.title() for word in islice(words, 2)]
    return NounRun(tuple(Noun(singular, "das", (f"{singular}e",)) for singular in singulars))


def moves(round_: Round, number: int, player: str, *, right: bool) -> list[Move]:
    """Moves that finish the player's run, or one mistake. The same sentence has the same one."""
    match round_.puzzle, round_.runs[player].attempt:
        case SentencePuzzle() as puzzle, SentenceAttempt() as attempt:
            first, second, *rest = puzzle.key.orders[0]
            order = [first, second, *rest] if right else [second, first, *rest]
            return list(lay_out(puzzle, attempt, order, number))
        case PluralPuzzle() as puzzle, PluralAttempt() as attempt:
            nouns = [puzzle.cards[place] for place in attempt.queue]
            forms = [noun.plural if right else f"{noun.singular}s" for noun in nouns]
            forms = forms if right else forms[:1]
            return [Answer(number, form, item) for item, form in enumerate(forms, attempt.item)]
        case VocabularyPuzzle() as puzzle, VocabularyAttempt() as attempt:
            texts = [puzzle.cards[place].headword for place in attempt.queue]
            texts = texts if right else ["das Ding"]
            return [Answer(number, text, item) for item, text in enumerate(texts, attempt.item)]
        case GapPuzzle() as puzzle, GapAttempt() as attempt:
            texts = [puzzle.cards[place].answers[0] for place in attempt.queue]
            texts = texts if right else ["nichts"]
            return [Answer(number, text, item) for item, text in enumerate(texts, attempt.item)]
        case WordPuzzle() as puzzle, WordAttempt() as attempt:
            words = [puzzle.cells] if right else puzzle.also_valid[len(attempt.rows) :]
            return [Guess(number, word) for word in words[:1]]
    raise NotImplementedError(f"No moves are written for the mode {round_.item.mode}.")


def lay_out(
    puzzle: SentencePuzzle, attempt: SentenceAttempt, order: Sequence[int], number: int
) -> Iterator[Drag]:
    view = puzzle.view(attempt, readable=True)
    unused = list(view.tiles)
    x = y = view.gap
    for word in order:
        tile = next(tile for tile in unused if puzzle.key.words[tile.id] == word)
        unused.remove(tile)
        if x + tile.width > view.board.width:
            x, y = view.gap, y + view.row_pitch
        yield Drag(number, tile.id, [(x, y)], held=False)
        x += tile.width + view.gap
