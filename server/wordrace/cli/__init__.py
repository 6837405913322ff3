"""The `wordrace` command."""

import sys

import typer

from wordrace.cli import serve
from wordrace.cli.failures import explained

app = typer.Typer(
    help="A self-hosted, real-time multiplayer language game.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("serve")(serve.serve)


@app.callback()
def _commands() -> None:
    """Keeps `serve` a subcommand."""


def main() -> None:
    with explained():
        sys.exit(app(standalone_mode=False))
