"""A line across the top of the window, for what the player must be told but need not answer."""

from functools import cached_property

from PySide6 import QtCore, QtWidgets
from PySide6.QtWidgets import QFrame, QLabel, QWidget

_MOST_LASTING = 3


class Notice(QFrame):
    """Its label and buttons are made at the first notice, to keep them out of the start-up."""

    game_wanted = QtCore.Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self._lasting: list[str] = []
        self._passing = self._waiting = ""
        self.hide()

    @cached_property
    def label(self) -> QLabel:
        label = QLabel(self, textFormat=QtCore.Qt.TextFormat.PlainText, wordWrap=True)
        label.setTextInteractionFlags(QtCore.Qt.TextInteractionFlag.TextSelectableByMouse)
        # A long path has nowhere to wrap, and must not widen the window.
        label.setMinimumWidth(1)
        self._dismiss = QtWidgets.QPushButton(self)
        self._dismiss.setObjectName("quiet")
        self._dismiss.clicked.connect(self._clear)
        self._to_game = QtWidgets.QPushButton(self)
        self._to_game.setObjectName("primary")
        self._to_game.clicked.connect(self.game_wanted)
        layout = QtWidgets.QHBoxLayout(self)
        layout.setContentsMargins(16, 4, 8, 4)
        layout.addWidget(label, 1)
        layout.addWidget(self._to_game)
        layout.addWidget(self._dismiss)
        return label

    def say(self, text: str, *, lasting: bool) -> None:
        """A lasting notice stays until it is dismissed; another, until the page changes."""
        if not lasting:
            self._passing = text
        elif text not in self._lasting:
            self._lasting = [*self._lasting[1 - _MOST_LASTING :], text]
        self._show_lines()

    def withdraw(self, text: str) -> None:
        """Remove a notice that is no longer true."""
        self._lasting = [each for each in self._lasting if each != text]
        self._passing = "" if self._passing == text else self._passing
        self._show_lines()

    def show_waiting(self, text: str) -> bool:
        """Say what the covered game waits for. Returns True if the text is new."""
        was, self._waiting = self._waiting, text
        if text != was:
            self._show_lines()
        return bool(text) and text != was

    def page_changed(self) -> None:
        self._passing = ""
        self._show_lines()

    def _clear(self) -> None:
        self._lasting = []
        self.page_changed()

    def _show_lines(self) -> None:
        if text := "\n".join(filter(None, [*self._lasting, self._passing, self._waiting])):
            self.label.setText(text)
            self._dismiss.setText(self.tr("Dismiss"))
            self._dismiss.setVisible(bool(self._lasting or self._passing))
            self._to_game.setText(self.tr("Back to the game"))
            self._to_game.setVisible(bool(self._waiting))
        self.setVisible(bool(text))
