"""What the pages that are made of widgets share."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.widgets.screen import unit_for
from mastermind_qt.gui.widgets.theme import Theme
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.words.pages.titles import back_title, home_title

GAP = 12


class Page(QWidget):
    instruction_changed = Signal()
    requested = Signal(object)
    """With a `Request`."""
    told = Signal(str)
    """A sentence for the window to show."""

    def __init__(self, archive: Archive, theme: Theme, preferences: Preferences) -> None:
        super().__init__()
        self.instruction = ""
        self._archive, self._theme, self._preferences = archive, theme, preferences
        home = button(f"‹ {home_title()}", "quiet")
        home.clicked.connect(lambda: self.requested.emit(Destination.HOME))
        self.back = button(back_title())
        self.back.clicked.connect(self._go_back)
        self._first_stop: QWidget = home
        self._unit = 1.0
        self._title = label("heading")
        self._header = QHBoxLayout()
        self._header.addWidget(home)
        self._header.addWidget(self._title)
        self._header.addWidget(self.back)
        self._header.addStretch()
        self._body = QVBoxLayout(self)
        self._body.setContentsMargins(16, GAP, 16, GAP)
        self._body.setSpacing(GAP)
        self._body.addLayout(self._header)

    def refresh(self) -> None:
        """The stored games, or the date, have changed."""

    def stop(self) -> None:
        """End any background work, before the page is deleted."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (unit := max(1.0, round(unit_for(event.size()), 1))) != self._unit:
            self._unit = unit
            text, heading = round(14 * unit), round(18 * unit)
            self.setStyleSheet(f"* {{ font-size: {text}px }} #heading {{ font-size: {heading}px }}")
            self._rescale(unit)

    def _rescale(self, unit: float) -> None:
        """The text has grown or shrunk with the window."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        # With a focus proxy instead, Tab would skip whatever comes before the proxy.
        self._first_stop.setFocus(event.reason())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif is_enter(event) and isinstance(focused, QPushButton):
            # Outside a dialog, Qt presses a button only with the space bar.
            focused.click()
        else:
            super().keyPressEvent(event)

    def _escape(self) -> None:
        self._go_back()

    def _go_back(self) -> None:
        self.requested.emit(Destination.BACK)

    def _name(self, title: str) -> None:
        self._title.setText(title)
        self.setAccessibleName(title)

    def _instruct(self, instruction: str) -> None:
        if instruction != self.instruction:
            self.instruction = instruction
            self.instruction_changed.emit()


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def label(style: str = "", text: str = "", *, centred: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setObjectName(style)
    made.setText(text)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
        made.setWordWrap(True)
    return made


def button(text: str, style: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setObjectName(style)
    return made


def picker(name: str, characters: int) -> QComboBox:
    """Its width does not follow its items, which may hold a long name."""
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(characters)
    return made


def card(*parts: QWidget | QLayout, margin: int = 14) -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    column = QVBoxLayout(frame)
    column.setContentsMargins(margin, margin - 2, margin, margin - 2)
    column.setSpacing(6)
    for part in parts:
        if isinstance(part, QWidget):
            column.addWidget(part)
        else:
            column.addLayout(part)
    return frame
