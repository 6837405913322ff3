"""The decoys that a teacher wrote, and why one of them cannot be dealt."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal

from wordrace.language.sentence import MAX_WORDS, Sentence, Tiles
from wordrace.language.tiles import arranged, keys_of, spell, tile_key
from wordrace.language.words import trim
from wordrace.protocol.checks import MAX_DECOY_LENGTH, MAX_OWN_DECOYS

Fault = Literal["decoy_in_sentence", "decoy_makes_answer"]

MAX_ANSWERS = 100  # that one sentence's decoys are tried against

_BETWEEN = re.compile(r"[;/|、，،；]|(?<!\d),|,(?!\d)")


def read_decoys(cell: str) -> Tiles:
    """From "gehst, geht" or "gehst / geht". There may be more than `within_limits` allows."""
    words = (trim(" ".join(part.split()))[1] for part in _BETWEEN.split(cell))
    return tuple(dict.fromkeys(filter(None, words)))


def within_limits(decoys: Iterable[str]) -> Tiles:
    return tuple(own for own in decoys if len(own) <= MAX_DECOY_LENGTH)[:MAX_OWN_DECOYS]


def faults(sentence: Sentence, answers: Iterable[Tiles] = ()) -> dict[str, Fault]:
    """By decoy. `answers` are the words of other sentences that mean the same."""
    if not sentence.own_decoys:
        return {}
    dealt = sentence.chunked or sentence.tiles
    taken = set(keys_of((*sentence.tiles, *dealt)))
    found: dict[str, Fault] = {}
    fair: list[str] = []
    answers = list(answers)
    for decoy in sentence.own_decoys:
        board = (*dealt, *fair, decoy)
        if tile_key(decoy) in taken or _is_run_of(decoy, sentence):
            found[decoy] = "decoy_in_sentence"
        elif decoy in sentence.unfair_decoys or any(
            _needs(decoy, board, answer, sentence.language) for answer in answers
        ):
            found[decoy] = "decoy_makes_answer"
        else:
            fair.append(decoy)
    return found


def fair_decoys(sentence: Sentence) -> Tiles:
    unfair = faults(sentence)
    return tuple(own for own in sentence.own_decoys if own not in unfair)


def _is_run_of(decoy: str, sentence: Sentence) -> bool:
    """One tile for "al tenis" would spell the sentence as well as its two do."""
    words, language = keys_of(sentence.tiles[:MAX_WORDS]), sentence.language
    runs = (words[start:end] for end in range(len(words) + 1) for start in range(end - 1))
    return any(spell(run, language) == tile_key(decoy) for run in runs)


def _needs(decoy: str, board: Tiles, answer: Tiles, language: str) -> bool:
    line = spell(answer, language)
    if len(board) > MAX_WORDS or decoy.casefold() not in line.casefold():
        return False
    order = arranged(board, line, language, some=True)
    return order is not None and decoy in order


def note_unfair(lesson: Sequence[Sentence]) -> None:
    """Sets each one's `unfair_decoys`, by the sentences that share a translation with it."""
    if not (written := [own for own in lesson if own.own_decoys]):
        return
    alike: dict[tuple[str, str], list[Tiles]] = {
        key: [] for own in written for key in _meanings(own)
    }
    for sentence in lesson:
        for key in alike.keys() & _meanings(sentence):
            if len(alike[key]) < MAX_ANSWERS:
                alike[key] += (sentence.tiles, *sentence.orders)
    for sentence in written:
        answers = islice((own for key in _meanings(sentence) for own in alike[key]), MAX_ANSWERS)
        sentence.unfair_decoys = ()
        found = faults(sentence, answers).items()
        sentence.unfair_decoys = tuple(own for own, why in found if why == "decoy_makes_answer")


def _meanings(sentence: Sentence) -> list[tuple[str, str]]:
    return [(sentence.language, text) for texts in sentence.translations.values() for text in texts]
