import random

import pytest

from wordrace.language.analysis import analyse
from wordrace.language.school_filter import suits_school
from wordrace.language.sentence import Sentence
from wordrace.language.tiles import tile_key
from wordrace.protocol.checks import MAX_ORDERS

AIRPORT = "I am at the airport now."


def draft(text, language="de", orders=(), **translations):
    return Sentence(
        language,
        text,
        tiles=(),
        orders=tuple((order,) for order in orders),
        translations={code: [hint] for code, hint in translations.items()},
    )


def test_translations_of_one_sentence_in_another_order_both_win():
    first, second, other_words = analyse(
        [
            draft("Ich bin jetzt am Flughafen.", en=AIRPORT),
            draft("Jetzt bin ich am Flughafen.", en=AIRPORT),
            draft("Ich bin nun am Flughafen.", en=AIRPORT),
        ]
    )
    assert first.orders == (second.tiles,)
    assert second.orders == (first.tiles,)
    assert other_words.orders == ()


def test_the_same_words_with_another_meaning_do_not_win():
    deck = analyse(
        [
            draft("Tom liebt Maria.", en="Tom loves Mary."),
            draft("Maria liebt Tom.", en="Mary loves Tom."),
        ]
    )
    assert [sentence.orders for sentence in deck] == [(), ()]


def test_listed_orders_are_kept_once_and_only_if_they_use_the_same_tiles():
    listed = ["Heute regnet es!", "heute regnet es", "Es regnet heute", "Morgen regnet es."]
    [sentence] = analyse([draft("Es regnet heute.", orders=listed)])
    assert sentence.orders == (("heute", "regnet", "es"),)


def test_a_sentence_keeps_a_bounded_number_of_orders():
    words = ["eins", "zwei", "drei", "vier", "fünf", "sechs"]
    shuffler = random.Random(1)
    deck = analyse(draft(" ".join(shuffler.sample(words, 6)), en="Count.") for _ in range(200))
    assert {len(sentence.orders) for sentence in deck} == {MAX_ORDERS}


@pytest.mark.parametrize(
    ("text", "hints", "first"),
    [
        ("Sie sind sehr nett.", {}, "Sie"),
        ("Sie sind sehr nett.", {"en": "You are very kind."}, "Sie"),
        ("Sie mögen dich sehr.", {"en": "They like you a lot."}, "sie"),
        ("Sie wohnen hier.", {"fr": "Ils habitent ici."}, "sie"),
        ("Sie kam gestern.", {}, "sie"),
        ("Ihr seid spät dran.", {"en": "You are late."}, "ihr"),
        ("Ihr neues Auto steht da.", {}, "Ihr"),
        ("Ihr Auto steht da.", {"en": "Her car is there."}, "ihr"),
        ("Ihre Karte, bitte.", {"en": "Your ticket, please."}, "Ihre"),
    ],
)
def test_a_polite_pronoun_keeps_its_capital_unless_shown_to_be_another(text, hints, first):
    assert analyse([draft(text, **hints)])[0].tiles[0] == first


def test_the_decks_own_usage_tells_a_name_from_a_word():
    alone = analyse([draft("Rose is my friend.", "en")])
    in_deck = analyse([draft("Rose is my friend.", "en"), draft("I often see Rose.", "en")])
    assert (alone[0].tiles[0], in_deck[0].tiles[0]) == ("rose", "Rose")


@pytest.mark.parametrize(
    ("text", "difficulty"),
    [
        ("We like this house.", "easy"),
        ("The walruses devour molluscs.", "hard"),
        ("We would like to see this house.", "medium"),
        ("We would like to see this house with you next week.", "hard"),
    ],
)
def test_length_and_rare_words_make_a_sentence_harder(text, difficulty):
    assert analyse([draft(text, "en")])[0].difficulty == difficulty


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Wir gehen nach Hause."),
        ("ar", "أنا أحب هذا البيت."),
        ("ja", "私は毎朝パンを食べます。"),
        ("zh", "我们不知道他的名字。"),
    ],
)
def test_even_a_deck_of_one_sentence_has_decoys(language, text):
    [sentence] = analyse([draft(text, language)])
    assert len(sentence.decoys) == 2
    assert not set(sentence.decoys) & set(sentence.tiles)


@pytest.mark.parametrize(
    ("language", "text", "mistakes"),
    [
        ("de", "Tom ist gestern gekommen.", "hat kommen"),
        ("en", "Tom has an idea.", "have a ideas"),
        ("es", "Tom tiene un perro.", "tener una perros"),
        ("fr", "Tom est arrivé.", "es arriver arrivés"),
        ("it", "Tom ha mangiato.", "ho mangiare"),
        ("pt", "Tom comprou um carro.", "comprar uma carros"),
    ],
)
def test_decoys_are_another_ending_article_or_auxiliary(language, text, mistakes):
    [sentence] = analyse([draft(text, language)])
    assert len(set(sentence.decoys) & set(mistakes.split())) == 2


@pytest.mark.parametrize(
    ("language", "text", "also_right"),
    [
        ("de", "Laufen Sie gern?", "gerne lauft"),
        ("en", "I wish it was.", "were"),
        ("es", "Estás muy cansado.", "está están cansada"),
        ("fr", "Je suis fatigué.", "fatiguée"),
    ],
)
def test_a_form_that_fits_as_well_is_no_decoy(language, text, also_right):
    sentence, _ = analyse([draft(text, language), draft(f"x {also_right}", language)])
    assert not set(sentence.decoys) & set(also_right.split())


def test_a_decks_other_ending_is_a_decoy_unless_it_forms_another_known_answer():
    def decoys(meaning_of_plural):
        singular = draft("Ten student czyta.", "pl", en="This student is reading.")
        return analyse([singular, draft("Ci studenci śpią.", "pl", en=meaning_of_plural)])[0].decoys

    assert "studenci" in decoys("These students are asleep.")
    assert "studenci" not in decoys("This student is reading.")


def test_a_rude_hint_keeps_a_sentence_out_of_school():
    rude, polite = analyse([draft("Geh doch weg!", en="Fuck off!"), draft("Geh bitte weg!")])
    assert (rude.suits_school, polite.suits_school) == (False, True)


def test_a_language_that_cannot_be_split_is_kept_without_tiles():
    [sentence] = analyse([draft("ฉันรักคุณ", "th", orders=["คุณรักฉัน"], en="I love you.")])
    assert (sentence.tiles, sentence.orders, sentence.playable) == ((), (), False)
    assert sentence.translations == {"en": ["I love you."]}


def test_the_order_of_the_input_changes_nothing():
    texts = ["Ich bin jetzt da.", "Jetzt bin ich da.", "Da bin ich jetzt.", "Ich bleibe lieber."]
    drafts = [draft(text, en="I am here.") for text in texts] + [draft("Wir bleiben lange.")]
    assert analyse(drafts) == analyse(reversed(drafts))[::-1]


@pytest.mark.corpus
def test_real_sentences_fill_every_level_and_have_safe_decoys(corpus):
    lines = (corpus / "tatoeba/wright/sentences.tsv").read_text(encoding="utf-8").splitlines()
    deck = analyse(draft(line.split("\t")[2], "en") for line in lines[1::5])
    playable = [sentence for sentence in deck if sentence.playable]
    for level in ("easy", "medium", "hard"):
        assert sum(sentence.difficulty == level for sentence in playable) > len(playable) / 10
    for sentence in playable:
        decoys = set(map(tile_key, sentence.decoys))
        assert len(decoys) in (2, 3)
        assert decoys.isdisjoint(map(tile_key, sentence.tiles))
        assert all(suits_school(decoy, "en") for decoy in decoys)
