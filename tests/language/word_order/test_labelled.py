from pathlib import Path

import pytest

from data.tools import measure_orders

pytestmark = pytest.mark.corpus

LABELS = sorted(Path(measure_orders.__file__).with_name("order_labels").glob("development_*.tsv"))


@pytest.mark.parametrize("labels", LABELS, ids=lambda file: file.stem)
def test_the_rules_meet_their_targets_on_the_development_labels(corpus, labels):
    (labelled,) = measure_orders.read_labels(corpus / "tatoeba/manythings", [labels]).values()
    counts = measure_orders.tally(labelled)
    assert counts["refused"] <= 0.06 * counts["sentences"]
    assert counts["marks"] <= 1.5 * counts["sentences"]
    assert counts["wrong_wins"] <= 0.01 * counts["wrong"]
    assert counts["wrong_wins"] <= 0.03 * counts["derived"]
