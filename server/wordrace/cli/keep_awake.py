"""Keeps a laptop and its screen from sleeping. A closed lid still sends it to sleep."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LOOK_SECONDS = 5.0

log = logging.getLogger(__name__)


@contextmanager
def awake_while(needed: Callable[[], bool]) -> Iterator[None]:
    stopped = threading.Event()
    # A thread of its own, since asking the system blocks, and Windows ties the wish to a thread.
    watcher = threading.Thread(target=_watch, args=(needed, stopped), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopped.set()
        watcher.join()


def _watch(needed: Callable[[], bool], stopped: threading.Event) -> None:
    from wakepy import keep  # not for every command

    while not stopped.wait(LOOK_SECONDS):
        if not needed():
            continue
        with keep.presenting(on_fail="pass") as mode:
            if not mode.active:
                log.warning("This computer cannot be kept awake. Turn off its sleep for a lesson.")
                return
            while needed() and not stopped.wait(LOOK_SECONDS):
                pass
