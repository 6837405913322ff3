from random import Random

import pytest

from tests.modes.sentence.board_player import SHAPES, BoardPlayer
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import split, tile_key
from wordrace.modes.interface import Source
from wordrace.modes.sentence import MODE
from wordrace.modes.sentence.checker import grade
from wordrace.protocol.settings import RoomSettings

pytestmark = pytest.mark.corpus


def without_one(words):
    return {(*words[:index], *words[index + 1 :]) for index in range(len(words))}


def bar(puzzle, shape, order):
    layout = puzzle.layouts[shape]
    spots = layout.tidy(order)
    assert max(y for _, y in spots.values()) + layout.frame.board.tile_height <= layout.tray_top
    return grade(layout, puzzle.key, [spots[tile] for tile in range(len(order))]).progress


def test_the_checker_keeps_its_promises_on_every_real_sentence(corpus):
    lines = (corpus / "tatoeba/wright/sentences.tsv").read_text("utf-8").splitlines()[1:]
    texts = [line.split("\t")[2] for line in lines]
    sentences = [Sentence("en", text, split(text, "en")) for text in texts]
    rng = Random(0)
    items = MODE.choose(Source(RoomSettings(), sentences=sentences), len(sentences), rng)
    passed_over = {s.text for s in sentences if s.playable} - {item.answer for item in items}
    assert passed_over == {"No, no, no!"}

    for item in items:
        sentence, puzzle = item.sentence, item.deal(RoomSettings(), rng)
        words = [tile_key(tile) for tile in sentence.tiles]
        for shape in SHAPES:
            player = BoardPlayer(puzzle, shape)
            assert player.check.progress == 0, sentence.text
            assert not player.overlaps(), sentence.text
            order = [tile.id for tile in player.pick(sentence.tiles)]
            assert bar(puzzle, shape, order) == 100, sentence.text

        # Backwards, "No means no" is right and "Love is not love" has one misplaced tile.
        if not sentence.orders and without_one(words).isdisjoint(without_one(words[::-1])):
            shape = rng.choice(SHAPES)
            reversed_row = bar(puzzle, shape, order[::-1])
            old, new = rng.sample(range(len(order)), 2)
            order.insert(new, order.pop(old))
            misplaced = bar(puzzle, shape, order)
            is_answer = [tile_key(puzzle.texts[tile]) for tile in order] == words
            assert misplaced > reversed_row, sentence.text
            assert (misplaced == 100) == is_answer, sentence.text
        for other in sentence.orders:
            order = [tile.id for tile in BoardPlayer(puzzle, "wide").pick(other)]
            assert bar(puzzle, "wide", order) == 100, sentence.text
