"""The `wordrace` command."""

import sys

import typer

from wordrace.cli import backups, copy_to, decks, importing, keys, serve, start
from wordrace.cli.errors import explained

app = typer.Typer(
    help="A self-hosted, real-time multiplayer language game.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("start")(start.start)
app.command("serve")(serve.serve)
app.command("import")(importing.import_files)
app.command("download")(importing.download)
app.command("export")(decks.export)
app.command("decks")(decks.list_decks)
app.command("keys")(keys.keys)
app.command("backup")(backups.backup)
app.command("restore")(backups.restore)
app.command("copy-to")(copy_to.copy_to)


def main() -> None:
    with explained():
        sys.exit(app(standalone_mode=False))
