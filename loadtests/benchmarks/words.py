"""What word guessing costs: loading each list, checking a guess, and a bot's choice of one."""

import json
import tracemalloc
from random import Random
from statistics import mean
from time import perf_counter

from loadtests.benchmarks.plurals import in_microseconds
from wordrace.modes.word.alphabet import KEYBOARDS
from wordrace.modes.word.item import WordItem
from wordrace.modes.word.lists import LENGTHS, WordList, word_list
from wordrace.protocol.requests import Strength
from wordrace.protocol.settings import RoomSettings

ROUNDS_PER_LIST = 50
STRENGTHS: tuple[Strength, ...] = ("easy", "medium", "hard")
TICK_SECONDS = 0.5


def measure_loading() -> dict[str, float]:
    seconds, kept, peaks = [], [], []
    for language in KEYBOARDS:
        for letters in LENGTHS:
            start = perf_counter()
            word_list(language, letters)
            seconds.append(perf_counter() - start)
            tracemalloc.start()
            words = WordList(language, letters)
            size, peak = tracemalloc.get_traced_memory()
            tracemalloc.stop()
            del words
            kept.append(size)
            peaks.append(peak)
    return {
        "slowest_ms": round(max(seconds) * 1e3, 1),
        "largest_mb": round(max(kept) / 1e6, 2),
        "largest_peak_mb": round(max(peaks) / 1e6, 2),
        "all_lists_mb": round(sum(kept) / 1e6, 2),
    }


class Games:
    """Bots play whole rounds, and every step is timed."""

    def __init__(self, strength: Strength, hard_mode: bool) -> None:
        self.strength = strength
        self.settings = RoomSettings(hard_mode=hard_mode)
        self.rng = Random(1)
        self.choosing: list[float] = []
        self.marking: list[float] = []
        self.checking: list[float] = []
        self.solved_at: list[float] = []

    def play(self, item: WordItem) -> None:
        puzzle = item.deal(self.settings, self.rng)
        attempt = puzzle.begin("wide")
        check, at = puzzle.check(attempt), 0.0
        while check.solved_at is None and not check.exhausted:
            at += TICK_SECONDS
            start = perf_counter()
            guess = puzzle.imitate(attempt, self.strength, at, self.rng)
            if guess is None:
                continue
            chosen = perf_counter()
            puzzle.apply(attempt, guess, at)
            marked = perf_counter()
            check = puzzle.check(attempt)
            self.checking.append(perf_counter() - marked)
            self.marking.append(marked - chosen)
            self.choosing.append(chosen - start)
        if check.solved_at is not None:
            self.solved_at.append(check.solved_at)


def measure_play(strength: Strength, hard_mode: bool) -> dict[str, object]:
    games = Games(strength, hard_mode)
    items = [
        WordItem(answer, language)
        for language in KEYBOARDS
        for letters in LENGTHS
        for answer in games.rng.sample(word_list(language, letters).answers, ROUNDS_PER_LIST)
    ]
    for item in items:
        games.play(item)
    return {
        "strength": strength,
        "hard_mode": hard_mode,
        "solved_share": round(len(games.solved_at) / len(items), 2),
        "mean_tries": round(len(games.marking) / len(items), 1),
        "mean_seconds_to_solve": round(mean(games.solved_at)),
        "guess_us": in_microseconds(games.marking),
        "bar_us": in_microseconds(games.checking),
        "bot_choice_us": in_microseconds(games.choosing),
    }


def main() -> None:
    loading = measure_loading()
    play = [measure_play(strength, hard) for hard in (False, True) for strength in STRENGTHS]
    print(json.dumps({"loading": loading, "play": play}, indent=2))


if __name__ == "__main__":
    main()
