import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.modes.plural.dictionary import common_nouns
from wordrace.modes.plural.own_nouns import own_nouns, read_own
from wordrace.protocol.errors import Refused


@pytest.mark.parametrize(
    "line",
    [
        "Buch",
        "buch",
        " Das  BUCH\r",
        "\ufeff1. das Buch",
        "- Buch",
        "Buch, das",
        "Buch (das)",
        "das Buch, die Bücher",
        "Buch = Bücher",
        "Buch, die Bu\u0308cher",
        "das Buch\tBücher",
        "das Buch - die Bücher",
        "das Buch – Bücher",
        "Buch -> Bücher",
        "das Buch (Pl. Bücher)",
        "das Buch, ¨-er",
        'das Buch, "-er',
        "das Buch, -¨er",
        "das Buch, ¨er",
        "das Buch, ⸚er",
        "das Buch,-ü,er",
        "das Buch, ü-er",
        "das Buch\t-ü\ter",
        "das Buch, -(e)s, ¨-er",
        "das Buch, -s/-es, Bücher",
        "das Buch, des Buches, die Bücher",
        "Buch, Buches, Bücher",
        "s Buch, ¨-er",
        "Buch (n)",
        "Buch, n., ¨-er",
        "das\tBuch\t¨-er",
        "das Buch die Bücher",
        "das Bu\u00adch, die Bü\u200bcher",
    ],
)
def test_a_noun_is_read_however_a_teacher_writes_it(line):
    [noun] = own_nouns([line, " "])
    assert (noun.label, noun.plurals) == ("das Buch", ("Bücher",))


@pytest.mark.parametrize(
    ("line", "label", "plurals"),
    [
        ("der Band", "der Band", ("Bände",)),
        ("Band = Bände", "der Band", ("Bände",)),
        ("die See", "die See", ("Seen",)),
        ("die Lampe, -n", "die Lampe", ("Lampen",)),
        ("der Lehrer, -", "der Lehrer", ("Lehrer",)),
        ("die Bank, Bänke", "die Bank", ("Bänke", "Banken")),
        ("t-shirt", "das T-Shirt", ("T-Shirts",)),
        ("der Beamte, die Beamten", "der Beamte", ("Beamten",)),
        ("der Wuschelmann, Wuschelleute", "der Wuschelmann", ("Wuschelleute",)),
        ("Schlumpfel = Schlumpfel / Schlumpfeln", "Schlumpfel", ("Schlumpfel", "Schlumpfeln")),
    ],
)
def test_the_hosts_gender_and_plural_come_first(line, label, plurals):
    [noun] = own_nouns([line])
    assert (noun.label, noun.plurals) == (label, plurals)


def test_all_unknown_nouns_are_named_at_once():
    with pytest.raises(Refused, match="Blorbel, Zwurg") as refusal:
        own_nouns(["Blorbel", "Buch", "der Zwurg"])
    assert (refusal.value.code, refusal.value.detail) == ("unknown_item", "Blorbel, Zwurg")


@pytest.mark.parametrize(
    ("line", "plural"),
    [
        ("die Tasche, -en", "Taschen"),
        ("die Tasche, - n", "Taschen"),
        ("die Tasche (-n)", "Taschen"),
        ("das Museum, -en", "Museen"),
        ("das Museum, -s, -seen", "Museen"),
        ("die Firma, -en", "Firmen"),
        ("das Haus, -es, ¨-er", "Häuser"),
        ("das Haus, -äu, er", "Häuser"),
        ("der Baum, -ä, e", "Bäume"),
        ("das Dorf, -ö, er", "Dörfer"),
        ("der Apfel, -Ä", "Äpfel"),
        ("die Mutter, ¨", "Mütter"),
        ("der Saal, -ä, e", "Säle"),
        ("der Lehrer, -s, –", "Lehrer"),
        ("der Student, -en, -en", "Studenten"),
        ("der Bus, -ses, -se", "Busse"),
        ("die Freundin, -nen", "Freundinnen"),
        ("das Rathaus, -häuser", "Rathäuser"),
        ("das Wort, -e", "Worte"),
        ("die Bank, ¨-e", "Bänke"),
        ("der Balkon, -s/-e", "Balkons"),
        ("das Konto, -s, -ten", "Konten"),
        ("der/das Joghurt, -s", "Joghurts"),
        ("das Gummibärchenmuseum, -en", "Gummibärchenmuseen"),
        ("der Beamte, -n", "Beamten"),
        ("die Blorbe, -en", "Blorben"),
    ],
)
def test_a_short_form_stands_for_the_plural_that_it_fits(line, plural):
    assert own_nouns([line])[0].plural == plural


def test_every_common_noun_is_read_with_the_short_form_of_its_plural():
    for noun in common_nouns():
        shown = noun.explained()
        if shown.pattern:
            ending = {"none": "", "en": "n"}.get(shown.pattern, shown.pattern)
            line = f"{noun.label}, {'¨' * shown.umlaut}-{ending}\tthing"
            assert read_own(line, "de").text == f"{noun.label}, die {noun.plural}"


@pytest.mark.parametrize(
    ("line", "text", "hint"),
    [
        ("der Apfel\tapple", "der Apfel, die Äpfel", "apple"),
        ("der Apfel\tApple", "der Apfel, die Äpfel", "Apple"),
        ("apple\tder Apfel, -Ä", "der Apfel, die Äpfel", "apple"),
        ("der Hund - the dog", "der Hund, die Hunde", "the dog"),
        ("der Hund, -e — dog, hound", "der Hund, die Hunde", "dog, hound"),
        ("der Hund, le chien", "der Hund, die Hunde", "le chien"),
        ("der Hund (собака)", "der Hund, die Hunde", "собака"),
        ("das Hotel\tHotel", "das Hotel, die Hotels", "Hotel"),
        ("der Student = student", "der Student, die Studenten", "student"),
        ("der Lehrer, -\tteacher", "der Lehrer, die Lehrer", "teacher"),
        ("der Lehrer, die Lehrerin", "der Lehrer, die Lehrer", ""),
        ("der Arzt, ¨-e / die Ärztin, -nen\tdoctor", "der Arzt, die Ärzte", "doctor"),
        ("der Kollege, die Kollegin, die Kolleginnen", "der Kollege, die Kollegen", ""),
        ("die Lehrerin, der Lehrer", "die Lehrerin, die Lehrerinnen", ""),
        ("der Schüler/-in", "der Schüler, die Schüler", ""),
        ("Schüler*in", "der Schüler, die Schüler", ""),
        ("der Baum, -ä, e\tDie Bäume sind grün.\ttree", "der Baum, die Bäume", "tree"),
        ("der Hund\ten hund", "der Hund, die Hunde", "en hund"),
        ("der Apfel\tapple, Äpfel", "der Apfel, die Äpfel", ""),
        ("der Apfel\tIch kaufe Äpfel.", "der Apfel, die Äpfel", ""),
    ],
)
def test_a_translation_is_a_hint_and_a_feminine_is_no_plural(line, text, hint):
    read = read_own(line, "de")
    assert (read.text, read.hint, read.problem, read.doubt) == (text, hint, "", "")
    assert own_nouns([line])[0].plurals == own_nouns([text.partition(",")[0]])[0].plurals


@pytest.mark.parametrize(
    ("line", "problem", "detail"),
    [
        ("der Buch", "other_article", "das Buch"),
        ("der Buch, ¨-er", "other_article", "das Buch"),
        ("der Baum, -e", "other_plural", "die Bäume"),
        ("das Haus, -es", "other_plural", "die Häuser"),
        ("das Kind, ¨-er", "other_plural", "die Kinder"),
        ("der Mann, -en", "other_plural", "die Männer"),
        ("Haus = Hauser", "other_plural", "die Häuser"),
        ("der Zwurg\tgnome", "unknown_noun", "Zwurg"),
        ("das Zwurgum, -en", "unknown_noun", "Zwurgum"),
        ("die Eltern (Pl.)", "no_plural", "Eltern"),
        ("die Milch, nur Sg.\tmilk", "no_plural", "Milch"),
    ],
)
def test_a_plural_that_is_in_doubt_is_shown_to_the_host(line, problem, detail):
    read = read_own(line, "de")
    assert (read.problem, read.detail) == (problem, detail)
    with pytest.raises(Refused):
        own_nouns([line])


@pytest.mark.parametrize("line", ["der Kaktus, die Kakti", "der Zwurg, -e"])
def test_a_plural_that_the_dictionary_lacks_is_played_and_pointed_out(line):
    read = read_own(line, "de")
    assert (read.problem, read.doubt) == ("", "own_plural")


@pytest.mark.parametrize(
    "line",
    [
        "Haus, Hand, Maus",
        "der Hund, die Katze",
        "Das Buch ist neu.",
        "der Hund bellt laut",
        "Hunde, die bellen, beißen nicht.",
        "Mutter, komm bitte her!",
        "das",
        "<b>",
        "a" * 81,
    ],
)
def test_a_line_that_is_not_one_noun_is_refused(line):
    assert read_own(line, "de").problem == "not_a_noun"
    with pytest.raises(Refused, match="one on each line"):
        own_nouns([line])


PIECES = st.sampled_from([*'-–¨"ä,/\t ()=.en', "der ", "die ", "Haus", "Zwurg", "Pl.", "in", "er"])


@given(st.lists(PIECES, max_size=10).map("".join))
def test_any_line_is_read_or_given_a_cause_and_no_plural_is_made_up_for_a_known_noun(rest):
    assert read_own(rest, "de").text == rest or own_nouns([rest])
    read = read_own(f"das Haus, {rest}", "de")
    assert read.problem or read.doubt or read.text == "das Haus, die Häuser"
