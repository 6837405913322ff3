"""The window that a double-click opens. Closing it stops the server in good order, like Ctrl+C."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _INPUT, _CLOSE_EVENT = -10, 2
    _QUICK_EDIT, _EXTENDED_FLAGS = 0x40, 0x80
    _CLOSING_SECONDS = 5  # all that Windows grants

    @contextmanager
    def saving_when_closed() -> Iterator[None]:
        def on_event(event: int) -> bool:
            if event == _CLOSE_EVENT:
                signal.raise_signal(signal.SIGINT)
                time.sleep(_CLOSING_SECONDS)  # the process ends as soon as this returns
            return False

        system = ctypes.WinDLL("kernel32")
        system.GetStdHandle.restype = wintypes.HANDLE
        keyboard, mode = wintypes.HANDLE(system.GetStdHandle(_INPUT)), wintypes.DWORD()
        handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(on_event)
        system.SetConsoleCtrlHandler(handler, True)
        # Or a click in the window would select text, and the next line of the log wait for a key.
        system.GetConsoleMode(keyboard, ctypes.byref(mode))
        system.SetConsoleMode(keyboard, mode.value & ~_QUICK_EDIT | _EXTENDED_FLAGS)
        try:
            yield
        finally:
            system.SetConsoleMode(keyboard, mode)
            system.SetConsoleCtrlHandler(handler, False)

else:

    @contextmanager
    def saving_when_closed() -> Iterator[None]:
        before = signal.getsignal(signal.SIGHUP)
        if before != signal.SIG_IGN:  # as under nohup
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        try:
            yield
        finally:
            signal.signal(signal.SIGHUP, before)
