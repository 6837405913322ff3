"""The German plural race. docs/teachers/plurals.md has the rules."""

from wordrace.game.mode import Item
from wordrace.language.school_filter import is_rude_name, suits_school
from wordrace.modes.interface import Mode, by_text
from wordrace.modes.plural.choosing import choose_runs
from wordrace.modes.plural.item import NounRun
from wordrace.modes.plural.own_nouns import read_own
from wordrace.modes.plural.puzzle import PluralAttempt, PluralPuzzle


def _warm(item: Item) -> None:
    # A run carries its nouns, so play reads only the school filter's lists.
    suits_school(item.answer, item.language)
    is_rude_name("")


MODE = Mode(
    name="plural",
    languages=("de",),
    needs_deck=False,
    choose=choose_runs,
    warm=_warm,
    item=NounRun,
    puzzle=PluralPuzzle,
    attempt=PluralAttempt,
    read_own=by_text(read_own),
    takes="words",
    per_round=lambda settings: settings.nouns,
)
