"""Running the window's application."""

import gc
import os
import signal
import sys
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtWidgets import QApplication

from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.runtime import log

if TYPE_CHECKING:
    from mastermind_qt.gui.shell.router import Router


class Shell:
    """The window with its home screen, and the router, which is loaded after the first frame."""

    def __init__(self) -> None:
        self.window = MainWindow()
        self.window.drawn.connect(lambda: self.router)
        self.window.requested.connect(lambda request: self.router.route(request))

    @cached_property
    def router(self) -> "Router":
        from mastermind_qt.gui.shell.router import Router

        gc.enable()
        # On macOS, Tab would skip every button.
        every_control = QtCore.Qt.TabFocusBehavior.TabFocusAllControls
        QApplication.styleHints().setTabFocusBehavior(every_control)
        return Router(self.window)

    def dispose(self) -> None:
        if "router" in vars(self):
            self.router.close()
        self.window.dispose()


def run() -> int:
    # Python's handler would run only at the next event. Every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The solver is single-threaded, and the idle threads of NumPy would only take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    app = QApplication([*sys.argv[:1], "-style", "fusion"])
    app.setApplicationName("Mastermind")
    app.setDesktopFileName("mastermind-qt")
    log.start()
    shell = Shell()
    log.catch_errors(lambda refusal: shell.router.refuse(refusal))
    shell.window.show()
    status = app.exec()
    shell.dispose()
    log.stop()
    return status
