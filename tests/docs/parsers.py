"""Puts a command's arguments to its own parser, and stops before it does any work."""

import argparse
import json
import re
import runpy
import sys
import tomllib
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

import typer

from tests.docs.manual import ROOT
from wordrace import cli


class _Parsed(BaseException):
    pass


def check(command, *, whole):
    """Prose may leave arguments out or put NAMES in their place, and is then not `whole`."""
    arguments = command.arguments
    whole &= not any(re.search(r"^[A-Z_]+$|\$|…|\.\.\.", word) for word in arguments)
    match command.program, arguments:
        case ("wordrace", _):
            _parse_with_typer(cli.app, arguments, whole)
        case ("python" | "python3", ["-m", "wordrace", *rest]):
            _parse_with_typer(cli.app, rest, whole)
        case ("python" | "python3", ["-m", module, *rest]) if _is_ours(module):
            _parse_with_script(_source_of(module), rest, whole)
        case ("python" | "python3", [script, *rest]) if "/" in script:
            _parse_with_script(ROOT / script, rest, whole)
        case ("npm", _) if "run" in arguments:
            scripts = json.loads((ROOT / "client/package.json").read_text())["scripts"]
            assert scripts.keys() & arguments, "no such npm script"
        case ("pip" | "pipx" | "uv", _):
            project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
            for extras in re.findall(r"\[([\w,]+)]", " ".join(arguments)):
                assert set(extras.split(",")) <= project["optional-dependencies"].keys()
        case ("pytest", _):
            for path in (word.partition("::")[0] for word in arguments if "/" in word):
                assert (ROOT / path).exists(), "no such test"


def _is_ours(module):
    return module.partition(".")[0] in ("wordrace", "loadtests", "docs")


def _source_of(module):
    spec = find_spec(module)
    assert spec, "no such module"
    return _source_of(f"{module}.__main__") if spec.parent == module else Path(spec.origin)


def _parse_with_typer(app, arguments, whole):
    command, arguments = typer.main.get_command(app), list(arguments)
    if hasattr(command, "commands"):
        if not arguments or arguments[0] in ("--help", "…"):
            return
        assert arguments[0] in command.commands, "no such command"
        command = command.commands[arguments.pop(0)]
    if whole and "--help" not in arguments:
        command.make_context(command.name, arguments)
    else:
        flags = {flag for own in command.params for flag in own.opts + own.secondary_opts}
        assert _flags(arguments) <= {*flags, "--help"}, "no such flag"


def _parse_with_script(path, arguments, whole):
    sources = path.parent.glob("*.py") if path.stem == "__main__" else [path]
    if not any(re.search(r"parse_args\(|import typer", own.read_text()) for own in sources):
        assert not _flags(arguments), "it takes no flags"
        return  # with no parser to stop at, it would run

    def stop_at_argparse(parser, *_):
        if whole and "--help" not in arguments:
            _, unknown = parser.parse_known_args(arguments)
            assert not unknown, "no such flag"
        else:
            assert _flags(arguments) <= _flags(parser.format_help().split()), "no such flag"
        raise _Parsed

    def stop_at_typer(app):
        _parse_with_typer(app, arguments, whole)
        raise _Parsed

    with (
        patch.object(sys, "argv", [str(path), *arguments]),
        patch.object(argparse.ArgumentParser, "parse_args", stop_at_argparse),
        patch.object(typer.Typer, "__call__", stop_at_typer),
        suppress(_Parsed),
    ):
        runpy.run_path(str(path), run_name="__main__")


def _flags(words):
    return {flag[1] for word in words if (flag := re.match(r"\[?(--[\w-]+)", word))}
