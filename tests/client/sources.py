"""The browser client's files."""

from pathlib import Path

WEB = (Path(__file__).parents[2] / "client/web").resolve()


def read(path):
    return path.read_text(encoding="utf-8")
