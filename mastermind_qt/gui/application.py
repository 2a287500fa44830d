"""Running the window's application."""

import os
import signal
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from mastermind_qt.gui.window import MainWindow
from mastermind_qt.runtime import crash_log


def run() -> int:
    # Python's handler would run only at the next event. Every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The solver is single-threaded, and the idle threads of NumPy would only take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    app = QApplication([*sys.argv[:1], "-style", "fusion"])
    app.setApplicationName("Mastermind")
    app.setDesktopFileName("mastermind-qt")
    qInstallMessageHandler(_log_message)
    window = MainWindow()
    crash_log.catch_errors(window.tell)
    window.show()
    status = app.exec()
    window.dispose()
    qInstallMessageHandler(None)
    return status


def _log_message(_kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
    crash_log.log(f"Qt: {text}")
