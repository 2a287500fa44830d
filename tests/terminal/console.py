"""The terminal game on a real pseudo-terminal, and the screen that a player would see."""

import os
import re
import struct
import subprocess
import sys
from contextlib import suppress

import pyte
import pytest

from tests.terminal.driver import PATIENCE, Process, environment, fork, program

fcntl = pytest.importorskip("fcntl", reason="pseudo-terminals are Unix's")
termios = pytest.importorskip("termios")

# Makes the terminal the program's own, so that Ctrl-C and a change of size reach it.
_LOGIN = (
    "import fcntl, os, sys, termios; fcntl.ioctl(1, termios.TIOCSCTTY, 0); "
    "os.execv(sys.argv[1], sys.argv[1:])"
)

LEFT, RIGHT, UP, DOWN = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[B"
HOME, END, DELETE, BACKSPACE = "\x1b[H", "\x1b[F", "\x1b[3~", "\x7f"


def ctrl(letter):
    return chr(ord(letter.upper()) - ord("@"))


def row(lines, number):
    """A row of the last board on the screen, with its spaces squeezed."""
    found = (re.match(rf"[│|] [ ▸>!]{{1,2}}{number} (.*?)[│|]", line) for line in lines)
    return " ".join([each for each in found if each][-1][1].split())


class Console(Process):
    """`raw` is every byte written so far. With `stdin`, only the output is the terminal."""

    def __init__(
        self, *arguments, size=(80, 24), home=None, name="mastermind-cli", stdin=None, **variables
    ):
        self.raw = b""
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._master, slave = os.openpty()
        self._set_size(*size)
        self._first_modes = termios.tcgetattr(self._master)
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        command, env = [program(name), *map(str, arguments)], environment(home, **usual | variables)
        streams = (stdin.fileno() if stdin else slave, slave, slave)
        popen = fork(command, env, streams, login=True) or subprocess.Popen(
            [sys.executable, "-S", "-c", _LOGIN, *command],
            env=env,
            start_new_session=True,
            stdin=stdin or slave,
            stdout=slave,
            stderr=slave,
        )
        os.close(slave)
        super().__init__(popen)

    def press(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def send(self, *lines):
        self.press("".join(f"{line}\r" for line in lines))

    def paste(self, *lines):
        """The last line is left unfinished."""
        self.press("\x1b[200~" + "\r\n".join(lines) + "\x1b[201~")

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

    def signal_job(self, number):
        """To whatever the shell is running in the foreground."""
        os.killpg(os.tcgetpgrp(self._master), number)

    def port(self):
        return int(re.search(r"on port (\d+)", "".join(self.see("Wait for another player")))[1])

    def resize(self, columns, lines):
        with self._news:
            self.screen.resize(lines, columns)
            self.screen.ensure_vbounds()
        self._set_size(columns, lines)

    @property
    def restored(self):
        """Whether the terminal's modes are as they were, with a cursor and no bracketed paste."""
        pastes = self.raw.rfind(b"\x1b[?2004h") > self.raw.rfind(b"\x1b[?2004l")
        same = termios.tcgetattr(self._master) == self._first_modes
        return same and not pastes and not self.screen.cursor.hidden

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
