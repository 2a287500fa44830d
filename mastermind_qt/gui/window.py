"""The main window: the menus, the stack of pages, and the instruction at bottom left."""

from typing import TYPE_CHECKING, Protocol

from PySide6 import QtGui
from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer, SignalInstance
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QMainWindow,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from mastermind_qt._locate import resource
from mastermind_qt.gui.home import Home
from mastermind_qt.gui.labels import ElidedLabel
from mastermind_qt.gui.menus import Menus
from mastermind_qt.gui.notice import Notice
from mastermind_qt.gui.quick import Engine, Screen, use_software_renderer
from mastermind_qt.gui.theme import Theme
from mastermind_qt.runtime.language import use_language
from mastermind_qt.runtime.preferences import Preferences

if TYPE_CHECKING:
    from mastermind_qt.gui.navigator import Navigator

_SMALLEST = QSize(800, 560)
_USUAL = QSize(980, 700)


class Page(Protocol):
    """A widget of the stack."""

    instruction: str

    @property
    def instruction_changed(self) -> SignalInstance: ...


class MainWindow(QMainWindow):
    """Only the home screen is made before the first frame. The navigator makes the rest."""

    def __init__(self) -> None:
        use_software_renderer()
        super().__init__()
        self.preferences = Preferences()
        self._language = self.preferences.language
        use_language(self._language)
        self.theme = Theme(self.preferences, self)
        self.setWindowTitle("Mastermind")
        self.setWindowIcon(QIcon(str(resource("icons", "mastermind.png"))))
        self._lay_out()
        self._restore_geometry()
        # After the stack, since children are destroyed in order and the screens need it last.
        self.engine = Engine(self.theme, self.preferences, self)
        self.engine.fit(self.size() - QSize(0, 64))
        self.preferences.setParent(self)
        self.home = Home(self.new_screen(), self.preferences)
        self.home.requested.connect(self._request)
        self.menus = Menus(self.menuBar(), self.preferences)
        self.menus.requested.connect(self._request)
        self.menus.told.connect(self.tell)
        self._navigator: Navigator | None = None
        self.show_page(self.home.screen)
        self.home.screen.installEventFilter(self)
        self.stack.installEventFilter(self)
        # Queued, since it rebuilds the menu from which it is asked for.
        self.preferences.changed.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)

    @property
    def navigator(self) -> "Navigator":
        if self._navigator is None:
            from mastermind_qt.gui.navigator import Navigator

            self._navigator = Navigator(self)
        return self._navigator

    def new_screen(self) -> Screen:
        screen = Screen(self.engine, self.stack)
        self.add_page(screen)
        return screen

    def add_page(self, page: Page) -> None:
        assert isinstance(page, QWidget)
        self.stack.addWidget(page)
        page.instruction_changed.connect(self._show_instruction)

    def show_page(self, page: QWidget) -> None:
        self.notice.page_changed()
        self.stack.setCurrentWidget(page)
        # Not the Tab reason, with which a QML screen would focus its first button.
        page.setFocus(Qt.FocusReason.OtherFocusReason)
        self._show_instruction()

    def tell(self, text: str) -> None:
        if text:
            self.notice.say(text, lasting=False)
            self.announce(text)

    def warn(self, text: str) -> None:
        self.notice.say(text, lasting=True)
        self.announce(text)

    def announce(self, text: str) -> None:
        """For a screen reader. PySide sets these classes up when first named, so not before."""
        if self.isVisible():
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(self, text))

    def call_player(self) -> None:
        QApplication.alert(self)
        if self.preferences.beep:
            QApplication.beep()

    def dispose(self) -> None:
        """Destroy the window now, in Qt's order rather than in the garbage collector's."""
        if self._navigator:
            self._navigator.shut()
        self.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.stack and event.type() is QEvent.Type.Resize:
            self.engine.fit(self.stack.size())
        elif watched is not self.stack and event.type() is QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, lambda: self.navigator.refresh_home())
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._navigator and self._navigator.leaving_needs_warning:
            event.ignore()
            self._navigator.leave_then(self.close)
            return
        self.preferences.geometry = bytes(self.saveGeometry().toHex().data()).decode()
        if self._navigator:
            self._navigator.close_game()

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
        self.link = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self.link.setObjectName("dim")
        self.link.setContentsMargins(0, 0, 12, 0)
        bar = self.statusBar()
        bar.setSizeGripEnabled(False)
        # Permanent, or an open menu's empty status tip would hide it.
        bar.addPermanentWidget(self.instruction, 1)
        bar.addPermanentWidget(self.link)

    def _restore_geometry(self) -> None:
        self.setMinimumSize(_SMALLEST)
        if not self.restoreGeometry(QByteArray.fromHex(self.preferences.geometry.encode())):
            self.resize(_USUAL.boundedTo(self.screen().availableSize() - QSize(20, 50)))

    def _request(self, name: str) -> None:
        self.navigator.request(name)

    def _show_instruction(self) -> None:
        text = getattr(self.stack.currentWidget(), "instruction", "")
        if text != self.instruction.text():
            self.instruction.setText(text)
            self.announce(text)

    def _follow_language(self) -> None:
        if self.preferences.language != self._language:
            self._language = self.preferences.language
            use_language(self._language)
            self.notice.page_changed()
            self.engine.retranslate()
            self.menus.build()
            self.navigator.retranslate()
