"""`mastermind`: the window's command line."""

import argparse
import os
import signal
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from mastermind_qt import __version__
from mastermind_qt.gui import desktop_entry
from mastermind_qt.gui.window import MainWindow
from mastermind_qt.runtime import crash_log

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    parser = argparse.ArgumentParser(prog="mastermind", description="Mastermind in a window.")
    parser.add_argument("--version", action="version", version=f"mastermind {__version__}")
    if desktop_entry.possible():
        menu = parser.add_mutually_exclusive_group()
        for flag, change, text in (
            ("--add-to-menu", desktop_entry.add, "add the game to the applications menu"),
            ("--remove-from-menu", desktop_entry.remove, "take it out of the menu again"),
        ):
            menu.add_argument(flag, dest="change", action="store_const", const=change, help=text)
    if asked := getattr(parser.parse_args(), "change", None):
        try:
            asked()
        except OSError as error:
            sys.exit(f"The applications menu could not be changed: {error}.")
        return 0
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        # Qt would abort, and blame a plugin.
        sys.exit("There is no display for the window: mastermind-cli plays in the terminal.")

    # Python's handler would run only at the next event. Every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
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
