"""Lists as textbooks print them. Each row gives the usual answer, others, and what must fail."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordrace.modes.interface import LessonLine
from wordrace.modes.vocabulary.glossary import WORD, read_entry
from wordrace.modes.vocabulary.grading import judge
from wordrace.modes.vocabulary.side import read_side

PRINTED = {
    "de": """
        die Lampe, -n # die Lampe; Lampe; eine Lampe # n; die Lampen; der Lampe
        das Buch, ¨-er # das Buch # er
        der Apfel, "- # der Apfel #
        der Lehrer, - # der Lehrer #
        r Hund, -e # der Hund; Hund # die Hund
        der Kaufmann, die Kaufleute # der Kaufmann # die Kaufleute
        gut, besser, am besten # gut # besser; am besten
        der Tisch -e # der Tisch # e
        der Stuhl, Stühle # der Stuhl # Stühle
        das Haus, die Häuser # das Haus # die Häuser
        das Museum, Pl. Museen # das Museum # Museen
        der Hund (-e) # der Hund #
        der Hund, -(e)s, -e # der Hund # s
        die Eltern (Pl.) # die Eltern #
        Hund, der # der Hund # der; die Hund
        Katze (die) # die Katze # das Katze
        (das) Kind # das Kind # der Kind
        Tisch m # Tisch; der Tisch # die Tisch
        Haus (n) # Haus; das Haus # der Haus
        der Lehrer, - / die Lehrerin, -nen # der Lehrer; die Lehrerin # die Lehrer; nen
        der Arzt, die Ärztin # der Arzt; die Ärztin #
        der Schüler/in # der Schüler; die Schülerin # der Schülerin
        Lehrer*in # Lehrer; Lehrerin # in
        der/die Angestellte, -n # der Angestellte; die Angestellte # der; das Angestellte
        der / das Joghurt # der Joghurt; das Joghurt # der; die Joghurt
        sich freuen (auf + Akk.) # sich freuen; sich freuen auf # freuen; auf
        warten auf + Akk. # warten auf # warten
        jdm. helfen # jdm. helfen; helfen; jemandem helfen # jemandem
        jdn./etw. suchen # jdn. suchen; suchen; etwas suchen; etw suchen # etw
        fahren, fährt, fuhr, ist gefahren # fahren # fuhr; ist gefahren
        lesen (liest, hat gelesen) # lesen # liest
        schlafen, schläft # schlafen # schläft
        gehen - ging - gegangen # gehen # ging
        anfangen, beginnen, starten # anfangen; beginnen; starten #
        ein|kaufen # einkaufen # ein; kaufen
        an·rufen*, rief an, hat angerufen # anrufen # rief an
        auf/stehen # aufstehen # auf
        ein-/aussteigen # einsteigen; aussteigen # ein
        gern(e) # gern; gerne #
        Ja, bitte! # Ja, bitte!; ja bitte # ja; bitte
        Das stimmt! # Das stimmt! # stimmt
        ein bisschen # ein bisschen # bisschen
        die Straße # die Straße; DIE STRASSE # die Strasse
        die E-Mail, -s # die E-Mail; die e mail #
        ich denke, dass # ich denke, dass # dass
        Hallo! / Servus! # Hallo!; servus #
    """,
    "fr": """
        vieux (vieille) # vieux; vieille #
        voler (voiture) # voler # voiture
        du pain # du pain; le pain; pain # la pain
        de l'eau # de l'eau; eau # de
        du coup # du coup # coup
        maison nf # maison; la maison; une maison # le maison
        le chien (m.) # le chien; un chien # une chien
        l'école (f) # l'école; l’école; une école; école # un école; la école; l'ecole
        petit(e) # petit; petite # e
        un(e) ami(e) # un ami; une amie # un amie; une ami
        l'ami(e) # l'ami; l'amie #
        italien(ne) # italien; italienne #
        heureux, -euse # heureux; heureuse # euse
        sportif/ive # sportif; sportive # ive
        actif (-ve) # actif; active #
        acteur/-trice # acteur; actrice #
        cher, -ère # cher; chère #
        blanc(he) # blanc; blanche #
        beau, belle # beau; belle #
        le/la prof # le prof; la prof # le
        le cheval, les chevaux # le cheval # les chevaux
        le jeu (-x) # le jeu #
        parler à qn # parler à qn; parler à; parler à quelqu'un # parler
        donner qc à qn # donner qc à qn; donner à #
        (se) laver # laver; se laver # se
        la sœur [sœʁ] # la sœur; la soeur #
        rapide adj. # rapide # adj
        Comment ça va ? # Comment ça va ?; comment ça va # ça va
        il/elle est # il est; elle est # est
        du pain # du pain; le pain; pain # de la pain; la pain
        la viande # la viande; de la viande # du viande
        du tout # du tout # tout
        oui, merci # oui, merci # merci
        aujourd’hui # aujourd'hui #
    """,
    "es": """
        el ordenador / la computadora # el ordenador; la computadora # la ordenador
        el pez / la red # el pez; la red, el pez # el pez / el gato
        el coche/el carro # el coche; el carro #
        el coche (LAm el carro) # el coche; el carro #
        amigo/a # amigo; amiga # a
        el amigo/a # el amigo; la amiga # el amiga
        el/la profesor/a # el profesor; la profesora # la profesor
        el / la estudiante # el estudiante; la estudiante # el
        el/la actor/actriz # el actor; la actriz # la actor
        bueno, -a # bueno; buena # a
        alemán(a) # alemán; alemana #
        trabajador, -ora # trabajador; trabajadora #
        el agua (f.) # el agua; agua; un agua # la agua
        sacar muy buenas/malas notas # sacar muy buenas notas; sacar muy malas notas # malas notas
        tener (ie) # tener # ie
        ser/estar # ser; estar #
        ir (a) # ir; ir a #
        ¿Qué tal? # ¿Qué tal?; qué tal # que tal
        por favor # por favor # favor
        1,5 litros # 1,5 litros # 1
    """,
    "en": """
        I'm fine # I'm fine; I am fine # fine
        to brush one's teeth # to brush one's teeth; brush your teeth # brush
        to run # to run; run # the run
        (to) swim # to swim; swim #
        the computer # the computer; a computer; computer # to computer
        to go, went, gone # to go; go; go went gone # went; gone
        be, was/were, been # be # were
        take/took/taken # take # took
        to begin, start # to begin; to start #
        big, large; huge # big; large; huge # big, small
        child, pl. children # child # children
        mouse (pl. mice) # mouse # mice
        to look after sb./sth. # to look after sb.; look after; look after someone # look
        dog /dɒɡ/ # dog # dɒɡ
        thought [θɔːt] n. # thought #
        colo(u)r # color; colour #
        autumn (AE fall) # autumn; fall #
        lorry (BE) / truck (AE) # lorry; truck # BE
        you (formal) # you # formal
        to be/get married # to be married; get married #
        mobile phone/cell phone # mobile phone; cell phone #
        to listen (to) # to listen; listen to #
        to look forward to + -ing # to look forward to #
        it's hot # it's hot; it is hot # its hot
        I do not know # I do not know; I don't know # I know
        she's got # she's got; she has got # she is got
        I can't # I can't; I cannot # I can
        favourite colours # favourite colours; favorite colors # favourite color
        a lot # a lot # lot
        to # to #
        he/she # he; she #
        at, to # at; to #
        to eat something # to eat something #
        I'm fine, thanks # I'm fine, thanks # thanks
    """,
    "ru": """
        кни́га (ж.) # кни́га; книга #
        чита́ть / прочита́ть # чита́ть; прочитать #
        но́вый, -ая, -ое # но́вый; новый # ая
        ребёнок (мн. дети) # ребёнок; ребенок # дети
    """,
    "ar": """
        كتاب (ج) كتب # كتاب # كتب
        يد # يد; اليد # ال
        كِتَاب ج. كُتُب # كِتَاب; كتاب; الكتاب # كتب
        مُعَلِّم/ة # مُعَلِّم; معلمة # ة
        كَتَبَ – يَكْتُبُ # كَتَبَ; يكتب #
        بيت، منزل # بيت; منزل #
    """,
    "und": """
        der Hund # der Hund; Hund #
    """,
    "ja": """
        学校（がっこう） # 学校; がっこう # かっこう
        犬、いぬ # 犬; いぬ #
    """,
}
ROWS = [
    (language, *(cell.strip() for cell in row.split("#")))
    for language, rows in PRINTED.items()
    for row in rows.strip().splitlines()
]
LISTED = frozenset({"no_article"})


@pytest.mark.parametrize(("language", "printed", "right", "wrong"), ROWS)
def test_a_word_is_read_as_it_is_printed(language, printed, right, wrong):
    side = read_side(printed, language)

    def passes(text):
        return judge(text, side.forms, language, LISTED).right

    assert side.headword == right.split("; ")[0]
    assert [text for text in [printed, *right.split("; ")] if not passes(text)] == []
    assert [text for text in wrong.split("; ") if text and passes(text)] == []


@pytest.mark.parametrize("ending", ["¨-e", "-¨e", "¨e", '"-e', "⸚e", "-\u0308e", "¨-", "ä-e", "–"])
def test_a_plural_mark_is_no_word(ending):
    """Or all the nouns that have it would be synonyms."""
    one, other = (read_side(f"{word}, {ending}", "de") for word in ("der Ball", "der Arzt"))
    assert not {form.core for form in one.forms} & {form.core for form in other.forms}


@pytest.mark.parametrize(
    ("text", "meaning", "word", "example"),
    [
        ("der Hund, -e  Der Hund bellt.", "dog", "der Hund, -e", "Der Hund bellt."),
        ("der Hund", "dog – Der Hund bellt laut.", "der Hund", "Der Hund bellt laut."),
        ("la casa (Mi casa es grande.)", "house", "la casa", "Mi casa es grande."),
        ("la casa La casa es grande.", "house", "la casa", "La casa es grande."),
        ("comer: ¿Comes carne?", "to eat", "comer", "¿Comes carne?"),
        ("laufen, z. B. Ich laufe gern.", "to run", "laufen", "Ich laufe gern."),
        ("denken (An + Akk.)", "to think", "denken (An + Akk.)", ""),
        ("Wie geht es Ihnen heute?", "How are you?", "Wie geht es Ihnen heute?", ""),
    ],
)
def test_an_example_is_no_part_of_the_word_or_of_its_meaning(text, meaning, word, example):
    entry = read_entry(LessonLine(text, {"en": meaning}), "de")
    assert (entry.printed[WORD], entry.example) == (word, example)
    assert entry.meanings["en"] == meaning.partition(" – ")[0]


def test_markup_is_no_part_of_a_word_its_meaning_or_its_example():
    entry = read_entry(LessonLine("el *perro*", {"en": "{the dog}"}, "Mi *perro* come."), "es")
    assert entry.printed == {WORD: "el perro", "en": "the dog"}
    assert entry.example == "Mi perro come."


def test_a_long_run_of_labels_that_ends_in_a_word_is_a_note():
    assert read_side(f"Hund ({'m/f/' * 60}x)", "de").note.endswith("f x")


PIECES = [*"()[]/,;-–+.!?'* \t", "el", "la", "a", "e", "to", "der", "Hund", "f", "pl.", "sb.", "ال"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12), st.sampled_from(list(PRINTED)))
def test_whatever_is_printed_its_usual_answer_passes(pieces, language):
    entry = read_entry(LessonLine("".join(pieces)), language)
    for side in entry.sides.values():
        assert judge(side.headword, side.forms, language, frozenset()).right
