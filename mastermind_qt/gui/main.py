"""`mastermind`: the window's command line."""

import argparse
import os
import signal
import sys
from functools import partial

from PySide6.QtCore import QCoreApplication, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from mastermind_qt import __version__
from mastermind_qt.gui import desktop_entry
from mastermind_qt.gui.window import MainWindow
from mastermind_qt.runtime import crash_log
from mastermind_qt.runtime.language import use_language
from mastermind_qt.runtime.wording.arguments import translate_argparse, version_help

translate = QCoreApplication.translate

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    if sys.argv[1:] or (sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS))):
        return _without_window()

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


def _without_window() -> int:
    """No flag opens the window. Qt's translators need an application, but no display."""
    # Qt's first words are only about the locale.
    qInstallMessageHandler(lambda *_: None)
    _app = QCoreApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    use_language()
    if asked := getattr(_parser().parse_args(), "change", None):
        try:
            asked()
        except OSError as error:
            text = translate("Menus", "The applications menu could not be changed: {cause}.")
            sys.exit(text.format(cause=error))
        return 0
    # Qt would abort, and blame a plugin.
    sys.exit(
        translate(
            "Flags", "There is no display for the window: mastermind-cli plays in the terminal."
        )
    )


def _parser() -> argparse.ArgumentParser:
    translate_argparse()
    purpose = translate("Flags", "Mastermind in a window.")
    parser = argparse.ArgumentParser(prog="mastermind", description=purpose)
    version = f"mastermind {__version__}"
    parser.add_argument("--version", action="version", version=version, help=version_help())
    if desktop_entry.possible():
        add = partial(
            parser.add_mutually_exclusive_group().add_argument, dest="change", action="store_const"
        )
        text = translate("Flags", "add the game to the applications menu")
        add("--add-to-menu", const=desktop_entry.add, help=text)
        text = translate("Flags", "take it out of the menu again")
        add("--remove-from-menu", const=desktop_entry.remove, help=text)
    return parser


def _log_message(_kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
    crash_log.log(f"Qt: {text}")
