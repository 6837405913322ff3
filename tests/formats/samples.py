import csv
import io
import tarfile
import zipfile

import openpyxl

HEADER = ["English", "German"]
PAIRS = [
    ["No, the kitchen is too small.", "Nein, die Küche ist zu klein."],
    ["Our street has five trees.", "Unsere Straße hat fünf Bäume."],
    ['She said "thanks" and left.', 'Sie sagte "danke" und ging.'],
    ["I am at home today.", "Ich bin heute zu Hause."],
]
LESSON = {
    **{("en", english): {"de": [german]} for english, german in PAIRS},
    **{("de", german): {"en": [english]} for english, german in PAIRS},
}


def hints(reading):
    return {(s.language, s.text): s.translations for s in reading.sentences}


def texts(reading, language=None):
    return [s.text for s in reading.sentences if language in (None, s.language)]


def skips(reading):
    return [(skip.line, skip.code) for skip in reading.skipped]


def sheet(rows=(HEADER, *PAIRS), **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def typed(rows, separator="\t"):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def tarred(files):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w:bz2") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return out.getvalue()


def written(write, sentences):
    out = io.StringIO()
    write(iter(sentences), out)
    return out.getvalue()
