import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.protocol import wire
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import MAX_PATH_POINTS

NUMBERS = st.floats(allow_nan=False, allow_infinity=False) | st.integers(-9999, 9999)


def path_of(path, *, held, whole):
    frame = f'{{"path": {path}, "type": "drag", "round": 1, "tile": 0, "held": {json.dumps(held)}}}'
    return wire.decode_path(wire.skim_drag(frame), whole=whole).path


@given(
    st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1),
    st.booleans(),
    st.sampled_from([None, 0, 2]),
)
def test_a_path_gives_its_last_point_or_all_however_it_is_spaced(points, held, indent):
    path = json.dumps(points, indent=indent)
    assert path_of(path, held=held, whole=True) == points
    assert path_of(path, held=held, whole=False) == points[-1:]


@pytest.mark.parametrize("held", [True, False])
@pytest.mark.parametrize(
    "path",
    [
        *["[]", "[[]]", "[1, 2]", "7", "null", '"[[1, 2]]"', '{"to": [1, 2]}', "[[[1, 2]]]"],
        *["[[1, 2], 3]", "[[1, 2, 3]]", '[["1", 2]]', "[[1e999, 2]]", "[[NaN, 2]]"],
        pytest.param("[" * 5000 + "]" * 5000, id="deep"),
        pytest.param(f"[{','.join(['[0,0]'] * (MAX_PATH_POINTS + 1))}]", id="long"),
    ],
)
def test_a_path_that_leads_to_no_point_is_refused(path, held):
    with pytest.raises(Refused, match="not understood"):
        path_of(path, held=held, whole=False)
