"""Running the window's application."""

import os
import signal
import sys
import threading
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from mastermind_qt.gui.models.requests import Request
from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.runtime import log

if TYPE_CHECKING:
    from mastermind_qt.gui.shell.menus import Menus
    from mastermind_qt.gui.shell.router import Router


class Shell(QObject):
    """Starts the window in three steps, so that it is soon drawn and soon answers keys.

    1. The window with its home screen, which is all that the first frame needs.
    2. The menus, straight after that frame, so that no shortcut is lost.
    3. The router with the journal, once a thread has imported the slowest of their modules.
       A request that comes sooner waits for them.
    """

    _imported = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.window = MainWindow()
        self.window.drawn.connect(self._after_first_frame)
        self.window.requested.connect(self._route)
        self._importer = threading.Thread(target=self._import_storage, name="importer")
        self._imported.connect(self._start_router)

    @cached_property
    def menus(self) -> "Menus":
        from mastermind_qt.gui.shell.menus import Menus

        menus = Menus(self.window.menus, self.window.preferences, self.window)
        menus.requested.connect(self._route)
        return menus

    @cached_property
    def router(self) -> "Router":
        self._wait_for_importer()
        from mastermind_qt.gui.shell.router import Router
        from mastermind_qt.runtime.garbage import collect_on_this_thread

        collect_on_this_thread(self)
        # On macOS, Tab would skip every button.
        every_control = QtCore.Qt.TabFocusBehavior.TabFocusAllControls
        QApplication.styleHints().setTabFocusBehavior(every_control)
        return Router(self.window, self.menus)

    def dispose(self) -> None:
        self._wait_for_importer()
        QApplication.removePostedEvents(self)
        if "router" in vars(self):
            self.router.close()
        self.window.dispose()

    def _after_first_frame(self) -> None:
        _ = self.menus
        # By default the thread would keep the interpreter for 5 ms at each of Qt's calls into it.
        sys.setswitchinterval(0.0005)
        self._importer.start()

    def _import_storage(self) -> None:
        """Only modules that use no Qt, because PySide sets its classes up without a lock."""
        try:
            import mastermind_qt.engine.player.turn
            import mastermind_qt.storage.history  # noqa: F401
        finally:
            self._imported.emit()

    def _wait_for_importer(self) -> None:
        if self._importer.is_alive():
            self._importer.join()

    def _start_router(self) -> None:
        _ = self.router

    def _route(self, request: Request) -> None:
        self.router.route(request)


def run() -> int:
    # Ctrl+C ends the program at once, which is safe since every move is saved already. Python's
    # own handler would not run until the window's next event.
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
