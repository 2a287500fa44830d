"""The log file, from which a player's report can be followed up.

Each module logs through `logging.getLogger(__name__)`. Nothing may log a secret, a salt or a
token, nor a message or a typed line that could hold one.
"""

import logging
import sys
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

from mastermind_qt import __version__
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.runtime.paths import log_path

_LOG_BYTES = 1 << 20
_FORMAT = f"%(asctime)s {__version__} [%(process)d] %(levelname)s %(name)s: %(message)s"

_root = logging.getLogger("mastermind_qt")
_log = logging.getLogger(__name__)


class _LogFile(logging.Handler):
    """Opens the file at the first record, so that start-up does not wait for it."""

    def __init__(self) -> None:
        super().__init__()
        self._file: logging.Handler | None = None

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        if self._file is None:
            try:
                log_path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                log_path().touch(mode=0o600)
                self._file = RotatingFileHandler(
                    log_path(), "a", _LOG_BYTES, 1, "utf-8", errors="replace"
                )
            except OSError:
                return  # The game goes on without a log.
            self._file.setFormatter(logging.Formatter(_FORMAT))
        self._file.emit(record)

    def close(self) -> None:
        if self._file:
            self._file.close()
        super().close()


def start() -> None:
    """Send the program's records, and Qt's own messages, to the file."""
    # Or a full disk would print a traceback for each record.
    logging.raiseExceptions = False
    _root.setLevel(logging.INFO)
    _root.addHandler(_LogFile())
    qInstallMessageHandler(_log_qt_message)


def stop() -> None:
    """Before exit, since Qt would otherwise call Python after it has shut down."""
    qInstallMessageHandler(None)
    for handler in list(_root.handlers):
        _root.removeHandler(handler)
        handler.close()


def unexpected(error: BaseException) -> Refusal:
    """Log a bug's traceback, and return what to tell the player instead."""
    _log.error("Unexpected error", exc_info=error)
    return Refusal(Reason.UNEXPECTED, path=log_path())


def catch_errors(tell: Callable[[Refusal], object]) -> None:
    """Qt only prints an exception that a slot raises. Log it, and `tell` the player."""

    def hook(_kind: type[BaseException], error: BaseException, _at: TracebackType | None) -> None:
        tell(unexpected(error))

    sys.excepthook = hook


def _log_qt_message(_kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
    _log.warning("Qt: %s", text)
