"""Installs the dependencies into this folder, unless they are there, and runs `wordrace start`.

Wordrace itself runs from where it lies. An editable install would note that place in a file which
breaks when the folder moves, and which Python on Windows misreads if the path has an umlaut.
"""

import os
import signal
import sqlite3
import subprocess
import sys
import tomllib
import venv
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".launcher" / "python"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = ENVIRONMENT / "installed"  # written last, so an install that was cut off is done again
LOCK = ROOT / ".launcher" / "lock"  # an empty database, since SQLite can lock on every system
WAIT_SECONDS = 3600  # for an install in another window


def set_up() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = ascii([sys.base_prefix, sys.version, project["dependencies"]])
    if _is_installed(wanted):
        return
    print("Setting Wordrace up. This needs the internet and a minute or two, but only once.")
    sys.stdout.flush()
    LOCK.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(LOCK, timeout=WAIT_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not _is_installed(wanted):
            _install(project["dependencies"])
            INSTALLED.write_text(wanted, encoding="ascii")


def _is_installed(wanted: str) -> bool:
    return INSTALLED.exists() and INSTALLED.read_text(encoding="ascii") == wanted


def _install(dependencies: list[str]) -> None:
    uv = os.environ.get("UV")  # which `uv run` sets. The Python that it found may have no pip.
    venv.create(ENVIRONMENT, clear=True, with_pip=not uv, symlinks=sys.platform != "win32")
    if uv:
        # Its links into its cache fail in a folder that OneDrive keeps.
        command = [uv, "pip", "install", "--python", str(PYTHON), "--link-mode=copy"]
    else:
        options = ["--disable-pip-version-check", "--prefer-binary", "--no-compile"]
        command = [str(PYTHON), "-m", "pip", "install", *options]
    subprocess.run([*command, "--quiet", *dependencies], check=True)


def main() -> int:
    if os.pathsep in str(ROOT):  # the Finder shows a colon as a slash
        sys.exit(f"Python cannot run from {ROOT}. Rename the folder to letters and digits.")
    try:
        set_up()
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Nothing can be written to {ROOT} ({error}). Move it to Documents.")
    except subprocess.CalledProcessError:
        sys.exit("Wordrace could not be set up. Check the internet connection, and try again.")
    except KeyboardInterrupt:
        return 0
    command = [str(PYTHON), "-P", "-m", "wordrace", "start", *sys.argv[1:]]
    server = subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT / "server")})
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server hears Ctrl+C too, and saves first
    return server.wait()


if __name__ == "__main__":
    sys.exit(main())
