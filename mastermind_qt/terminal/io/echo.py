"""Switching a terminal's own echo off and on, where the game writes only plain lines."""

import logging
import sys

_log = logging.getLogger(__name__)

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _ECHO_INPUT = 4

    class Echo:
        def __init__(self) -> None:
            self._handle = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdin.fileno()))
            self._usual = wintypes.DWORD()
            ctypes.windll.kernel32.GetConsoleMode(self._handle, ctypes.byref(self._usual))

        def switch(self, *, on: bool) -> None:
            mode = self._usual.value if on else self._usual.value & ~_ECHO_INPUT
            if not ctypes.windll.kernel32.SetConsoleMode(self._handle, mode):
                _log.info("The echo was not switched: %s", ctypes.WinError())

else:
    import termios
    import tty

    class Echo:
        def __init__(self) -> None:
            self._usual = termios.tcgetattr(sys.stdin)

        def switch(self, *, on: bool) -> None:
            mode = list(self._usual)
            if not on:
                mode[tty.LFLAG] &= ~termios.ECHO
            try:
                termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)
            except termios.error as error:  # The terminal has closed.
                _log.info("The echo was not switched: %s", error)
