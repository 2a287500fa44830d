"""Standard input as lines. It is read on a thread, since Windows cannot watch it."""

import codecs
import io
import queue
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from mastermind_qt.game.parsing.words import visible
from mastermind_qt.terminal.io.tty_mode import TtyMode

LONGEST_LINE = 1000
"""A longer line is cut one character after this, which is enough to refuse it."""
_LINES_AHEAD = 1000
_KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)?|\r\n|.", re.DOTALL)


class Keyboard:
    """With `edits`, the game echoes and edits the line itself, so that it can draw around it."""

    def __init__(self, wake: Callable[[], None], *, edits: bool) -> None:
        self.is_terminal = sys.stdin is not None and sys.stdin.isatty()
        self.edits = edits and self.is_terminal
        self.lines: deque[str] = deque()
        self.draft = ""
        self.selected = False
        """Whether the draft was offered by the game, so that typing replaces it."""
        self.ended = False
        self._wake = wake
        self._hidden = False
        self._mode: TtyMode | None = None
        self._thread: threading.Thread | None = None
        self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=16)
        encoding = codecs.lookup(sys.stdin.encoding if sys.stdin else "ascii").name
        self._decoder = codecs.getincrementaldecoder("utf-8" if encoding == "ascii" else encoding)(
            "replace"
        )

    def open(self) -> None:
        """Begin to read. A command that asks nothing leaves the input to the next program."""
        if self._thread is None:
            self._mode = TtyMode(sys.stdin.fileno()) if self.is_terminal else None
            self.set_mode()
            self._thread = threading.Thread(target=self._read, name="keyboard", daemon=True)
            self._thread.start()

    def close(self) -> None:
        if self._mode:
            self._mode.set(echo=True, lines=True)

    def set_mode(self) -> None:
        if self._mode:
            self._mode.set(echo=not (self.edits or self._hidden), lines=not self.edits)

    def hide(self, hidden: bool) -> None:
        if hidden != self._hidden:
            self._hidden = hidden
            self.set_mode()

    def offer(self, text: str) -> None:
        """Put this in the line, unless the player is already typing."""
        if self.edits and not self.draft and not self.lines:
            self.draft, self.selected = " ".join(visible(text).split()), True

    def drop_draft(self) -> None:
        if self.edits:
            self.draft, self.selected = "", False

    def poll(self) -> None:
        """Take in what has arrived."""
        for _ in range(self._chunks.qsize()):
            if self.ended or len(self.lines) > _LINES_AHEAD:
                return
            chunk = self._chunks.get()
            text = self._decoder.decode(chunk, final=not chunk)
            if self.edits:
                for key in _KEY.findall(text):
                    self._press(key)
            else:
                *whole, rest = (self.draft + text).split("\n")
                self.lines += (line[: LONGEST_LINE + 1] for line in whole)
                self.draft = rest[: LONGEST_LINE + 1]
            if not chunk:
                self.ended = True
                if self.draft and not self.edits:
                    self._enter()

    def _press(self, key: str) -> None:
        if key in ("\n", "\r", "\r\n"):
            self._enter()
        elif key in ("\x7f", "\b"):
            self.draft = self.draft[:-1]
        elif key in ("\x15", "\x1b"):  # Ctrl-U, Escape
            self.draft = ""
        elif key == "\x17":  # Ctrl-W
            self.draft = re.sub(r"\S*$", "", self.draft.rstrip())
        elif key in ("\x04", "\x1a"):  # Ctrl-D, and Ctrl-Z on Windows
            self.ended = self.ended or self.selected or not self.draft
        elif len(key) == 1 and (key.isprintable() or key.isspace()):
            kept = "" if self.selected else self.draft[:LONGEST_LINE]
            self.draft = kept + (" " if key.isspace() else key)
        self.selected = False

    def _enter(self) -> None:
        self.lines.append(self.draft)
        self.draft = ""

    def _read(self) -> None:
        # Unbuffered: a thread that holds a buffer's lock makes Python abort at exit.
        stream = getattr(sys.stdin, "buffer", None)
        with suppress(OSError, ValueError):
            while isinstance(stream, io.BufferedReader) and (
                (chunk := stream.raw.read(1 << 16)) != b""
            ):
                if chunk is None:  # Another program left the input non-blocking.
                    time.sleep(0.02)
                else:
                    self._chunks.put(chunk)
                    self._wake()
        self._chunks.put(b"")
        self._wake()
