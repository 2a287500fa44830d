"""Keeping text readable where it does not fit on one line."""

from PySide6 import QtCore
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget


class ElidedLabel(QLabel):
    """Shortens a long line in the middle, where a name is, so that "try 4 of 12" stays."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._whole = ""
        # By name, since the first frame must not wait for PySide to build the `Qt` namespace.
        self.setProperty("textFormat", "PlainText")
        self.setMinimumWidth(1)

    def text(self) -> str:
        return self._whole

    def setText(self, text: str) -> None:
        self._whole = text
        self.setAccessibleName(text)
        self._fit()

    def _fit(self) -> None:
        text, metrics, width = self._whole, self.fontMetrics(), self.contentsRect().width()
        if self.isVisible() and metrics.horizontalAdvance(text) > width:
            text = metrics.elidedText(text, QtCore.Qt.TextElideMode.ElideMiddle, width)
        super().setText(text)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()
