"""Switching a terminal's own echo and line editing off, and back on."""

import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _LINE_INPUT, _ECHO_INPUT = 2, 4

    class TtyMode:
        def __init__(self, descriptor: int) -> None:
            self._handle = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))
            self._saved = wintypes.DWORD()
            ctypes.windll.kernel32.GetConsoleMode(self._handle, ctypes.byref(self._saved))

        def set(self, *, echo: bool, lines: bool) -> None:
            off = (0 if echo else _ECHO_INPUT) | (0 if lines else _LINE_INPUT)
            ctypes.windll.kernel32.SetConsoleMode(self._handle, self._saved.value & ~off)

else:
    import copy
    import termios

    _LOCAL_FLAGS, _CHARACTERS = 3, 6

    class TtyMode:
        def __init__(self, descriptor: int) -> None:
            self._descriptor = descriptor
            self._saved = termios.tcgetattr(descriptor)

        def set(self, *, echo: bool, lines: bool) -> None:
            mode = copy.deepcopy(self._saved)
            if not echo:
                mode[_LOCAL_FLAGS] &= ~termios.ECHO
            if not lines:
                mode[_LOCAL_FLAGS] &= ~termios.ICANON
                mode[_CHARACTERS][termios.VMIN], mode[_CHARACTERS][termios.VTIME] = 1, 0
            with suppress(termios.error):  # The terminal has closed.
                termios.tcsetattr(self._descriptor, termios.TCSANOW, mode)
