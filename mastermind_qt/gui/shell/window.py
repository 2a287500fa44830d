"""The main window: a frame for one page at a time, with the instruction at bottom left."""

import sys
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6 import QtGui
from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, QTimer, Signal
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QMainWindow,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from mastermind_qt._locate import resource
from mastermind_qt.gui.home.page import Home
from mastermind_qt.gui.shell import memory
from mastermind_qt.gui.shell.notice import Notice
from mastermind_qt.gui.widgets.labels import ElidedLabel
from mastermind_qt.gui.widgets.screen import Engine, Screen, use_software_renderer
from mastermind_qt.gui.widgets.theme import Theme
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.words.language import use_language, use_white_as_exact

if TYPE_CHECKING:
    from mastermind_qt.gui.shell.older_orca import OlderOrca

# It fits 1366×768 at a scale of 150%, under a title bar and above a task bar.
_SMALLEST = QSize(800, 450)
_USUAL = QSize(1060, 700)
# Memory is given back this long after a page closes, when the next one has been drawn.
_TIDY_MS = 500


class MainWindow(QMainWindow):
    """It makes only the home screen and the menus' titles. `application.Shell` adds the rest.

    Nothing that runs before the first key is read may use PySide's `Qt` namespace: building its
    hundred enums would add a tenth to the start-up. A test checks this.
    """

    drawn = Signal()
    """The first frame is on the screen."""
    requested = Signal(object)
    """Whatever a page asks for."""

    def __init__(self) -> None:
        use_software_renderer()
        super().__init__()
        self.may_close: Callable[[], bool] = lambda: True
        self.preferences = Preferences()
        use_language(self.preferences.language)
        self.engine = Engine()
        self.engine.read_ahead("HomeScreen")
        self.theme = Theme(self.preferences, self, scheme=self.engine.colour_scheme)
        self.setWindowTitle("Mastermind")
        self._lay_out()
        self._restore_geometry()
        # Qt destroys children in the order in which they were added. These two are added after
        # the stack, so that they outlive the screens that use them.
        self.engine.setParent(self)
        self.preferences.setParent(self)
        self.menus = [self.menuBar().addMenu(title) for title in self._menu_titles()]
        # Scale to the size that the stack will have, so that the home screen is laid out only once.
        bars = self.menuBar().sizeHint().height() + self.statusBar().sizeHint().height()
        self.engine.look.fit(self.size() - QSize(0, bars))
        self._follow_look()
        self.theme.changed.connect(self._follow_look)
        self.preferences.changed.connect(self._follow_look)
        self.home: Home | None = None
        self.show_home().screen.installEventFilter(self)
        self.stack.installEventFilter(self)

    def new_screen(self) -> Screen:
        return Screen(self.engine, self.stack)

    def show_home(self) -> Home:
        if self.home is None:
            self.home = Home(self.new_screen(), self.preferences)
        self.show_page(self.home.screen)
        return self.home

    def show_page(self, page: Screen) -> None:
        if self.stack.indexOf(page) < 0:
            self.stack.addWidget(page)
            page.instruction_changed.connect(self._show_instruction)
            page.requested.connect(self.requested)
            page.told.connect(self.tell)
        self.notice.page_changed()
        self.stack.setCurrentWidget(page)
        page.setFocus()
        self._show_instruction()
        # Delete the home screen, since even when hidden it keeps a picture as big as the window.
        if self.home and page is not self.home.screen:
            self.drop_page(self.home.screen)
            self.home = None

    def drop_page(self, page: Screen) -> None:
        page.stop()
        self.stack.removeWidget(page)
        page.deleteLater()
        QTimer.singleShot(_TIDY_MS, self, memory.give_back)

    def retranslate(self) -> None:
        self.notice.page_changed()
        self.engine.retranslate()
        for menu, title in zip(self.menus, self._menu_titles(), strict=True):
            menu.setTitle(title)

    def tell(self, text: str) -> None:
        """Show a notice until the page changes. An empty text removes it."""
        self.notice.say(text, lasting=False)
        if text:
            self.announce(text)

    def warn(self, text: str) -> None:
        self.notice.say(text, lasting=True)
        self.announce(text)

    def announce(self, text: str) -> None:
        """Have a screen reader say this."""
        # Through `QtGui`, because importing these classes by name would slow the start-up.
        if text and self.isVisible():
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(self, text))
            if sys.platform == "linux" and QtGui.QAccessible.isActive():
                self._older_orca.say(text)

    def call_player(self) -> None:
        QApplication.alert(self)
        if self.preferences.beep:
            QApplication.beep()

    def dispose(self) -> None:
        """Destroy the window now, in Qt's order rather than in the garbage collector's."""
        self.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.stack and event.type() is QEvent.Type.Resize:
            self.engine.look.fit(self.stack.size())
        elif watched is not self.stack and event.type() is QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._after_first_frame)
        return False

    def closeEvent(self, event: "QtGui.QCloseEvent") -> None:
        if self.may_close():
            self.preferences.geometry = bytes(self.saveGeometry().toHex().data()).decode()
        else:
            event.ignore()

    @cached_property
    def _older_orca(self) -> "OlderOrca":
        """Loaded only once a screen reader may be listening, to spare the start-up."""
        from mastermind_qt.gui.shell.older_orca import OlderOrca

        return OlderOrca(self)

    def _after_first_frame(self) -> None:
        self.setWindowIcon(QtGui.QIcon(str(resource("icons", "mastermind.png"))))
        self.engine.look.drawn = True
        self.engine.look.publish()
        self.drawn.emit()

    def _follow_look(self) -> None:
        use_white_as_exact(self.preferences.white_is_exact)
        self.engine.look.show(self.theme.colours, self.preferences)

    def _lay_out(self) -> None:
        centre = QWidget(self)
        self.notice = Notice(centre)
        self.stack = QStackedWidget(centre)
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.notice)
        layout.addWidget(self.stack, 1)
        self.setCentralWidget(centre)
        self.instruction = ElidedLabel(self)
        self.instruction.setObjectName("instruction")
        self.instruction.setContentsMargins(12, 5, 0, 5)
        self.link = QLabel(self)
        self.link.setObjectName("dim")
        self.link.setContentsMargins(0, 0, 12, 0)
        bar = self.statusBar()
        bar.setSizeGripEnabled(False)
        # Permanent, because Qt hides the other widgets of a status bar while a menu is open.
        bar.addPermanentWidget(self.instruction, 1)
        bar.addPermanentWidget(self.link)

    def _restore_geometry(self) -> None:
        self.setMinimumSize(_SMALLEST)
        if not self.restoreGeometry(QByteArray.fromHex(self.preferences.geometry.encode())):
            self.resize(_USUAL.boundedTo(self.screen().availableSize() - QSize(20, 50)))

    def _show_instruction(self) -> None:
        page = self.stack.currentWidget()
        text = getattr(page, "instruction", "")
        if text != self.instruction.text():
            self.instruction.setText(text)
            self.announce(getattr(page, "spoken_instruction", text))

    def _menu_titles(self) -> list[str]:
        return [
            self.tr("&Game"),
            self.tr("&Play"),
            self.tr("&Network"),
            self.tr("&View"),
            self.tr("&Help"),
        ]
