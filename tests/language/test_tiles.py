import gzip
import pickle
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.language.tiles import (
    Unsplittable,
    can_split,
    plain_tiles,
    same_words,
    spell,
    split,
    tile_key,
    written_tiles,
)


@pytest.mark.parametrize(
    ("language", "text", "tiles"),
    [
        ("fr", "Tu viens ?", "tu|viens"),
        ("fr", "Tu viens\u00a0?", "tu|viens"),
        ("fr", "Tu viens\u202f?", "tu|viens"),
        ("fr", "Il dit : « Viens ici ! »", "il|dit|viens|ici"),
        ("ru", "Москва — столица России.", "Москва|столица|России"),
        ("es", "¿Vienes? ¡Qué bien!", "vienes|qué|bien"),
        ("en", "Mr. Li's well-known car costs $5.", "Mr.|Li's|well-known|car|costs|$5"),
        ("en", "It fell 3.5, or 50%, by 9 a.m.", "it|fell|3.5|or|50%|by|9|a.m."),
        ("en", "Wait...what?No—yes,please", "wait|what|no|yes|please"),
        ("en", "My parents' dog is -5 today ❤️", "my|parents'|dog|is|-5|today"),
        ("en", "He said 'hello' twice.", "he|said|hello|twice"),
        ("de", "Am 3. Mai kostet es 5 €.", "am|3.|Mai|kostet|es|5 €"),
        ("de", "Die Bu\u0308cher sind da.", "die|Bücher|sind|da"),
        ("ar", "هل أنت بخير، يا توم؟", "هل|أنت|بخير|يا|توم"),
        ("he", "מה שלומך היום?", "מה|שלומך|היום"),
        ("hi", "मैं ठीक हूँ।", "मैं|ठीक|हूँ"),
        ("ja", "私は「東京」に行きました。", "私は|東京に|行きました"),
        ("zh", "我们不知道他的名字。", "我们|不|知道|他|的|名字"),
    ],
)
def test_tiles_are_words_without_the_punctuation_around_them(language, text, tiles):
    assert split(text, language) == plain_tiles(text, language) == tuple(tiles.split("|"))


@pytest.mark.parametrize(
    ("language", "first_words"),
    [
        ("en", "the don't I I'm Tom Tom's Priya London English Monday NASA O'Brien Dr."),
        ("de", "ich jetzt sie groß Kinder Wasser Zeit U-Bahn Maria"),
        ("fr", "j'ai l'Italie pourquoi est-ce a-t-il qu'il où asseyez-vous Marie Paris"),
        ("es", "él dónde ayúdame Tomás María"),
        ("it", "dov'è c'è adesso Marco"),
        ("pt", "você não João"),
        ("tr", "ışık iyi Ayşe'nin İstanbul"),
    ],
)
def test_only_names_i_and_german_nouns_keep_an_opening_capital(language, first_words):
    for word in first_words.split():
        capital = "İ" if (language, word[0]) == ("tr", "i") else word[0].upper()
        assert split(f"{capital}{word[1:]} x y.", language)[0] == word


def test_the_two_tiles_of_no_means_no_are_the_same_word():
    first, _, last = written_tiles("No means no.", split("No means no.", "en"))
    assert (first, last) == ("No", "no.")
    assert tile_key(first) == tile_key(last)


def test_accents_make_another_word_but_apostrophe_shapes_do_not():
    assert tile_key("Mutter") != tile_key("Mütter") == tile_key("Mu\u0308tter")
    assert tile_key("don’t") == tile_key("don't")


def test_same_words_ignores_order_but_counts_repeats():
    assert same_words(("Jetzt", "bin", "ich."), ("ich", "bin", "jetzt"))
    assert not same_words(("to", "to", "be"), ("to", "be", "be"))


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("fr", "Il|dit :|« Viens|ici ! »"),
        ("es", "Hola,|¿vienes|hoy?"),
        ("de", "Er|sagte:|„Komm|her!“"),
        ("ru", "Москва —|столица|России."),
        ("tr", "Işık|çok|iyi."),
        ("ja", "私は|「東京」に|行きました。"),
    ],
)
def test_written_tiles_restore_capitals_and_punctuation(language, written):
    tiles = tuple(written.split("|"))
    text = spell(tiles, language)
    assert written_tiles(text, split(text, language)) == tiles


def test_thai_is_refused_by_name():
    assert not can_split("th")
    with pytest.raises(Unsplittable, match="Thai") as refusal:
        split("ฉันรักคุณ", "th")
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_a_hosts_spaces_mark_the_tiles_in_any_language():
    assert plain_tiles("私 は 学生 です。", "ja") == ("私", "は", "学生", "です")
    assert plain_tiles("ฉัน รัก คุณ", "th") == ("ฉัน", "รัก", "คุณ")


def test_a_hosts_sentences_load_no_heavy_library():
    script = (
        "import sys, wordrace.language.analysis\n"
        "from wordrace.language import codes, school, tiles\n"
        "tiles.plain_tiles('Kinder sind laut.', codes.normal_code('deu'))\n"
        "school.is_rude_name('Ann'), codes.direction('ar')\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "wordrace.language.tiles" in loaded
    assert not loaded & {"wordfreq", "simplemma", "budoux", "rjieba", "language_data.names"}


@given(st.text(), st.sampled_from(["en", "de", "tr", "ja", "zh"]))
def test_any_text_gives_tiles_that_can_be_read(text, language):
    tiles = split(text, language)
    assert all(any(map(str.isalnum, tile)) for tile in tiles)
    assert len(written_tiles(text, tiles)) == len(tiles)


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("ja", "manythings/jpn.txt.gz"),
        ("zh", "manythings/cmn.txt.gz"),
        ("ar", "manythings/ara.txt.gz"),
        ("de", "challenge/eng-deu.deu.gz"),
        ("fr", "challenge/eng-fra.fra.gz"),
        ("he", "challenge/eng-heb.heb.gz"),
        ("ko", "challenge/eng-kor.kor.gz"),
        ("ru", "challenge/eng-rus.rus.gz"),
        ("tr", "challenge/eng-tur.tur.gz"),
    ],
)
def test_real_sentences_lose_nothing_but_punctuation(corpus, language, name):
    lines = gzip.decompress((corpus / "tatoeba" / name).read_bytes()).decode().splitlines()
    for line in lines[:: len(lines) // 500]:
        text = unicodedata.normalize("NFC", line.split("\t")[:2][-1])
        tiles = split(text, language)
        written = written_tiles(text, tiles)
        assert all(any(map(str.isalnum, tile)) for tile in tiles), text
        assert sum(map(str.isalnum, "".join(tiles))) == sum(map(str.isalnum, text)), text
        assert "".join("".join(written).split()) == "".join(text.split())
