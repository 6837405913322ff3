from random import Random

import pytest

from wordrace.language.commas import order_as_text
from wordrace.language.tiles import plain_tiles
from wordrace.modes.sentence.choosing import own_sentence
from wordrace.modes.sentence.item import SentenceItem
from wordrace.protocol.events import Claim
from wordrace.protocol.settings import RoomSettings

RAIN = "Ich bleibe zu Hause, weil es regnet."
PILOT = "Die Frau, die über uns wohnt, ist Pilotin."


@pytest.mark.parametrize(
    ("text", "other"),
    [
        (RAIN, "Weil es regnet, bleibe ich zu Hause."),
        (RAIN, "Zu Hause bleibe ich, weil es regnet."),
        (RAIN, "Ich bleibe, weil es regnet, zu Hause."),
        (RAIN, "Es ich weil bleibe regnet zu Hause."),
        (PILOT, "Pilotin ist die Frau, die über uns wohnt."),
        (PILOT, "Die Frau ist Pilotin, die über uns wohnt."),
        ("Ich weiß, dass ich heute komme.", "Dass ich heute komme, weiß ich."),
        ("Ich rufe an, dass er kommt, wenn es geht.", "Wenn es geht, rufe ich an, dass er kommt."),
        ("Es regnet. Kommst du heute, Tom?", "Es regnet. Tom, kommst du heute?"),
        ("Wir essen z. B. heute Reis.", "Heute essen wir z. B. Reis."),
        ("Es kostet heute 2,50 Euro.", "Heute kostet es 2,50 Euro."),
    ],
)
def test_commas_go_with_their_clauses(text, other):
    sentence = own_sentence(text, "de")
    spelt = {tile.lower(): tile for tile in sentence.tiles}
    order = tuple(spelt[tile.lower()] for tile in plain_tiles(other, "de"))
    assert order_as_text(sentence, order) == other


def test_a_reveal_and_an_appeal_write_orders_with_their_commas():
    puzzle = SentenceItem(own_sentence(RAIN, "de")).completed().deal(RoomSettings(), Random(0))
    assert "Weil es regnet, bleibe ich zu Hause." in puzzle.solution(None).also_written
    claim = Claim(RAIN, "ich bleibe weil es regnet zu Hause")
    assert puzzle.written(claim) == "Ich bleibe, weil es regnet, zu Hause."
