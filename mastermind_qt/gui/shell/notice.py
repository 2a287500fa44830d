"""A line across the top of the window, for what the player must be told but need not answer."""

from functools import cached_property

from PySide6 import QtCore, QtWidgets
from PySide6.QtWidgets import QFrame, QLabel, QWidget


class Notice(QFrame):
    """Its parts are made when it first has something to say, which is after the first frame."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self._lasting = False
        self.hide()

    @cached_property
    def label(self) -> QLabel:
        label = QLabel(self, textFormat=QtCore.Qt.TextFormat.PlainText, wordWrap=True)
        label.setTextInteractionFlags(QtCore.Qt.TextInteractionFlag.TextSelectableByMouse)
        # A long path has nowhere to wrap, and must not widen the window.
        label.setMinimumWidth(1)
        self._dismiss = QtWidgets.QPushButton(self)
        self._dismiss.setObjectName("quiet")
        self._dismiss.clicked.connect(self.hide)
        layout = QtWidgets.QHBoxLayout(self)
        layout.setContentsMargins(16, 4, 8, 4)
        layout.addWidget(label, 1)
        layout.addWidget(self._dismiss)
        return label

    def say(self, text: str, *, lasting: bool) -> None:
        """A lasting notice stays until it is dismissed; another, until the page changes."""
        self._lasting = lasting
        self.label.setText(text)
        self._dismiss.setText(self.tr("Dismiss"))
        self.show()

    def page_changed(self) -> None:
        if not self._lasting:
            self.hide()
