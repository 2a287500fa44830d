"""A terminal's keys, which prompt_toolkit reads and names on a thread."""

import asyncio
import logging
import os
import re
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from mastermind_qt.terminal.io.keyboard import LONGEST_LINE

_log = logging.getLogger(__name__)

# Escape also begins the codes of other keys. It stands alone if nothing follows in this time.
_ESCAPE_SECONDS = 0.5


class KeyReader:
    """The terminal echoes nothing until `close`. A paste arrives as if it had been typed."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.keys: deque[str] = deque()
        """Each is a character, or one of `Keys`."""
        self.ended = False
        self._wake = wake
        self._previous = ""
        self._input = create_input()
        self._modes = ExitStack()
        self.set_raw_mode()
        # On Windows the default kind of loop would take the signals away from Qt's.
        self._loop = asyncio.SelectorEventLoop()
        self._reading = self._loop.create_task(self._read())
        self._thread = threading.Thread(target=self._run, name="keyboard", daemon=True)
        self._thread.start()

    def set_raw_mode(self) -> None:
        self._modes.enter_context(self._input.raw_mode())

    def suspend(self) -> None:
        """Stop until the shell's `fg`. In raw mode the terminal leaves Ctrl-Z to the program."""
        if sys.platform != "win32":
            with self._input.cooked_mode():
                os.killpg(os.getpgrp(), signal.SIGTSTP)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._reading.cancel)
        self._thread.join(timeout=1)
        self._modes.close()
        if not self._thread.is_alive():
            self._loop.close()

    def _run(self) -> None:
        try:
            with suppress(asyncio.CancelledError):
                self._loop.run_until_complete(self._reading)
        except (OSError, EOFError) as error:
            _log.warning("The keys could not be read: %r", error)
        finally:
            self.ended = True
            self._wake()

    async def _read(self) -> None:
        readable, patience = asyncio.Event(), None
        with self._input.attach(readable.set):
            while not self._input.closed:
                try:
                    async with asyncio.timeout(patience):
                        await readable.wait()
                except TimeoutError:
                    presses, patience = self._input.flush_keys(), None
                else:
                    readable.clear()
                    presses, patience = self._input.read_keys(), _ESCAPE_SECONDS
                self._add(presses)

    def _add(self, presses: Iterable[KeyPress]) -> None:
        keys: list[str] = []
        for press in presses:
            if press.key == Keys.ControlC:
                # It must not wait behind the keys that were typed ahead.
                signal.raise_signal(signal.SIGINT)
            elif press.key == Keys.BracketedPaste:
                for line in re.split(r"\r\n?|\n", press.data):
                    keys += [*line[: LONGEST_LINE + 1], Keys.Enter]
                keys.pop()
            elif press.key != Keys.ControlJ:
                keys.append(press.key)
            elif self._previous != Keys.Enter:  # A line may end with CR, LF or both.
                keys.append(Keys.Enter)
            self._previous = press.key
        if keys:
            self.keys.extend(keys)
            self._wake()
