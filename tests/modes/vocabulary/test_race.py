from random import Random

import pytest

from tests.game.rooms import Game, refused
from wordrace.modes.interface import Lesson, LessonLine, Source
from wordrace.modes.vocabulary import MODE, topic_lists
from wordrace.modes.vocabulary.grading import judge
from wordrace.protocol import requests as ask
from wordrace.protocol.events import Console, Reveal, Round, SeatState
from wordrace.protocol.settings import RoomSettings
from wordrace.protocol.vocabulary import VocabularyGraded

COMPUTER = LessonLine("el ordenador", {"en": "the computer", "uk": "комп'ютер"})
TREE = LessonLine("el árbol", {"en": "the tree", "uk": "дерево"}, "El árbol es alto.")


def english(*pairs):
    return [LessonLine(word, {"en": meaning}) for word, meaning in pairs]


def runs(lines, seed=0, **settings):
    source = Source(
        RoomSettings(language="es", **settings),
        own=[line.text for line in lines],
        own_hints=[line.hints for line in lines],
        own_examples=[line.example for line in lines],
        own_per_round=6,
        lesson=Lesson(lines),
    )
    return MODE.choose(source, len(lines), Random(seed))


class Race:
    def __init__(self, lines, *, language=None, **settings):
        items = runs(lines, **settings)
        self.game = Game(items, mode="vocabulary", language="es", rounds=1, **settings)
        self.host, self.player = self.game.console(), self.game.player("Ana", hint=language)
        self.game.start(self.host)

    @property
    def question(self):
        return self.player.last(Round | VocabularyGraded).question

    def answer(self, text):
        self.game.send(self.player, ask.Answer(1, text, self.question.item))
        return self.player.last(VocabularyGraded)


@pytest.mark.parametrize(
    ("text", "settings", "correct", "slips"),
    [
        ("El Árbol.", {}, True, []),
        ("un árbol", {"articles": "required"}, True, []),
        ("el arbol", {}, False, ["accent"]),
        ("el arbol", {"loose_accents": True}, True, ["accent"]),
        ("árbol", {}, True, ["no_article"]),
        ("árbol", {"articles": "required"}, False, ["no_article"]),
        ("la árbol", {}, False, ["article"]),
        ("la árbol", {"articles": "ignored"}, True, ["article"]),
        ("la arbol", {"loose_accents": True}, False, ["article", "accent"]),
        ("el árbor", {"loose_accents": True}, False, []),
    ],
)
def test_a_slip_is_named_and_the_host_says_if_it_passes(text, settings, correct, slips):
    graded = Race([TREE], **settings).answer(text)
    assert (graded.correct, list(graded.slips), graded.answer) == (correct, slips, "el árbol")


@pytest.mark.parametrize(
    ("lines", "text", "correct"),
    [
        ([("el coche", "the car"), ("el carro", "car, cart")], "el carro", True),
        ([("el libro", "the book"), ("reservar", "to book")], "reservar", False),
        ([("tú", "you (informal)"), ("usted", "you (formal)")], "usted", False),
        ([("el amigo", "friend"), ("la amiga", "friend (f.)")], "la amiga", True),
        ([("la amiga", "friend (f.)"), ("el amigo", "friend (m.)")], "el amigo", False),
    ],
)
def test_another_line_passes_if_it_has_the_same_meaning(lines, text, correct):
    assert Race(english(*lines)).answer(text).correct == correct


def test_a_synonym_holds_only_in_the_language_that_has_it():
    milk = LessonLine("la leche", {"en": "milk", "fa": "شیر"})
    lion = LessonLine("el león", {"en": "lion", "fa": "شیر"})
    assert Race([milk, lion], language="fa").answer("el león").correct
    assert not Race([milk, lion], language="en").answer("el león").correct


def test_a_word_on_two_lines_is_asked_once_with_both_meanings():
    race = Race(english(("el banco", "bank"), ("el banco", "bench")), direction="from")
    assert race.answer("bench").correct
    assert race.question is None


def test_each_pupil_is_asked_in_their_own_language_and_may_change_it():
    race = Race([COMPUTER, *english(("el gato", "the cat"))], language="uk")
    assert (race.question.prompt, race.question.prompt_language) == ("комп'ютер", "uk")
    for language in (None, "", "tr"):
        latecomer = race.game.player(f"Ben {language}", hint=language)
        assert latecomer.last(Round).question.prompt == "the computer"
    race.game.send(latecomer, ask.PickHint("uk"))
    assert latecomer.last(Round).question.prompt == "комп'ютер"
    race.game.disk.write(race.game.actor)
    race.game.crash()
    race.player = race.game.come_back(race.player)
    assert race.question.prompt == "комп'ютер"
    assert race.answer("el ordenador").question.prompt == "the cat"


def test_a_meaning_is_typed_or_chosen_in_the_pupils_own_language():
    race = Race([COMPUTER, TREE], language="uk", direction="from")
    assert (race.question.prompt, race.question.answer_language) == ("el ordenador", "uk")
    assert "ї" in race.question.letters
    assert race.answer("Комп’ютер").correct
    race = Race([COMPUTER, TREE], language="uk", direction="from", answering="choose")
    assert {"комп'ютер", "дерево"} < set(race.question.choices)
    assert race.answer("комп'ютер").correct


@pytest.mark.parametrize("direction", ["into", "from"])
def test_exactly_one_of_four_choices_is_right(direction):
    lines = english(
        ("el coche", "car"), ("el carro", "car / cart"), ("el papa", "pope"), ("el papá", "dad"),
        ("la papa", "potato"), ("el auto / el coche", "automobile"),
    )  # fmt: skip
    settings = {"direction": direction, "answering": "choose", "loose_accents": True}
    for seed in range(10):
        (run,) = runs(lines, seed, **settings)
        puzzle = run.deal(RoomSettings(articles="ignored", **settings), Random(seed))
        for card, choices in zip(puzzle.cards, puzzle.choices, strict=True):
            assert sorted(puzzle.is_right(card, own) for own in choices) == [False] * 3 + [True]


def test_a_word_with_nothing_to_choose_from_is_typed():
    race = Race([LessonLine("el gato", {"pl": "kot"})], answering="choose")
    assert race.question.choices is None


def test_an_accepted_appeal_counts_for_all_who_typed_it_in_any_case():
    race = Race([COMPUTER], kind="class")
    other = race.game.player("Ben")
    race.answer("El computador")
    race.game.send(other, ask.Answer(1, "EL COMPUTADOR.", 0))
    race.game.send(race.host, ask.Next())
    race.game.appeal(race.player)
    (appeal,) = race.host.last(Console).appeals
    assert (appeal.item, appeal.text) == ("el ordenador", "el computador")
    race.game.send(race.host, ask.Rule(appeal.item, appeal.text, accept=True))
    assert [own.last(SeatState).standing.built for own in (race.player, other)] == [1, 1]


def test_the_reveal_has_the_example_and_no_free_text():
    race = Race([COMPUTER, TREE], kind="class")
    race.answer("Ben smells")
    race.answer("La arbol")
    race.game.send(race.host, ask.Next())
    reveal = race.host.last(Reveal)
    assert [own.written for own in reveal.mistakes] == ["la arbol"]
    assert [own["example"] for own in reveal.solution["words"]] == ["", "El árbol es alto."]


def test_a_line_without_a_meaning_is_named():
    line = LessonLine("el gato")
    assert MODE.read_own(line, Source(RoomSettings(language="es"))).problem == "no_translation"
    with refused("unplayable"):
        runs([line])


def test_the_topic_lists_follow_level_and_topic():
    def drawn(**settings):
        source = Source(RoomSettings(mode="vocabulary", **settings))
        return MODE.choose(source, 2, Random(0))

    tags = {
        own
        for run in drawn(language="de", level="A1", topics=["school"])
        for own in run.tags.values()
    }
    assert tags == {("level:A1", "topic:school")}
    for settings in ({"language": "pl"}, {"language": "de", "level": "C2"}):
        with refused("nothing_to_play"):
            drawn(**settings)


def test_every_listed_word_passes_as_it_is_printed():
    entries = topic_lists.glossary_of("es").entries
    assert len(entries) == len(topic_lists.listed_words("es"))
    for entry in entries:
        assert len(entry.sides) == len(topic_lists.LANGUAGES)
        for code, side in entry.sides.items():
            first = entry.printed[code].split(" / ")[0].split(", ")[0].split(" (")[0]
            assert judge(first, side.forms, code or "es", frozenset()) == (True, ())


def test_a_review_asks_only_the_missed_words():
    race = Race([COMPUTER, TREE])
    for text in ("el ordenador", "el arbol", "el árbol"):
        race.answer(text)
    race.game.wait()
    race.game.send(race.host, ask.End())
    race.game.start(race.host, ask.Rematch(review=True))
    assert (race.player.last(Round).total, race.question.prompt) == (1, "the tree")
