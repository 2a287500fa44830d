"""Running Qt's event loop until there is something to do.

The terminal game is straight-line code that calls `wait`. Its slots only take note and `wake`
it, so that leaving, Ctrl-C and a closed pipe are ordinary exceptions which never cross Qt.
"""

import math
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from PySide6.QtCore import QEventLoop, QSocketNotifier, Qt, QTimer

from mastermind_qt.terminal.io.exits import Signalled

# Windows has no precise timer for a long time. Whoever waits looks again when woken.
_LONGEST_WAIT = 60.0


class Waiter:
    def __init__(self) -> None:
        self._error: BaseException | None = None
        self._deferring = False
        self._loop = QEventLoop()
        self._timer = QTimer(self._loop, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._loop.quit)
        # A socket, since threads and signals can both write to it, and Windows can watch it.
        self._bell, self._ear = socket.socketpair()
        self._bell.setblocking(False)
        self._ear.setblocking(False)
        self._notifier = QSocketNotifier(self._ear.fileno(), QSocketNotifier.Type.Read, self._loop)
        self._notifier.activated.connect(self._loop.quit)
        signal.set_wakeup_fd(self._bell.fileno(), warn_on_full_buffer=False)
        numbers = [signal.SIGINT, signal.SIGTERM]
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
            numbers.append(signal.SIGHUP)
        self._handlers = {number: signal.signal(number, self._signalled) for number in numbers}

    def wake(self) -> None:
        """End the present `wait`, or else the next. Any thread may call it."""
        with suppress(OSError):
            self._bell.send(b"\0")

    def fail(self, error: BaseException) -> None:
        """Have `wait` raise this."""
        self._error = self._error or error
        self.wake()

    def wait(self, seconds: float | None = None) -> None:
        with self.deferring_signals():
            if seconds is not None:
                self._timer.start(math.ceil(1000 * min(max(0.0, seconds), _LONGEST_WAIT)))
            self._loop.exec()
            self._timer.stop()
            with suppress(OSError):
                self._ear.recv(1 << 16)
        self._raise()

    @contextmanager
    def deferring_signals(self) -> Iterator[None]:
        """Keep Ctrl-C for the next `wait`, so that no move is cut in half."""
        before, self._deferring = self._deferring, True
        try:
            yield
        finally:
            self._deferring = before
        if not before:
            self._raise()

    def close(self) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(-1)
        self._notifier.setEnabled(False)
        self._bell.close()
        self._ear.close()

    def _signalled(self, number: int, _frame: FrameType | None) -> None:
        # A second Ctrl-C gets through even to a write that a full pipe is blocking.
        blocked = self._error is not None and not self._loop.isRunning()
        if blocked or not self._deferring:
            raise Signalled(number)
        self.fail(Signalled(number))

    def _raise(self) -> None:
        error, self._error = self._error, None
        if error:
            raise error
