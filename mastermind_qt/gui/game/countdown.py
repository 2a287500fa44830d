"""The clock's face. It only shows the time: the table decides when a turn ends."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.game import minutes
from mastermind_qt.view.words.turns import clock_stopped_text

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1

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


@QmlElement
class ClockView(ViewModel):
    changed = Signal()
    warned = Signal(str)

    timed = shown(False, changed)
    running = shown(False, changed)
    warning = shown(False, changed)
    text = shown("", changed)
    spoken = shown("", changed)
    share = shown(1.0, changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticker = Ticker(self, self._tick)
        self._session: Session | None = None

    def follow(self, session: Session | None) -> None:
        self._session = session
        self._tick()

    @Slot()
    def _tick(self) -> None:
        session = self._session
        match, board = (session.match, session.turn.board) if session else (None, None)
        if session and match and session.me is None and len(match.open_boards) > 1:
            # A watcher of two boards is shown the clock that will run out first.
            board = min(match.open_boards, key=lambda each: session.seconds_left(each) or math.inf)
        whole = match.setup.turn_seconds if match and not match.outcome else None
        # The computer never comes near its limit, so its clock would say nothing.
        board = None if match and board and match.setup.is_computer(board.breaker) else board
        left = session.seconds_left(board) if session and board else None
        self._ticker.follow(left)
        kept = session.seconds_kept(board) if session and board else None
        seconds = math.ceil(next((each for each in (left, kept, whole) if each is not None), 0))
        warned = self.warning
        self.timed, self.running = (left, kept) != (None, None), left is not None
        own = bool(session and board and board.breaker == session.me)
        self.warning = own and left is not None and left <= WARNING_SECONDS
        self.text, self.share = minutes(seconds), min(1.0, seconds / (whole or 1))
        spoken = self.tr("%n second(s) left", None, seconds)
        self.spoken = spoken if self.running else clock_stopped_text()
        self.publish()
        if self.warning and not warned:
            self.warned.emit(spoken)
