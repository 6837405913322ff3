from random import Random

import pytest

from wordrace.language.sentence import Sentence
from wordrace.modes.interface import Source
from wordrace.modes.word import MODE
from wordrace.modes.word.lists import word_list
from wordrace.modes.word.own_words import read_own
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Guess
from wordrace.protocol.settings import RoomSettings


def chosen(count=20, *, own=(), sentences=None, seen=(), seed=1, **settings):
    return MODE.choose(Source(RoomSettings(**settings), own, sentences, seen), count, Random(seed))


def answers(*arguments, **options):
    return [item.answer for item in chosen(*arguments, **options)]


def lesson(language, *texts):
    return [Sentence(language, text, tuple(text.split())) for text in texts]


def first_guess(item, word):
    puzzle = item.deal(RoomSettings(), Random(1))
    return puzzle.apply(puzzle.begin("wide"), Guess(1, word), 1)


def test_bundled_words_follow_the_seed_language_and_length():
    words = answers(language="de", letters=7)
    assert words == answers(language="de", letters=7) != answers(language="de", letters=7, seed=2)
    assert len(set(words)) == 20
    assert set(words) <= set(word_list("de", 7).answers)


def test_words_already_seen_do_not_come_again():
    assert set(answers(seen=answers())).isdisjoint(answers())


def test_the_difficulties_share_out_the_answers_from_common_to_rare():
    ranked = word_list("en", 5).answers
    thirds = [answers(1000, difficulty=level) for level in ("easy", "medium", "hard")]
    in_order = [word for third in thirds for word in sorted(third, key=ranked.index)]
    assert in_order == list(ranked)


def test_the_hosts_words_come_in_order_unfiltered_at_their_own_length():
    own = ["Hogwarts", "shit", "apple"]
    items = chosen(own=own, letters=6, school_filter=True)
    assert [item.answer for item in items] == own
    assert [first_guess(item, item.answer).marks for item in items] == [
        ["correct"] * letters for letters in (8, 4, 5)
    ]


def test_the_hosts_words_are_valid_guesses_in_every_round():
    (item,) = chosen(1, own=["apple", "Zorbl"])
    assert first_guess(item, "zorbl").word == "zorbl"
    with pytest.raises(Refused):
        first_guess(chosen(own=["apple"])[0], "zorbl")


def test_a_pasted_list_is_tidied():
    own = ["\ufeffGro\u0308ße\r", " Apfel, ", "", "„Katze“", "apfel"]
    assert answers(own=own, language="de") == ["Größe", "Apfel", "Katze", "apfel"]


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("cat", "not 3"),
        ("crocodile", "not 9"),
        ("ice tea", "one word"),
        ("don't", "one word"),
        ("r2d2", "letters"),
        ("слово", "keyboard"),
    ],
)
def test_an_unplayable_word_is_named_with_the_cause(word, cause):
    with pytest.raises(Refused, match=cause) as refused:
        chosen(1, own=["apple", word])
    assert (refused.value.code, refused.value.detail) == ("unplayable", word)


def test_a_language_without_lists_is_refused():
    with pytest.raises(Refused, match="not in “it”"):
        chosen(language="it")


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        (
            "en",
            "Maria can't bring every apple to every party",
            {"bring", "every", "apple", "party"},
        ),
        ("de", "Yusuf sieht die Größe der Katze", {"sieht", "Größe", "Katze"}),
        ("fr", "ma sœur va à l’école", {"sœur", "école"}),
        ("es", "yo no sé", set()),
    ],
)
def test_a_lesson_feeds_its_words_of_the_set_length_without_names(language, text, words):
    sentences = lesson(language, text) + lesson("it", "buona notte amico")
    assert sorted(answers(sentences=sentences, language=language)) == sorted(words)


def test_a_lessons_rare_word_is_a_valid_guess():
    for item in chosen(sentences=lesson("en", "we zorbl an apple")):
        assert first_guess(item, "zorbl").row == 0


def test_the_school_filter_applies_to_a_lessons_words():
    sentences = lesson("en", "the bitch has a puppy")
    assert answers(sentences=sentences, school_filter=True) == ["puppy"]
    assert len(answers(sentences=sentences, school_filter=False)) == 2


def test_warming_loads_the_list_that_play_reads():
    (item,) = chosen(own=["cœur"], language="fr")
    word_list.cache_clear()
    MODE.warm(item)
    first_guess(item, "table")
    assert word_list.cache_info().misses == word_list.cache_info().hits == 1


@pytest.mark.parametrize(
    ("language", "line", "word"),
    [
        ("de", "die Katze\tthe cat", "Katze"),
        ("de", "Kat\u00adze\u200b", "Katze"),
        ("de", "die Katze, -n", "Katze"),
        ("de", "das Haus, die Häuser", "Haus"),
        ("en", "to swim - schwimmen", "swim"),
        ("es", "el gato = the cat", "gato"),
        ("fr", "l’école (f)", "école"),
    ],
)
def test_a_row_of_a_word_list_gives_its_word(language, line, word):
    assert read_own(line, language).text == word
    assert answers(own=[line], language=language) == [word]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("Der Hund bellt.", "not_one_word"),
        ("Apfel, Birne", "not_one_word"),
        ("das Ei\tthe egg", "word_length"),
    ],
)
def test_the_preview_is_told_why_a_line_cannot_be_played(line, problem):
    assert read_own(line, "de").problem == problem


def test_a_lessons_nouns_count_without_a_sentence_and_its_surnames_do_not():
    rows = lesson("de", "die Katze", "der Tisch", "Herr Bauer ist da")
    assert sorted(answers(sentences=rows, language="de")) == ["Katze", "Tisch"]
