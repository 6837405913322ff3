"""An abbreviation before a name keeps its dot, and the name its capital."""

import pytest

from wordrace.language.analysis import analyse
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import split


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("pl", "Mieszka przy ul. Długiej."),
        ("pl", "To kościół św. Anny."),
        ("fi", "Asun esim. Turussa."),
        ("en", "We met Capt. Hook."),
        ("cs", "Bydlí na tř. Míru."),
        ("nl", "Dat is prof. Jansen."),
        ("ru", "Он живёт на ул. Ленина."),
        ("sv", "Jag bor hos prof. Berg."),
        ("pt", "Falo com o Eng. Silva."),
        ("it", "Ecco il dott. Rossi."),
    ],
)
def test_a_known_abbreviation_does_not_end_the_sentence(language, text):
    assert split(text, language)[-2:] == tuple(text[:-1].split()[-2:])


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "I said no. Tom left."),
        ("ru", "Это мой муж. Его зовут Иван."),
        ("es", "No lavo el auto. Mary lo lavó."),
        ("tr", "Onu bana ver. Ahmet bekliyor."),
        ("sv", "Jag såg det. Erik log."),
        ("nl", "Geef me je hand. Ik help je."),
    ],
)
def test_a_word_that_could_be_an_abbreviation_ends_its_sentence(language, text):
    assert "." not in "".join(split(text, language))


@pytest.mark.parametrize(
    ("language", "text", "translation", "tiles"),
    [
        ("pl", "To inż. Kowalski.", "This is Mr. Kowalski.", "to inż. Kowalski"),
        ("nl", "Dat is mevr. Smit.", "That is Mrs Smit.", "dat is mevr. Smit"),
        ("tr", "Bugün Doç. Ali geldi.", "Ali came today.", "bugün Doç. Ali geldi"),
        ("pl", "Mam kota. Śpi tu.", "I have a cat. It sleeps here.", "mam kota śpi tu"),
    ],
)
def test_a_translation_shows_whether_it_is_one_sentence(language, text, translation, tiles):
    (sentence,) = analyse([Sentence(language, text, (), translations={"en": [translation]})])
    assert " ".join(sentence.tiles) == tiles
