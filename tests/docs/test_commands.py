"""The manual's commands and examples work. Pages need no markup but a block's language."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from testbed.processes import WORDRACE, Process, environment
from tests import fork_server
from tests.docs import parsers, shell
from tests.docs.manual import PAGES, SHELLS, every_page
from tests.servers import missing
from wordrace.store.backups import back_up

PROGRAMS = re.compile(r"(\w+=\S+ )*(wordrace|python3?|npm|pip|pytest) ")
LESSON = PAGES["deck-formats"].blocks("csv")[0]
WITH_LOCAL_LINES = [
    name for name, page in PAGES.items() if any(map(shell.stays_local, shell.lines(page)))
]
PYTHON_EXAMPLES = {
    f"{name}-{number}": example
    for name, page in PAGES.items()
    for number, example in enumerate(page.blocks("python"), 1)
}


def parse(line, *, whole):
    try:
        for command in shell.commands(line):
            parsers.check(command, whole=whole)
    except (Exception, SystemExit) as error:
        raise AssertionError(f"{line}: {error!r}") from error


@every_page
def test_commands_are_understood_by_their_own_parsers(page):
    script = "".join(page.blocks(*SHELLS))
    assert subprocess.run(["bash", "-n"], input=script, encoding="utf-8").returncode == 0
    for line in shell.lines(page):
        parse(line, whole=True)
    for span in filter(PROGRAMS.match, page.spans):
        parse(span, whole=False)


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("wordrace serve --wan", False),
        ("wordrace serve --port many", True),
        ("wordrace import lesson.csv", True),
        ("cd app && WORDRACE_LAN=1 .venv/bin/wordrace host", True),
        ("python -m loadtests.benchmarks.absent", False),
        ("python -m loadtests.evidence.kills --sead 1", True),
        ("python -m loadtests.evidence.kills --sead N", False),
        ("python -m wordrace.protocol.schema --compact", True),
        ("npm run --prefix client build", True),
        ("pip install '.[everything]'", True),
    ],
)
def test_a_wrong_command_is_caught(line, whole):
    with pytest.raises(AssertionError):
        parse(line, whole=whole)


@pytest.mark.parametrize(
    "line",
    [
        "pip install .",
        "wordrace download en de",
        "wordrace backup /var/backups/monday.sqlite3",
        "wordrace export starter > ~/starter.tsv",
        "WORDRACE_DATABASE=postgresql://db/wordrace wordrace serve",
        "curl https://example.org/healthz",
        "curl example.org",
        "wordrace decks && pytest",
    ],
)
def test_a_line_that_reaches_further_is_not_run(line):
    assert not shell.stays_local(line)


@pytest.mark.parametrize("name", WITH_LOCAL_LINES)
def test_local_shell_examples_run_in_order(name, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables = environment(tmp_path / "wordrace.sqlite3")
    prelude = f"""set -o pipefail
        wordrace() {{ {shlex.join(WORDRACE)} "$@"; }}
        curl() {{ command curl --fail --noproxy '*' "$@"; }}
    """
    for line in filter(shell.stays_local, shell.lines(PAGES[name])):
        first = shell.commands(line)[0]
        match first.program, first.arguments:
            case ("wordrace", ["serve", *flags]):
                serve_briefly(flags, variables | first.variables)
                continue
            case ("wordrace", ["import", *rest]):
                for file in filter(re.compile(r"[\w-]+\.(csv|tsv|txt)").fullmatch, rest):
                    Path(file).write_text(LESSON, encoding="utf-8")
            case ("wordrace", ["backup", *_]) if not Path("wordrace.sqlite3").exists():
                back_up(server.database, tmp_path / "wordrace.sqlite3")  # something to copy
            case ("curl", _) if not shutil.which("curl"):
                missing("curl", "apt install curl")
        if shlex.split(line.partition(" > ")[0], comments=True) == ["wordrace", *first.arguments]:
            ran = fork_server.run([*WORDRACE, *first.arguments], variables)  # needs no shell
            assert ran.returncode == 0, f"{line}\n{ran.stderr}"
            for file in shlex.split(line.partition(" > ")[2], comments=True):
                Path(file).write_text(ran.stdout, encoding="utf-8")
        else:
            run(["bash", "-c", prelude + shell.LOCAL_SERVER.sub(server.url, line)], env=variables)


def serve_briefly(flags, variables):
    """On loopback and a free port, whatever the example asks for."""
    command = [*WORDRACE, "serve", *(flag for flag in flags if flag != "--lan")]
    process = Process(command, Path("server.log"), variables | {"WORDRACE_LAN": "false"})
    process.popen = fork_server.popen
    process.start()
    process.stop()


@pytest.mark.parametrize("example", PYTHON_EXAMPLES.values(), ids=PYTHON_EXAMPLES)
def test_python_examples_run(example, server, tmp_path):
    script = shell.LOCAL_SERVER.sub(server.url, example)
    assert run([sys.executable, "-W", "error", "-c", script], cwd=tmp_path)


def run(command, **options):
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)
    assert ran.returncode == 0, f"{command[-1]}\n{ran.stderr}"
    return ran.stdout
