"""`mastermind`: the window's command line."""

import argparse
import signal
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from mastermind_qt import __version__
from mastermind_qt.gui.window import MainWindow
from mastermind_qt.runtime import crash_log


def main() -> int:
    parser = argparse.ArgumentParser(prog="mastermind", description="Mastermind in a window.")
    parser.add_argument("--version", action="version", version=f"mastermind {__version__}")
    parser.parse_args()

    # Python's handler would run only at the next event. Every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(sys.argv[:1])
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
