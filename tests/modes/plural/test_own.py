import pytest

from wordrace.modes.plural.own import own_nouns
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
    ("line", "cause"),
    [
        ("der Buch", "das Buch"),
        ("Haus = house", "House"),
        ("Haus, Hand, Maus", "one noun on each line"),
        ("Das Buch ist neu.", "one noun on each line"),
        ("das Kind, ¨-er", "umlaut"),
        ("das", "not a German noun"),
        ("<b>", "not a German noun"),
        ("a" * 81, "80 letters"),
    ],
)
def test_a_line_that_cannot_be_played_is_refused_with_the_cause(line, cause):
    with pytest.raises(Refused, match=cause):
        own_nouns([line])
