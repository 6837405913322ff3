"""The files in lessons/, each shaped like one that a teacher saved."""

import json
from pathlib import Path

import pytest

from wordrace.formats import read_deck

FOLDER = Path(__file__).parent / "lessons"
EXPECTED = [json.loads(line) for line in (FOLDER / "expected.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["file"])
def test_a_saved_lesson_gives_its_sentences_and_tiles(expected):
    languages = expected["languages"].split(",") if "languages" in expected else None
    deck = read_deck(FOLDER / expected["file"], languages).sentences
    for language, texts in expected["sentences"].items():
        assert sorted(s.text for s in deck if s.language == language) == sorted(texts)
    tiles = {sentence.text: sentence.tiles for sentence in deck}
    for text, wanted in expected.get("tiles", {}).items():
        assert [tile.lower() for tile in tiles[text]] == [tile.lower() for tile in wanted]
    if "tile" in expected:
        assert any(expected["tile"] in sentence.tiles for sentence in deck)
