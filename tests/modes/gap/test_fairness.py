import pytest

from tests.modes.gap.clozes import cloze
from wordrace.protocol.gap import Blank


@pytest.mark.parametrize(
    ("language", "line", "wrong"),
    [
        ("fr", "Hier, elle est *allée* au cinéma.", "allé aller allés"),
        ("fr", "Je suis *allée* au cinéma.", "allés aller allées"),
        (
            "fr",
            "Hier, elle *est allée* au cinéma.",
            "est_allé est_aller suis_allée es_allée êtes_allée",
        ),
        ("fr", "Vous êtes très *gentil*.", ""),
        ("fr", "C'est *un* élève.", "des"),
        ("fr", "Le tee-shirt est *vert*.", "verte verts vertes"),
        ("fr", "*Mange* ta soupe !", "Manges Mangent Mangeant"),
        ("de", "Ich *gehe* nach Hause.", "gehst geht gehen"),
        ("de", "Sie *geht* nach Hause.", "gehst gegangen"),
        ("de", "Er sagt, dass er Zeit *hat*.", "hast habt haben gehabt"),
        ("fr", "Je *peux* venir.", "peut pouvez pouvons peuvent"),
        ("de", "Du spiel*st* gut.", "e t en"),
        ("de", "Er wird morgen *gefragt*.", "fragt frage"),
        ("de", "Wir gehen in *die* Schule.", "das den dem"),
        ("de", "Ich fahre mit *dem* Bus.", "der die das"),
        ("de", "Ich sehe die *Frau*.", ""),
        ("es", "*Voy* al cine.", "Ir Ido Yendo"),
        ("es", "Yo *voy* al cine.", "vas van va vais"),
        ("es", "Estoy muy *cansado*.", "cansados cansadas cansar"),
        ("es", "La casa es *blanca*.", "blanco blancos blancas"),
        ("en", "She *went* home.", "go gone going"),
        ("en", "If I *were* rich, I would go.", "be been being"),
        ("en", "My family *lives* in Leeds.", "living"),
        ("en", "The team *is* winning.", "am be been"),
        ("en", "The cat is *on* the table.", ""),
        ("it", "Oggi *vado* al mare.", ""),
    ],
)
def test_without_a_translation_only_forms_that_cannot_fit_are_offered(language, line, wrong):
    offered = set(cloze(language, line, meaning="").wrong)
    allowed = {form.replace("_", " ") for form in wrong.split()}
    assert offered <= allowed
    assert len(offered) == min(len(allowed), 3)


def test_a_translation_rules_out_other_persons_but_not_other_ways_to_say_you():
    assert "Vas" in cloze("es", "*Voy* al cine.").wrong
    assert set(cloze("es", "¿*Vas* al cine?").wrong) == {"Voy", "Vamos", "Ido"}


def test_the_teachers_other_answer_is_no_wrong_choice():
    card = cloze("de", "Ich *gehe/geht* heim.")
    assert card.answers == ("gehe", "geht")
    assert card.wrong[:2] == ("gehst", "gehen")


@pytest.mark.parametrize(
    ("language", "line", "meaning", "blank"),
    [
        ("fr", "Elle est *allée* au cinéma.", "x", Blank("aller")),
        ("fr", "Je suis *fatiguée*.", "x", Blank("fatigué", ("feminine",))),
        ("de", "Ich *ging* heim.", "", Blank("gehen", ("past",))),
        ("es", "¿Qué *comes*?", "x", Blank("comer, tú", ("present",))),
        ("es", "Ayer *comimos* (we ate) paella.", "x", Blank("we ate")),
        ("de", "Ich will *schlafen*.", "x", Blank(letters="s_______")),
        ("de", "Ich will *schlafen*.", "", Blank("schlafen")),
        ("de", "Ich trinke *Kaffee*.", "x", Blank(letters="K_____")),
        ("de", "Ich trinke *Kaffee*.", "", Blank(letters="Kaf___")),
        ("de", "Er ist in *der* Schule.", "", Blank(notes=("definite", "dative"))),
        ("de", "Du spiel*st* gut.", "x", Blank(notes=("present",))),
        ("ja", "私は*学校*に行きます。", "x", Blank(letters="学_")),
        ("hi", "मैं *किताब* पढ़ता हूँ।", "x", Blank(letters="कि__")),
    ],
)
def test_the_cue_gives_what_the_sentence_leaves_open(language, line, meaning, blank):
    assert cloze(language, line, meaning=meaning).blanks == (blank,)
