from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from fsrs import Card, Rating, Scheduler
from hypothesis import given
from hypothesis import strategies as st

from wordrace.school.memory import schedule
from wordrace.school.memory.page import streak
from wordrace.store.history import Answer, Sitting

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
FIRST_DAY = NOON.toordinal()
RATINGS = {"right": Rating.Good, "helped": Rating.Hard, "wrong": Rating.Again}


def answer(day, outcome, key=1, daily=False):
    at, helped = (NOON + timedelta(days=day)).timestamp(), outcome == "helped"
    verdict = "right" if helped else outcome
    return Answer(at, key, 0, verdict, int(helped), Sitting("de", daily, None))


def memory(*answers, zone=UTC):
    (only,) = schedule.memories(answers, zone)
    return only


@given(st.lists(st.tuples(st.integers(1, 90), st.sampled_from(list(RATINGS))), max_size=8))
def test_the_schedule_is_what_the_library_makes_of_the_same_reviews(steps):
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, day, answers = Card(card_id=1), 0, []
    for gap, outcome in [*steps, (3, "right")]:
        day += gap
        card, _ = scheduler.review_card(card, RATINGS[outcome], NOON + timedelta(days=day))
        answers.append(answer(day, outcome))

    own = memory(*answers)

    assert (own.due, own.strength.stability) == (card.due.toordinal(), card.stability)


@pytest.mark.parametrize("outcomes", [("wrong", "right", "right"), ("right", "wrong", "right")])
def test_a_day_is_one_review_rated_by_its_worst_answer(outcomes):
    own = memory(*(answer(place / 100, outcome) for place, outcome in enumerate(outcomes)))

    assert own.strength == memory(answer(0, "wrong")).strength
    assert own.due == FIRST_DAY + 1


@pytest.mark.parametrize("outcome", ["wrong", "helped"])
def test_a_miss_comes_back_once_that_day_and_then_on_the_next(outcome):
    assert memory(answer(0, outcome)).due == FIRST_DAY
    assert memory(answer(0, outcome), answer(0.1, "wrong", daily=True)).due == FIRST_DAY + 1


def test_what_was_not_reached_is_no_review_but_waits_to_be_learnt():
    assert memory(answer(0, "right"), answer(1, "not_reached")).due == FIRST_DAY + 2
    assert memory(answer(0, "not_reached")).due == FIRST_DAY


def test_the_day_is_the_learners_own():
    evening_and_night = answer(0.4, "right"), answer(0.48, "right")  # 21:36 and 23:31 in UTC

    assert memory(*evening_and_night).last == FIRST_DAY
    assert memory(*evening_and_night, zone=ZoneInfo("Europe/Berlin")).last == FIRST_DAY + 1


def test_the_latest_misses_come_before_any_backlog():
    answers = [
        answer(0, "not_reached", key=5),
        answer(0, "right", key=3),
        answer(50, "wrong", key=2),
        answer(90, "right", key=4),
        answer(99, "wrong", key=1),
    ]

    due = schedule.most_urgent_first(schedule.memories(answers, UTC), FIRST_DAY + 100)

    assert [own.source.key for own in due] == [1, 2, 3, 4, 5]


def test_three_spaced_successes_master_an_item_and_one_miss_undoes_that():
    spaced = [answer(day, "right") for day in (0, 2, 13)]

    assert not memory(*spaced[:2]).holds_for(schedule.MASTERED_DAYS)
    assert memory(*spaced).holds_for(schedule.MASTERED_DAYS)
    assert not memory(*spaced, answer(14, "helped")).holds_for(schedule.MASTERED_DAYS)


def test_a_streak_lasts_until_a_whole_day_is_missed():
    assert [streak({1, 3, 4}, today) for today in (4, 5, 6)] == [2, 2, 0]
