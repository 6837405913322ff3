"""All wording is in the strings files, and each interface language has all of it."""

import json
import re
from typing import get_args

import pytest

from tests.client.sources import WEB, read
from wordrace.protocol.errors import ErrorCode

FOLDERS = sorted(file.parent for file in WEB.rglob("strings/en.json"))
CODE = {module: read(module) for module in WEB.rglob("*.js")}
ENGLISH = {key for folder in FOLDERS for key in json.loads(read(folder / "en.json"))}
OFFERED = re.findall(r'^  (\w\w): "', CODE[WEB / "shell/i18n.js"], re.MULTILINE)
PUPILS_LANGUAGES, TEACHERS_FOLDERS = (
    re.findall(r'"(.+?)"', re.search(rf"{name} = \[([^]]*)", CODE[WEB / "shell/i18n.js"])[1])
    for name in ("PUPILS_LANGUAGES", "TEACHERS_FOLDERS")
)
WORDING = re.compile(
    r"""(?:textContent|title|alt|placeholder|ariaLabel)\ =\ ["`][^\W\d]{2}
      | \b(?:toast|announce|new\ Option)\(["`][^\W\d]{2}
      | \s(?:aria-label|title|alt|placeholder)="[^\W\d]{2}""",
    re.VERBOSE,
)
NOT_WORDING = re.compile(r'<(\w+)[^>]*translate="no".*?</\1>|<[^>]*>|\$\{.*?\}|&\w+;', re.DOTALL)


def placeholders(message):
    """Of plural forms, only "other" counts: the rest may spell their number out."""
    if isinstance(message, str):
        return set(re.findall(r"\{(\w+)\}", message))
    return placeholders(message["other"])


def messages(language):
    files = WEB.rglob(f"strings/{language}.json")
    return {key: message for file in files for key, message in json.loads(read(file)).items()}


def test_every_string_that_the_code_names_exists_in_english():
    named = re.compile(r'(?:\bt\(\s*|data-t(?:-\w+)?=)"([\w.]+)"')
    used = {key for code in CODE.values() for key in named.findall(code)}
    assert len(used) > 100
    assert used - ENGLISH == set()


def test_every_error_code_has_a_string():
    assert {f"error.{code}" for code in get_args(ErrorCode)} - ENGLISH == set()


def test_no_wording_is_written_into_a_module():
    found = []
    for module, code in CODE.items():
        found += [(module.name, match[0]) for match in WORDING.finditer(code)]
        for markup in re.findall(r"template\(\s*`(.*?)`", code, re.DOTALL):
            text = NOT_WORDING.sub(" ", markup)
            found += [(module.name, word) for word in re.findall(r"[^\W\d]{2,}", text)]
    assert found == []


@pytest.mark.parametrize("language", [code for code in OFFERED if code != "en"])
def test_a_language_on_offer_has_every_string_with_the_same_placeholders(language):
    for folder in FOLDERS:
        for_teachers = folder.parent.relative_to(WEB).as_posix() in TEACHERS_FOLDERS
        if for_teachers and language in PUPILS_LANGUAGES:
            assert not (folder / f"{language}.json").exists(), "it would never be loaded"
            continue
        english, translated = (
            {key: placeholders(message) for key, message in json.loads(read(file)).items()}
            for file in (folder / "en.json", folder / f"{language}.json")
        )
        assert translated == english, folder.relative_to(WEB)


def test_ukrainian_plurals_have_four_forms_that_each_show_the_number():
    """Its "one" is also that of 21."""
    plurals = {key: forms for key, forms in messages("uk").items() if isinstance(forms, dict)}
    assert plurals
    for key, forms in plurals.items():
        assert set(forms) == {"one", "few", "many", "other"}, key
        assert all("{count}" in form for form in forms.values()), key


@pytest.mark.parametrize(
    ("language", "fault"),
    [
        ("tr", r"\}”?['\u2019]?[^\W\d]"),  # a suffix would have to agree with the value's vowels
        ("fa", r"[\u064a\u0643\u0660-\u0669]"),  # Arabic's yeh, kaf and digits
        ("uk", r"[\u044b\u044d\u044a\u0451]"),  # letters of Russian alone
    ],
)
def test_a_language_avoids_its_usual_fault(language, fault):
    written = {key: json.dumps(own, ensure_ascii=False) for key, own in messages(language).items()}
    assert [key for key, text in written.items() if re.search(fault, text)] == []


def test_no_error_is_explained_by_quoting_the_servers_english():
    for file in WEB.glob("shell/strings/*.json"):
        assert "{message}" not in read(file), file.name
