"""Whole lines from a pipe, a file, or a terminal that cannot be drawn on."""

import codecs
import io
import logging
import os
import queue
import stat
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from mastermind_qt.terminal.io.echo import Echo
from mastermind_qt.terminal.io.keyboard import LONGEST_LINE, Keyboard, input_is_terminal

_log = logging.getLogger(__name__)

_LINES_AHEAD = 1000


class LineReader(Keyboard):
    """It reads on a thread, since Qt cannot watch standard input on Windows."""

    def __init__(self, wake: Callable[[], None]) -> None:
        super().__init__()
        self._wake = wake
        self._echo = Echo() if input_is_terminal() else None
        self._hidden = False
        self._unfinished = ""
        self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=16)
        encoding = codecs.lookup(sys.stdin.encoding if sys.stdin else "ascii").name
        decoder = codecs.getincrementaldecoder("utf-8" if encoding == "ascii" else encoding)
        self._decoder = decoder("replace")
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def count_typed_ahead(self) -> int:
        self.poll()
        return len(self.lines)

    def hide(self, hidden: bool) -> None:
        if hidden != self._hidden:
            self._hidden = hidden
            self.restore_mode()

    def poll(self) -> None:
        for _ in range(self._chunks.qsize()):
            if len(self.lines) > _LINES_AHEAD:
                return
            chunk = self._chunks.get()
            self.ended = not chunk
            text = self._unfinished + self._decoder.decode(chunk, final=self.ended)
            *whole, self._unfinished = (line[: LONGEST_LINE + 1] for line in text.split("\n"))
            self.lines += whole
            if self.ended and self._unfinished:
                self.lines.append(self._unfinished)

    def restore_mode(self) -> None:
        if self._echo:
            self._echo.switch(on=not self._hidden)

    def close(self) -> None:
        self.hide(False)

    def _read(self) -> None:
        # Unbuffered: a thread that holds a buffer's lock makes Python abort at exit.
        stream = getattr(sys.stdin, "buffer", None)
        try:
            while isinstance(stream, io.BufferedReader) and (chunk := _read_from(stream)) != b"":
                if chunk is None:
                    time.sleep(0.02)
                else:
                    self._chunks.put(chunk)
                    self._wake()
        except (OSError, ValueError) as error:
            _log.warning("The input could not be read: %s", error)
        self._chunks.put(b"")
        self._wake()


def _read_from(stream: io.BufferedReader) -> bytes | None:
    """`None` if nothing has come yet, as when another program left the input non-blocking."""
    if sys.platform == "win32" and stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode):
        import _winapi
        import msvcrt

        # A read that waits locks the pipe, and NumPy's libraries look at it as they are loaded.
        # A pipe that is closed, or cannot be looked into, is left to the read.
        with suppress(OSError):
            if not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(stream.fileno()))[0]:
                return None
    return stream.raw.read(1 << 16)
