from random import Random

import pytest

from wordrace.language.sentence import Sentence
from wordrace.modes.interface import Source
from wordrace.modes.plural import MODE
from wordrace.modes.plural.determiners import Mention
from wordrace.modes.plural.lesson_nouns import noun_behind
from wordrace.protocol.events import Claim
from wordrace.protocol.settings import RoomSettings


def choose(count=5, *, own=(), sentences=None, seen=(), seed=1, **settings):
    return MODE.choose(Source(RoomSettings(**settings), own, sentences, seen), count, Random(seed))


def nouns_of(runs):
    return [noun for run in runs for noun in run.cards]


def test_a_match_has_runs_of_the_set_length_and_repeats_no_noun():
    runs = choose(20, nouns=8)
    assert [len(run.cards) for run in runs] == [8] * 20
    assert len(set(nouns_of(runs))) == 160
    assert runs == choose(20, nouns=8) != choose(20, nouns=8, seed=2)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("pattern", ["e", "er", "en", "s", "none"])
def test_any_pattern_can_be_drilled_at_any_level(pattern, level):
    nouns = nouns_of(choose(pattern=pattern, difficulty=level))
    assert len(nouns) >= 20
    assert {(noun.pattern, noun.grade) for noun in nouns} == {(pattern, level)}


@pytest.mark.parametrize("length", [1, 6])
def test_nouns_that_were_seen_do_not_come_again(length):
    first = choose(nouns=length)
    second = choose(nouns=length, seen={run.answer for run in first})
    assert len(second) == 5
    assert not set(nouns_of(first)) & set(nouns_of(second))


def test_the_hosts_nouns_come_one_a_round_in_order_repeats_too():
    runs = choose(own=["Haus", "Buch", "das Haus", "Auto"], pattern="s")
    assert [run.answer for run in runs] == [
        "das Haus, die Häuser",
        "das Buch, die Bücher",
        "das Haus, die Häuser",
        "das Auto, die Autos",
    ]


def test_a_review_keeps_only_the_missed_nouns():
    [run] = choose(1)
    assert run.for_review({run.cards[2].label}).cards == (run.cards[2],)


def test_a_run_takes_over_the_forms_that_were_accepted_for_its_nouns():
    [run] = choose(own=["Lampe"])
    assert run.asked == ("die Lampe",)
    assert run.accepting([Claim("das Buch", "Buchs")]) is run
    ruled = run.accepting([Claim("die Lampe", "Lampes"), Claim("die Lampe", "Lampen")])
    assert ruled.cards[0].plurals == ("Lampen", "Lampes")


def test_a_lesson_gives_its_nouns_but_no_names_pronouns_or_mass_nouns():
    lesson = [
        Sentence("de", "Kinder spielen vor den Häusern.", ("Kinder", "spielen")),
        Sentence("de", "Fragen Sie Anna in Boston! Reisen ist schön.", ("fragen", "Sie")),
        Sentence("de", "Ich trinke Milch im Haus.", ("ich", "trinke")),
        Sentence("en", "I need a Ball.", (), translations={"de": ["Ich brauche ein Lineal."]}),
    ]
    labels = sorted(noun.label for noun in nouns_of(choose(sentences=lesson)))
    assert labels == ["das Haus", "das Kind", "das Lineal"]


def test_a_lesson_without_nouns_gives_no_rounds():
    assert choose(sentences=[Sentence("de", "Wir gehen jetzt.", ("wir", "gehen", "jetzt"))]) == []


@pytest.mark.parametrize(
    ("word", "singular"),
    [
        ("Buches", "Buch"),
        ("Äpfeln", "Apfel"),
        ("Studenten", "Student"),
        ("Ärztinnen", "Ärztin"),
        ("Namen", "Name"),
        ("Zelte", "Zelt"),
        ("Museen", "Museum"),
        ("Bussen", "Bus"),
    ],
)
def test_an_inflected_form_leads_to_its_noun(word, singular):
    assert noun_behind(Mention(word)).singular == singular


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Die Band spielt.", "die Band"),
        ("Ich lese den zweiten Band.", "der Band"),
        ("Sie trägt ein rotes Band.", "das Band"),
        ("Der Leiter ist nett.", "der Leiter"),
        ("Das ist unser neuer Leiter.", "der Leiter"),
        ("Die Leiter sind nett.", "der Leiter"),
        ("Ich stehe auf der Leiter.", "die Leiter"),
        ("Wir wohnen an der See.", "die See"),
        ("Er sitzt am Steuer.", "das Steuer"),
        ("Ich gebe der Katze eine Zwiebel.", "die Katze, die Zwiebel"),
        ("Das ist Herr Müller.", ""),
        ("Frau Dr. Koch und Familie Rose kommen.", ""),
        ("Ich besuche Anna Fischer.", ""),
        ("Ich heiße Rose.", ""),
        ("Rose kommt morgen.", ""),
        ("Dort steht Müllers Auto.", "das Auto"),
        ("Der Müller kennt zwei Fischer.", "der Fischer, der Müller"),
        ("Ich schenke der Frau Blumen.", "die Blume, die Frau"),
        ("Sie ist Ärztin.", "die Ärztin"),
        ("die Katze", "die Katze"),
        ("der Tisch, -e", "der Tisch"),
        ("Hund", "der Hund"),
    ],
)
def test_a_lesson_gives_the_noun_that_its_sentence_means(text, labels):
    opening = text.split()[0]
    tiles = (opening if opening in ("Frau", "Rose", "Hund") else opening.lower(),)
    nouns = nouns_of(choose(sentences=[Sentence("de", text, tiles)]))
    assert ", ".join(sorted(noun.label for noun in nouns)) == labels


def test_a_lists_other_column_is_the_hint_unless_it_tells_the_plural():
    hints = [{"fr": "pomme", "en": "apple"}, {}, {"fr": "chien"}, {"en": "hotels"}]
    own = ["der Apfel", " ", "der Hund", "das Hotel"]
    runs = MODE.choose(Source(RoomSettings(hint="en"), own, own_hints=hints), 3, Random(0))
    assert [noun.hint for noun in nouns_of(runs)] == ["apple", "chien", ""]
