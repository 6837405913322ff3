"""A picture of tick lateness, by percentile."""

from pathlib import Path

from matplotlib.figure import Figure

from loadtests.samples import MOST_LATENESS_MS, Samples

SHARES = [1 - 10 ** (-step / 30) for step in range(1, 91)]  # up to 99.9%


def draw(samples: Samples, title: str, file: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    series = {
        "Players' ticks": samples.players,
        "Spectators' ticks": samples.spectators,
        "Round trips": samples.round_trips,
    }
    for label, seconds in series.items():
        if ordered := sorted(seconds):
            late = [1000 * ordered[int(share * len(ordered))] for share in SHARES]
            axes.plot([1 / (1 - share) for share in SHARES], late, label=label)
    axes.axhline(MOST_LATENESS_MS, color="grey", linestyle=":", label="Target at p99")
    axes.set(title=title, xscale="log", ylabel="Milliseconds")
    axes.set_xticks([2, 10, 100, 1000], ["p50", "p90", "p99", "p99.9"])
    axes.legend()
    figure.savefig(file, dpi=120)
