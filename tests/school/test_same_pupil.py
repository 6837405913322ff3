import pytest

from wordrace.school.same_pupil import Sitting, joined_places


def sitting(seat):
    """From NAME:KEY, or from a name alone. A key in capitals is a member's."""
    name, _, key = seat.partition(":")
    return Sitting(key or name, key or None, name, key.isupper())


@pytest.mark.parametrize(
    ("lessons", "joined"),
    [
        pytest.param("anna,ben | anna:a,ben:b", {"a": "anna", "b": "ben"}, id="an upgrade"),
        pytest.param("anna:a | anna", {"anna": "a"}, id="a program without a key"),
        pytest.param("anna | ana:a | anna:a", {"a": "anna"}, id="a misspelling"),
        pytest.param("anna | anna:A", {"anna": "A"}, id="a member keeps the row"),
        pytest.param(
            "anna:a,ben:b,cem:c | anna:d,ben:e | cem:f,anna:d",
            {"d": "a", "e": "b", "f": "c"},
            id="a new address, with one pupil absent",
        ),
        pytest.param(
            "anna:a,ben:b | anna:c,ben:d | anna:a,ben:b | anna:e,ben:f",
            {"c": "a", "d": "b", "e": "a", "f": "b"},
            id="an address that comes back",
        ),
        pytest.param("anna:a | anna:b", {}, id="namesakes who never met"),
        pytest.param("anna:a,ben:b | anna:c,ben:b", {}, id="a namesake in a class with its keys"),
        pytest.param(
            "anna:a,anna 2:b,cem:c | anna:d,anna 2:e,cem:f", {"f": "c"}, id="namesakes who met"
        ),
        pytest.param("anna,anna 2 | anna:a", {}, id="namesakes before an upgrade"),
        pytest.param("team 1,team 2 | team 2:a", {"a": "team 2"}, id="numbers in names"),
        pytest.param("anna,ben:b | anna:b", {}, id="a classmate's name"),
        pytest.param(":a,:b | :c,:d", {}, id="nicknames"),
        pytest.param("anna:A,ben:B | anna:C,ben:D", {}, id="members"),
    ],
)
def test_who_is_known_again(lessons, joined):
    matches = [[*map(sitting, lesson.split(","))] for lesson in lessons.split(" | ")]
    assert joined_places(matches) == joined
