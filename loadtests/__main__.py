"""`python -m loadtests`: figures go to standard output, and progress to standard error."""

import json
from pathlib import Path
from typing import Annotated

import rich
import typer
import uvloop

from loadtests import compare as comparing
from loadtests import plot as plotting
from loadtests.harness import Figures, harness, progress
from loadtests.scenarios import SCENARIOS, with_school

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
app = typer.Typer(add_completion=False, no_args_is_help=True)


@app.command()
def run(
    scenario: Annotated[str, typer.Argument(help=", ".join(SCENARIOS))],
    size: Annotated[int | None, typer.Option(min=1, help="Rooms, players or spectators.")] = None,
    seconds: Annotated[float | None, typer.Option(min=1)] = None,
    url: Annotated[str | None, typer.Option(help="A running server of yours.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw the lateness into this file.")] = None,
    school: Annotated[bool | None, typer.Option(help="Heats and homework beside it.")] = None,
    as_json: AsJson = False,
) -> None:
    """Puts one scenario's load on a server that it starts on loopback."""
    if scenario not in SCENARIOS:
        raise typer.BadParameter(f"Choose from {', '.join(SCENARIOS)}.")
    chosen = SCENARIOS[scenario]

    async def play() -> Figures:
        async with harness(url or "wordrace") as running:
            load = chosen.play(running, size or chosen.size, seconds or chosen.seconds)
            has_school = chosen.school if school is None else school
            figures = await (with_school(running, load) if has_school else load)
        if plot:
            plotting.draw(
                running.generator.state.samples, f"{scenario}: {figures['sockets']} sockets", plot
            )
        return figures

    with progress:
        figures = uvloop.run(play())
    _show(figures, as_json)
    if figures.get("school", {}).get("violations"):
        raise typer.Exit(1)


@app.command()
def compare(
    rooms: Annotated[int, typer.Option(min=1, help="Of 30 players and a spectator.")] = 100,
    runs: Annotated[int, typer.Option(min=1)] = 5,
    seconds: Annotated[float, typer.Option(min=1, help="For each server in each run.")] = 20,
    as_json: AsJson = False,
) -> None:
    """Puts the same load on Wordrace and on bare relays, socket.io's and Bun's, in turns."""
    with progress:
        figures = uvloop.run(comparing.compare(rooms, runs, seconds))
    _show(figures if as_json else figures["summary"], as_json)


def _show(figures: Figures, as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
    else:
        rich.print(figures)


app()
