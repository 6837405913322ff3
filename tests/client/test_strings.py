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
        english, translated = (
            {key: placeholders(message) for key, message in json.loads(read(file)).items()}
            for file in (folder / "en.json", folder / f"{language}.json")
        )
        assert translated == english, folder.relative_to(WEB)


def test_no_error_is_explained_by_quoting_the_servers_english():
    for file in WEB.glob("shell/strings/*.json"):
        assert "{message}" not in read(file), file.name
