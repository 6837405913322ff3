"""Word guessing: find a hidden word in a few tries, each marked letter by letter."""

from wordrace.modes.interface import Mode, by_text
from wordrace.modes.word.alphabet import KEYBOARDS
from wordrace.modes.word.choosing import choose
from wordrace.modes.word.item import WordItem, warm
from wordrace.modes.word.own_words import read_own
from wordrace.modes.word.puzzle import WordAttempt, WordPuzzle

MODE = Mode(
    name="word",
    languages=tuple(KEYBOARDS),
    needs_deck=False,
    choose=choose,
    warm=warm,
    item=WordItem,
    puzzle=WordPuzzle,
    attempt=WordAttempt,
    read_own=by_text(read_own),
    takes="words",
)
