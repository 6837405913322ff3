from random import Random

from wordrace.modes.sentence.answer_key import AnswerKey


def by_the_usual_table(order, laid):
    row = [0] * (len(order) + 1)
    for word in laid:
        above = row[:]
        for at, own in enumerate(order, 1):
            row[at] = above[at - 1] + 1 if own == word else max(above[at], row[at - 1])
    return row[-1]


def test_many_orders_in_one_pass_count_as_the_best_of_them_would():
    rng = Random(0)
    for _ in range(300):
        words = rng.choices(range(8), k=rng.randint(2, 14))
        orders = [tuple(rng.sample(words, len(words))) for _ in range(rng.randint(1, 25))]
        laid = rng.choices(range(-1, 8), k=rng.randint(0, 16))
        best = max(by_the_usual_table(order, laid) for order in orders)
        assert AnswerKey(words, orders).words_in_order(laid) == best
