"""A line across the top of the window, for what the player must be told but need not answer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QWidget


class Notice(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.label = QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # A long path has nowhere to wrap, and must not widen the window.
        self.label.setMinimumWidth(1)
        self._dismiss = QPushButton(self)
        self._dismiss.setObjectName("quiet")
        self._dismiss.clicked.connect(self.hide)
        self._lasting = False
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 4, 8, 4)
        layout.addWidget(self.label, 1)
        layout.addWidget(self._dismiss)
        self.hide()

    def say(self, text: str, *, lasting: bool) -> None:
        """A lasting notice stays until it is dismissed; another, until the page changes."""
        self._lasting = lasting
        self.label.setText(text)
        self._dismiss.setText(self.tr("Dismiss"))
        self.show()

    def page_changed(self) -> None:
        if not self._lasting:
            self.hide()
