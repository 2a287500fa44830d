"""Watching thousands of sockets through one descriptor.

On Unix, Qt's loop polls every socket at each wake-up, which takes milliseconds at a full server.
A socket that belongs to no thread is left out of that, and is served through its `waitFor` calls.
"""

import selectors
from typing import Any, cast

from PySide6.QtCore import QObject, QSocketNotifier, Qt, QThread
from PySide6.QtNetwork import QTcpSocket

from mastermind_qt.runtime.timer_clock import TimerClock

POSSIBLE = hasattr(selectors.DefaultSelector, "fileno")
"""Whether the system has epoll or kqueue. Windows has neither, but there Qt does not poll."""


class Poller(QObject):
    def __init__(self, timer: TimerClock) -> None:
        super().__init__(timer)
        self.selector = selectors.DefaultSelector()
        descriptor = cast("Any", self.selector).fileno()
        self._notifier = QSocketNotifier(descriptor, QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(lambda: timer.run_after(self._serve))

    def close(self) -> None:
        self._notifier.setEnabled(False)
        self.selector.close()

    def _serve(self) -> None:
        for key, _ in self.selector.select(0):
            key.data.serve()


class PolledSocket(QTcpSocket):
    """Once it is handed to a poller, its signals reach only direct connections."""

    _poller: Poller | None = None
    _descriptor: int | None = None
    _writing = False

    def hand_to(self, poller: Poller) -> None:
        self.setParent(None)
        self.moveToThread(cast("QThread", None))
        self._poller, self._descriptor = poller, self.socketDescriptor()
        poller.selector.register(self._descriptor, selectors.EVENT_READ, self)
        self.stateChanged.connect(self._stop_watching, Qt.ConnectionType.DirectConnection)

    def serve(self) -> None:
        if self._descriptor is not None:
            # `waitForReadyRead` also writes any output that is queued.
            self.waitForReadyRead(0)
        if self._writing:
            self.watch_for_room()

    def deleteLater(self) -> None:  # noqa: N802
        if self._poller:
            self.stateChanged.disconnect(self._stop_watching)
            self.moveToThread(QThread.currentThread())
            self.setParent(self._poller)
        super().deleteLater()

    def watch_for_room(self) -> None:
        """Call it when `flush` has left something unwritten."""
        if self._poller and self._descriptor is not None:
            was, self._writing = self._writing, self.bytesToWrite() > 0
            if self._writing != was:
                events = selectors.EVENT_READ | selectors.EVENT_WRITE * self._writing
                self._poller.selector.modify(self._descriptor, events, self)

    def _stop_watching(self) -> None:
        """Unregister as soon as the socket closes, since the system reuses its descriptor."""
        if self._poller and self._descriptor is not None:
            self._poller.selector.unregister(self._descriptor)
            self._descriptor = None
