#!/bin/sh
# Double-click this on a Mac. It runs on Linux too.
cd "$(dirname "$0")" || exit
PATH="$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin"

start() {
  for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    # Apple's own is too old, and running it starts a download of the developer tools.
    [ "$(uname) $(command -v $python)" = "Darwin /usr/bin/python3" ] && continue
    if $python -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      $python launcher/install_and_start.py "$@"
      return
    fi
  done
  if command -v uv >/dev/null; then
    uv run --no-project --python '>=3.11' launcher/install_and_start.py "$@"
    return
  fi
  echo "Wordrace needs Python 3.11 or later."
  echo "Install it from https://www.python.org/downloads/ and double-click this again."
  return 1
}

start "$@" && exit
printf 'Press Return to close this window. '
read -r _
exit 1
