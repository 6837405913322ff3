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
        ("de", "ich jetzt groß Kinder Wasser Zeit U-Bahn Maria"),
        ("fr", "j'ai l'Italie pourquoi est-ce a-t-il qu'il où asseyez-vous Marie Paris"),
        ("es", "él dónde ayúdame Tomás María"),
        ("it", "dov'è c'è adesso Marco"),
        ("pt", "você não João"),
        ("es", "abrid subid sentaos quitaos conduces dibujas Madrid David Londres Caracas"),
        ("tr", "ışık iyi Ayşe'nin İstanbul"),
    ],
)
def test_only_names_i_and_german_nouns_keep_an_opening_capital(language, first_words):
    for word in first_words.split():
        capital = "İ" if (language, word[0]) == ("tr", "i") else word[0].upper()
        assert split(f"{capital}{word[1:]} x y.", language)[0] == word


@pytest.mark.parametrize(
    ("language", "text", "tiles"),
    [
        ("fr", "Es-tu prêt(e) ou rentré(e)s ?", "es-tu|prêt(e)|ou|rentré(e)s"),
        ("fr", "Il faut (re)lire, cher(s) ami(e)(s).", "il|faut|(re)lire|cher(s)|ami(e)(s)"),
        ("es", "Estoy cansado(-a) o cansado/a.", "estoy|cansado(-a)|o|cansado/a"),
        ("pt", "Estou cansado (a) hoje.", "estou|cansado (a)|hoje"),
        ("es", "El Lic. Pérez vive en la Avda. Colón.", "el|Lic.|Pérez|vive|en|la|Avda.|Colón"),
        ("de", "Das kostet viel inkl. Steuer.", "das|kostet|viel|inkl.|Steuer"),
        ("en", "I met Ravi. He is tall.", "I|met|Ravi|he|is|tall"),
        ("ja", "(casual) 私は学生です(f)", "私は|学生です"),
        ("en", "My aunt (who is old) sings.", "my|aunt|who|is|old|sings"),
        ("nl", "Wij wandelen 's avonds.", "wij|wandelen|'s|avonds"),
        ("nl", "’t Regent op Thomas’ huis.", "’t|regent|op|Thomas’|huis"),
        ("af", "Dit is 'n hond en 'n kat.", "dit|is|'n|hond|en|'n|kat"),
        ("en", "'Tis rock 'n' roll from the '90s.", "'tis|rock|'n'|roll|from|the|'90s"),
        ("en", "She said, 'Get 'em now.'", "she|said|get|'em|now"),
        ("de", "Er sagt ‚gute Nacht‘ zu mir.", "er|sagt|gute|Nacht|zu|mir"),
        ("de", "Wir spielen z. B. Schach.", "wir|spielen|z. B.|Schach"),
        ("de", "Das gilt i. d. R. seit 50 v. Chr.", "das|gilt|i. d. R.|seit|50|v. Chr."),
        ("de", "Hr. Li zahlt ggf. bar.", "Hr.|Li|zahlt|ggf.|bar"),
        ("de", "Hier ist der Ein- und Ausgang.", "hier|ist|der|Ein-|und|Ausgang"),
        ("es", "-Ven -dijo- a casa.", "ven|dijo|a|casa"),
        ("fr", "Prends p. ex. le bus.", "prends|p. ex.|le|bus"),
        ("fr", "Il y en a. Oui.", "il|y|en|a|oui"),
        ("es", "Vivo en EE. UU. desde ayer.", "vivo|en|EE. UU.|desde|ayer"),
        ("ru", "Тут хлеб, сыр и т. д.", "тут|хлеб|сыр|и|т. д."),
        ("ru", "Это я. Привет!", "это|я|привет"),
        ("sv", "Vi har bl.a. mjölk, t.ex. här.", "vi|har|bl.a.|mjölk|t.ex.|här"),
        ("pl", "Lubię np. jabłka.", "lubię|np.|jabłka"),
        ("cs", "To je vlk. Utíkej!", "to|je|vlk|utíkej"),
        ("en", "i am here. you are not.", "i|am|here|you|are|not"),
        ("da", "Vi bor på 3. sal.", "vi|bor|på|3.|sal"),
        ("hu", "Ma 2020. május 5. van.", "ma|2020.|május|5.|van"),
        ("tr", "Bu 2. Dünya Savaşı.", "bu|2.|Dünya|Savaşı"),
        ("de", "Ich bin 12. Mein Hund bellt zum 3. Mal.", "ich|bin|12|mein|Hund|bellt|zum|3.|Mal"),
        ("en", "I am 12. Tom is 9.", "I|am|12|Tom|is|9"),
        ("fr", "Il coûte 1\u202f200 000,50 €.", "il|coûte|1 200 000,50 €"),
        ("nl", "Het kost € 5 per dag.", "het|kost|€ 5|per|dag"),
        ("el", "Ό,τι θες,φάε.", "ό,τι|θες|φάε"),
        ("ml", "ഞാന്\u200d വന്നു അവന്\u200d.", "ഞാന്\u200d|വന്നു|അവന്\u200d"),
        ("fa", "من می\u200cروم\u200f.", "من|می\u200cروم"),
        ("de", "Die Stra\xadßen\u200bbahn fällt auf\u200c.", "die|Straßenbahn|fällt|auf"),
        ("ja", "あねは だいがくの\u3000がくせいです。", "あねは|だいがくの|がくせいです"),
        ("ja", "Watashi wa gakusei desu.", "watashi|wa|gakusei|desu"),
        ("ja", "昨日って間違いがあるよ。", "昨日って|間違いが|あるよ"),
        ("ja", "幽霊って信じますか？", "幽霊って|信じますか"),
        ("ja", "はい、そうです。", "はい|そうです"),
        ("ja", "リンカーンは１８６５年に死んだ。", "リンカーンは|１８６５年に|死んだ"),
        ("ru", "Он в 1990 г. умер.", "он|в|1990|г.|умер"),
        ("sv", "Jag har bl. a. röda.", "jag|har|bl. a.|röda"),
        ("ja", "そんな人はいない。", "そんな|人は|いない"),
        ("zh", "我 是 中国 人。", "我|是|中国|人"),
    ],
)
def test_a_tile_keeps_what_belongs_to_its_word(language, text, tiles):
    found = split(text, language)
    assert found == tuple(tiles.split("|"))
    assert same_words(written_tiles(text, found), found)


@pytest.mark.parametrize(
    "text",
    [
        "Kommt ihr mit? (Plural)",
        "Kommt ihr mit?[ugs.] (zu Freunden)",
        "(Plural) Kommt ihr mit?",
        "Kommt ihr (pl.) mit?",
        "Kommt ihr mit (Plural)?",
    ],
)
def test_a_usage_note_is_on_no_tile(text):
    assert written_tiles(text, split(text, "de")) == ("Kommt", "ihr", "mit?")


def test_stored_tiles_that_include_a_note_are_still_written_out():
    stored = ("kommt", "ihr", "Plural")
    assert written_tiles("Kommt ihr? (Plural)", stored) == ("Kommt", "ihr?", "(Plural)")


@pytest.mark.parametrize("mark", "\xad\u200b\u200c\u200d\u200e\u2060\u2066\ufe0f\ufeff\u034f")
def test_an_invisible_mark_never_makes_another_word(mark):
    assert tile_key(f"{mark}Tu{mark}\u0308r{mark}") == tile_key("Tür")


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


def test_a_run_of_marks_is_not_tried_in_every_way_that_it_could_fit_a_tile():
    text = f"{'%' * 200}_ {'%' * 15}b ist gut."
    assert written_tiles(text, split(text, "de"))[1:] == ("ist", "gut.")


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
        "from wordrace.language import codes, school_filter, tiles\n"
        "tiles.plain_tiles('Kinder sind laut.', codes.normal_code('deu'))\n"
        "school_filter.is_rude_name('Ann'), codes.direction('ar')\n"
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
