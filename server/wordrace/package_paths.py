"""Finds the client and the bundled data: inside an installed package, else in the repository."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parents[1]

CLIENT = _ROOT / "client" / "web"
BUNDLED = _ROOT / "data" / "bundled"
