from collections import Counter
from pathlib import Path

import pytest

from data.tools import measure_orders
from wordrace.language.word_order import GRAMMARS

pytestmark = pytest.mark.corpus

FOLDER = Path(measure_orders.__file__).with_name("order_labels")
LABELS = {
    "blind": [FOLDER / "development_blind.tsv"],
    "by language": [FOLDER / f"development_{language}.tsv" for language in GRAMMARS],
}


@pytest.mark.parametrize("name", LABELS)
def test_the_rules_meet_their_targets_on_the_development_labels(corpus, name):
    by_language = measure_orders.read_labels(corpus / "tatoeba/manythings", LABELS[name])
    assert by_language.keys() == GRAMMARS.keys()
    tallies = {language: measure_orders.tally(own) for language, own in by_language.items()}
    # Together, since in one language a single order can be more than 1% of the wrong ones.
    together = sum(tallies.values(), Counter())
    assert together["wrong_wins"] <= 0.01 * together["wrong"]
    for language, counts in tallies.items():
        assert counts["refused"] <= 0.06 * counts["sentences"], language
        assert counts["marks"] <= 1.5 * counts["sentences"], language
        assert counts["wrong_wins"] <= 0.03 * counts["derived"], language
