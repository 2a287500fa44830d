"""The terminal game on a real pseudo-terminal, and the screen that a player would see."""

import os
import struct
import subprocess
import sys
from contextlib import suppress

import pyte
import pytest

from tests.terminal.driver import PATIENCE, Process, environment, program

fcntl = pytest.importorskip("fcntl", reason="pseudo-terminals are Unix's")
termios = pytest.importorskip("termios")

# Makes the terminal the program's own, so that Ctrl-C and a change of size reach it.
_LOGIN = (
    "import fcntl, os, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0); "
    "os.execv(sys.argv[1], sys.argv[1:])"
)


class Console(Process):
    """`raw` is every byte written so far."""

    def __init__(self, *arguments, size=(80, 24), home=None, **variables):
        self.raw = b""
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._master, slave = os.openpty()
        self._set_size(*size)
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        popen = subprocess.Popen(
            [sys.executable, "-S", "-c", _LOGIN, program(), *map(str, arguments)],
            env=environment(home, **usual | variables),
            start_new_session=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), slave),
        )
        os.close(slave)
        super().__init__(popen)

    def press(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def send(self, *lines):
        self.press("".join(f"{line}\r" for line in lines))

    def see(self, *texts, prompt=""):
        """The screen's lines, once they hold these texts and the cursor stands after `prompt`."""

        def find():
            lines = [line.rstrip() for line in self.screen.display]
            cursor = self.screen.cursor
            before = self.screen.display[cursor.y][: cursor.x].rstrip()
            shown = all(text in "\n".join(lines) for text in texts)
            return lines if shown and before.endswith(prompt) else None

        lines = self._until(find, PATIENCE)
        assert lines, "\n".join([f"Never shown: {texts} {prompt!r}", *self.screen.display])
        return lines

    def resize(self, columns, lines):
        with self._news:
            self.screen.resize(lines, columns)
            self.screen.ensure_vbounds()
        self._set_size(columns, lines)

    @property
    def echoes(self):
        wanted = termios.ECHO | termios.ICANON
        return termios.tcgetattr(self._master)[3] & wanted == wanted

    def close(self):
        super().close()
        os.close(self._master)

    def _set_size(self, columns, lines):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def _read(self):
        with suppress(OSError):  # Linux's way to say that the other end has closed.
            while data := os.read(self._master, 1 << 16):
                with self._news:
                    self.raw += data
                    self._stream.feed(data)
                    self._news.notify_all()
