"""The clock's face. It only shows the time: the table decides when a turn ends."""

import math
from collections.abc import Callable

from PySide6.QtCore import Property, QObject, Qt, QTimer, Signal

from mastermind_qt.runtime.wording.game import minutes

WARNING_SECONDS = 10


class Ticker(QTimer):
    """Fires when a time that is running out next loses a whole second, and so seldom."""

    def __init__(self, parent: QObject, slot: Callable[[], None]) -> None:
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.timeout.connect(slot)

    def follow(self, seconds_left: float | None) -> None:
        if seconds_left:
            self.start(math.ceil(1000 * (seconds_left % 1 or 1)) + 1)
        else:
            self.stop()


class Countdown(QObject):
    changed = Signal()
    warned = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticker = Ticker(self, self._show)
        self._face: dict[str, object] = {}
        self.stop()

    face = Property(dict, lambda self: self._face, notify=changed)

    def follow(self, turn_seconds: int, seconds_left: Callable[[], float | None]) -> None:
        self._turn_seconds, self._seconds_left = turn_seconds, seconds_left
        self._show()

    def stop(self) -> None:
        self.follow(1, lambda: None)

    def _show(self) -> None:
        left = self._seconds_left()
        self._ticker.follow(left)
        shown = self._turn_seconds if left is None else math.ceil(left)
        warning = left is not None and left <= WARNING_SECONDS
        spoken = self.tr("%n second(s) left", None, shown)
        face: dict[str, object] = {
            "text": minutes(shown),
            "share": min(1, shown / self._turn_seconds),
            "running": left is not None,
            "warning": warning,
            "spoken": self.tr("The clock is stopped") if left is None else spoken,
        }
        if face != self._face:
            if warning and not self._face.get("warning"):
                self.warned.emit(spoken)
            self._face = face
            self.changed.emit()
