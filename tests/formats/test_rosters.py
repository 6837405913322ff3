import io

import pytest
from openpyxl import Workbook

from wordrace.formats import Unreadable, Upload
from wordrace.formats.rosters.reader import read_roster
from wordrace.formats.rosters.roster import MAX_PUPILS

NAMES = ["Anna Müller", "Ben O'Neil", "Cem Yıldız"]
FORMS = {
    "a name a line": "{given} {family}",
    "surname first": "{family}, {given}",
    "quoted": '"{family}, {given}"',
    "numbered": "{n}. {given} {family}",
    "a birthday in brackets": "{given} {family} (0{n}.03.2012)",
    "no heading": "{n}\t{given}\t{family}\t0{n}.03.2012\tf",
    "a town beside it": "{given} {family};Town{family}",
    "a number before it": "{n},{given} {family},2012-03-0{n}",
    "German": "Klasse 7b\n\nNr.;Name;Vorname;Geburtsdatum\n|{n};{family};{given};0{n}.03.2012",
    "parents too": "Vorname;Nachname;Vorname;Nachname\n|{given};{family};Eva;Braun",
    "Untis": "name\tlongName\tforeName\n|Abc{n}\t{family}\t{given}",
    "English": "Students\nStudent Last Name,Student First Name,Parent name\n|{family},{given},E",
    "one column": "Name\n|{family}, {given}",
    "both in a heading": "Nom Prénom;Né(e) le\n|{family} {given};0{n}/03/2012",
    "Spanish": 'Alumno/a,DNI\n|"{family}, {given}",1234{n}X',
    "Arabic": "الاسم الأول,اسم العائلة\n|{given},{family}",
    "a title apart": "Goethe School\n\n|{given} {family}",
    "a title unlike the names": "Goethe School,\n,\n|{family}, {given}",
    "a title right above": "Values\n|{family}, {given}",
    "a title without a number": "Goethe School\n|{n}. {given} {family}",
    "a school year": "Goethe 2026/27\n|{given} {family}",
    "a title and no heading": "Class 7b\n|{given} {family}",
}


def written(form):
    head, _, row = form.rpartition("|")
    split = (name.split() for name in NAMES)
    rows = (row.format(n=n, given=own[0], family=own[1]) for n, own in enumerate(split, 1))
    return head + "\n".join(rows)


def read(text, **choices):
    return read_roster(Upload("class.csv", text.encode()), **choices)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("ending", ["", "\n\nTotal: 3\n"])
def test_only_the_names_are_read(form, ending):
    assert read(written(FORMS[form]) + ending).names == NAMES


def test_a_workbook_is_read_like_its_csv():
    book, file = Workbook(), io.BytesIO()
    for row in [["Class list"], [], ["No.", "Surname", "Forename"], [1, "Müller", "Anna"], [2]]:
        book.active.append(row)
    book.create_sheet().append(["Exported by the office"])
    book.save(file)
    assert read_roster(Upload("7b.xlsx", file.getvalue())).names == ["Anna Müller"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "DUPONT Marie\nLE GALL Jean-Luc\nAJ Smith",
            ["Marie DUPONT", "Jean-Luc LE GALL", "AJ Smith"],
        ),
        ("Apellido 1;Apellido 2;Nombre\nGarcía;Ruiz;José Luis", ["José Luis García Ruiz"]),
        ("Page Smith\nAnna\nPage, Ben", ["Page Smith", "Anna", "Ben Page"]),
        ("Surname;Forename;Born\nPage;Ben;2012", ["Ben Page"]),
        ("Anna\tasthma\nBen\tnuts", ["Anna", "Ben"]),
        ("Anna, Ben, Cem", ["Anna", "Ben", "Cem"]),
        ("Last name,First name\n王,伟", ["王伟"]),
    ],
)
def test_names_are_put_as_people_say_them(text, names):
    assert read(text).names == names


@pytest.mark.parametrize("text", ["Müller;Anna\nvon Berg;Ben", "Müller Anna\nvon Berg Ben"])
def test_an_order_that_the_list_leaves_open_can_be_told(text):
    assert read(text).order_is_open
    assert read(text, family_first=True).names == ["Anna Müller", "Ben von Berg"]
    assert not read("Müller, Anna").order_is_open


def test_of_two_columns_without_a_heading_the_sorted_one_holds_surnames():
    text = "Arndt;Zoë\nvon Berg;Ben\nKaya;Cem\nÖztürk;Ada\nRoth;Max\nWolf;Eva"
    assert (read(text).names[0], read(text).family_first) == ("Zoë Arndt", True)
    assert read(text, family_first=False).names[0] == "Arndt Zoë"


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("Anna\nBen\n\nanna", "same_name", 4),
        ("Anna\nBen 01.03.2012", "not_a_name", 2),
        ("Anna\nben@school.example\nCem", "not_a_name", 2),
        ("Name;Born\nAnna;2012\n;2011\nBen;2012", "no_name", 3),
        ("Name,Born\nMüller, Anna,2012", "extra_cells", 2),
        ("Anna\n" + "x" * 81, "long_name", 2),
        ("\n".join(f"A{chr(0x4E00 + n)}" for n in range(400)), "too_many_pupils", MAX_PUPILS + 1),
        ("Anna;Müller;Bonn\nBen;Roth;Köln", "unclear_columns", None),
        ("Name\n", "no_names", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_roster_names_its_line(text, code, line):
    with pytest.raises(Unreadable) as refusal:
        read(text)
    assert (refusal.value.code, refusal.value.values.get("line")) == (code, line)
