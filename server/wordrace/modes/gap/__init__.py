"""The gap race: fill in what a sentence lacks. docs/teachers/gaps.md has the rules."""

from wordrace.game.mode import Item
from wordrace.language.codes import direction
from wordrace.language.school_filter import is_rude_name, suits_school
from wordrace.modes.gap.choosing import choose_runs, read_own
from wordrace.modes.gap.item import ClozeRun
from wordrace.modes.gap.puzzle import GapAttempt, GapPuzzle
from wordrace.modes.interface import Mode


def _warm(item: Item) -> None:
    # A run carries its words' forms, so play reads no table of them.
    direction(item.language)
    suits_school(item.answer, item.language)
    is_rude_name("")


MODE = Mode(
    name="gap",
    languages=None,
    needs_deck=True,
    choose=choose_runs,
    warm=_warm,
    item=ClozeRun,
    puzzle=GapPuzzle,
    attempt=GapAttempt,
    read_own=read_own,
    per_round=lambda settings: settings.questions,
)
