"""Who goes on to an event's final."""

from wordrace.school.events.finalists import MAX_FINALISTS, select_by
from wordrace.school.standings import Entry, Place, added_up


def table(heats, seconds=None):
    """Each heat maps names to scores. A name is one learner; the first heat was played first."""
    entries = [
        Entry(f"{name} {heat}", heat, name, heat, 0, score, 1, (seconds or {}).get(name, 9), name)
        for heat, scores in reversed(heats.items())
        for name, score in scores.items()
    ]
    return added_up(entries, {own.place: Place(own.place, own.seat) for own in entries})


def going_on(rule, standings):
    queue, size = select_by(rule, standings)
    return queue[:size]


def test_each_heat_sends_as_many_as_the_others_unless_the_best_overall_go():
    two = table({"a": {"Ann": 9, "Ben": 8, "Cem": 7, "Dua": 6}, "b": {"Eli": 2, "Fay": 1}})
    assert going_on("heats", two) == ["Ann a", "Eli b", "Ben a", "Fay b"]
    assert going_on("overall", two) == ["Ann a", "Ben a", "Cem a", "Dua a"]


def test_of_too_many_heats_the_best_winners_go():
    many = table({str(n): {f"First{n}": 100 + n, f"Second{n}": 99 + n} for n in range(12)})
    assert going_on("heats", many) == [f"First{n} {n}" for n in range(11, 11 - MAX_FINALISTS, -1)]


def test_a_tie_goes_to_the_quicker_and_a_second_heat_qualifies_nobody():
    tied = table({"a": {"Ann": 5, "Ben": 5}, "b": {"Ann": 9, "Cem": 0}}, seconds={"Ben": 3})
    assert going_on("overall", tied) == ["Ben a", "Ann a"]
