"""Thinking off the interface's thread."""

import sys
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")
Cancelled = Callable[[], bool]


class Worker(QObject):
    """Runs one job at a time. Starting another drops the last, and whatever it would deliver."""

    _produced = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []
        self._produced.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # By default a busy thread keeps the interpreter for 5 ms, at each of Qt's calls into it.
        sys.setswitchinterval(0.0005)

    def start(self, job: Callable[[Cancelled], T], deliver: Callable[[T], None]) -> None:
        self.stream(lambda cancelled: [job(cancelled)], deliver)

    def stream(self, job: Callable[[Cancelled], Iterable[T]], deliver: Callable[[T], None]) -> None:
        """Deliver each thing that the job yields, on this object's thread."""
        self.cancel()
        stop = self._stop = threading.Event()

        def work() -> None:
            try:
                for result in job(stop.is_set):
                    self._produced.emit(stop, partial(deliver, result))
            except Exception as error:
                # A cancelled job ends by raising too, but then nothing is delivered.
                self._produced.emit(stop, partial(_raise, error))

        thread = threading.Thread(target=work, name="solver")
        self._threads = [each for each in self._threads if each.is_alive()] + [thread]
        thread.start()

    def cancel(self) -> None:
        self._stop.set()

    def close(self) -> None:
        self.cancel()
        while self._threads:
            self._threads.pop().join()

    def _deliver(self, stop: threading.Event, call: Callable[[], None]) -> None:
        if not stop.is_set():
            call()


def _raise(error: Exception) -> None:
    raise error
