"""Reads the manual's shell lines, and decides which of them a test may run."""

import re
import shlex
from dataclasses import dataclass
from itertools import groupby, takewhile

from tests.docs.manual import SHELLS

LOCAL_SERVER = re.compile(r"(?:http://)?(?:127\.0\.0\.1|localhost):8000\b")
_OFFLINE_VERBS = {"serve", "import", "export", "decks", "backup", "restore"}
_FILTERS = {"grep", "head", "wc"}
_OPERATORS = {"&&", "||", "|", ";", "&", "(", ")"}
_REDIRECTS = {">", ">>", "<"}


@dataclass(frozen=True)
class Command:
    variables: dict[str, str]
    program: str
    arguments: list[str]


def lines(page):
    """Of its shell blocks, with continued lines joined and without here-documents."""
    script = "".join(page.blocks(*SHELLS)).replace("\\\n", " ")
    script = re.sub(r"<<'?(\w+)'?\n.*?^\1$", "", script, flags=re.M | re.S)
    return [line for line in script.splitlines() if _words(line)]


def commands(line):
    """The simple commands in a list or a pipeline."""
    parts = groupby(_words(line), _OPERATORS.__contains__)
    return [_command(list(words)) for is_operator, words in parts if not is_operator]


def stays_local(line):
    """It needs only the test's server and scratch folder, and touches nothing else."""
    words = _words(LOCAL_SERVER.sub("SERVER", line))
    elsewhere = r"://|\$|`|\.\.|(^|[=@])[/~]|^[A-Z_]+(\.\.\.)?$|/[A-Z]{2,}\b|^(&|sudo)$|Bearer"
    if any(re.search(elsewhere, word) and word != "SERVER" for word in words):
        return False
    return all(map(_is_harmless, commands(LOCAL_SERVER.sub("SERVER", line))))


def _is_harmless(command):
    first = next(iter(command.arguments), "")
    if command.program == "wordrace":
        return first in _OFFLINE_VERBS
    if command.program == "curl":
        return any(word.startswith("SERVER") for word in command.arguments)
    return command.program in _FILTERS


def _words(line):
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    return list(lexer)


def _command(words):
    words = list(takewhile(lambda word: word not in _REDIRECTS, words))
    if words[:1] in (["export"], ["sudo"]):
        del words[: 3 if words[1:2] == ["-u"] else 1]
    assignments = list(takewhile(re.compile(r"\w+=").match, words))
    program, *arguments = words[len(assignments) :] or [""]
    variables = dict(word.split("=", 1) for word in assignments)
    return Command(variables, program.rpartition("/")[2], arguments)
