"""The program in a bundle. With no arguments, as on a double-click, it is `wordrace start`."""

import os
import runpy
import sys
from contextlib import suppress

from wordrace.cli import main
from wordrace.decks.jobs.processes import COMMAND

# The bundle's own libraries would break the browser that it opens. A worker finds them anew.
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

# A bundle has no Python to run a deck's worker with, so the server runs this program in its place.
if sys.argv[1 : len(COMMAND)] == COMMAND[1:]:
    runpy.run_module(COMMAND[-1], run_name="__main__")
elif sys.argv[1:]:
    main()
else:
    sys.argv.append("start")
    try:
        main()
    except SystemExit as ending:
        if isinstance(ending.code, str):  # the window would close before it could be read
            with suppress(EOFError):
                input(f"{ending.code}\nPress Enter to close this window. ")
            sys.exit(1)
        raise
