import pytest

from tests.language.word_order.cases import ENGLISH, GERMAN
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import split
from wordrace.language.word_order import completed

CASES = [
    (language, case)
    for language, cases in (("de", GERMAN), ("en", ENGLISH))
    for case in cases.strip().splitlines()
]


@pytest.mark.parametrize(("language", "case"), CASES)
def test_right_orders_win_and_wrong_ones_do_not(language, case):
    text, *verdicts = case.replace(" + ", "|+").replace(" - ", "|-").split("|")
    tiles = split(text, language)
    orders = completed(Sentence(language, text, tiles)).orders
    winning = {" ".join(order).lower() for order in orders}
    for verdict in verdicts:
        order = verdict[1:].lower()
        assert sorted(order.split()) == sorted(map(str.lower, tiles))
        assert (order in winning) == (verdict[0] == "+"), verdict
