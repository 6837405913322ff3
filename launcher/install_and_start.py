"""Installs Wordrace into this folder if it is new or has changed, and runs `wordrace start`."""

import hashlib
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".launcher"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = ENVIRONMENT / "installed"  # written last, so an install that was cut off is done again


def fingerprint() -> str:
    """An environment breaks when its folder moves or its Python is replaced."""
    surroundings = f"{ROOT} {sys.base_prefix} {sys.version}".encode()
    return hashlib.sha256(surroundings + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def install() -> None:
    print("Setting Wordrace up. This needs the internet and a minute or two, but only once.")
    sys.stdout.flush()
    try:
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
        options = ["--quiet", "--disable-pip-version-check", "--prefer-binary", "--no-compile"]
        subprocess.run([PYTHON, "-m", "pip", "install", *options, "--editable", ROOT], check=True)
    except OSError as error:
        sys.exit(f"Nothing can be written to {ROOT} ({error.strerror}). Move it to Documents.")
    except subprocess.CalledProcessError:
        sys.exit("Wordrace could not be set up. Check the internet connection, and try again.")
    INSTALLED.write_text(fingerprint(), encoding="ascii")


def main() -> int:
    if not (INSTALLED.exists() and INSTALLED.read_text(encoding="ascii") == fingerprint()):
        install()
    server = subprocess.Popen([PYTHON, "-m", "wordrace", "start", *sys.argv[1:]])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server hears Ctrl+C too, and saves first
    return server.wait()


if __name__ == "__main__":
    sys.exit(main())
