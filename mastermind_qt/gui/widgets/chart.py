"""A bar chart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.gui.widgets.table_view import small_font
from mastermind_qt.gui.widgets.theme import Theme

_LINE = 18
_WIDEST_SLOT = 110
_LOWEST_BAR = 4


class Bar(NamedTuple):
    label: str
    value: str
    height: float
    tone: str = "accent"
    """The name of one of the theme's colours."""


class Chart(QWidget):
    picked = Signal(int)

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._theme = theme
        self._stressed: int | None = None
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_bars(self, bars: Sequence[Bar], stressed: int | None = None) -> None:
        """A stressed bar stands out, and keeps its value when others have no room for theirs."""
        self.bars, self._stressed = bars, stressed
        self.setAccessibleDescription("; ".join(f"{bar.label}: {bar.value}" for bar in bars))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 80)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(len(self.bars)):
            if self.slot(index).contains(event.position()):
                self.picked.emit(index)

    def slot(self, index: int) -> QRectF:
        width = min(_WIDEST_SLOT, self.width() / len(self.bars))
        left = (self.width() - width * len(self.bars)) / 2
        return QRectF(left + index * width, 0, width, self.height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.bars:
            return
        colours = self._theme.colours
        tallest = max(bar.height for bar in self.bars) or 1
        floor = self.height() - _LINE - 2
        tops = [
            floor - _LOWEST_BAR - (floor - _LINE - _LOWEST_BAR) * bar.height / tallest
            for bar in self.bars
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index, (bar, top) in enumerate(zip(self.bars, tops, strict=True)):
                slot = self.slot(index)
                inset = 0.17 * slot.width()
                painter.setOpacity(1 if self._stressed in (None, index) else 0.55)
                painter.setBrush(QColor(getattr(colours, bar.tone)))
                shape = QRectF(slot.left() + inset, top, slot.width() - 2 * inset, floor - top)
                painter.drawRoundedRect(shape, 4, 4)
            painter.setOpacity(1)
            font = small_font(self.font())
            painter.setFont(font)
            painter.setPen(QColor(colours.dim))
            self._label_bars(painter, floor + 2)
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
            painter.setPen(QColor(colours.text))
            self._value_bars(painter, tops)

    def _label_bars(self, painter: QPainter, top: float) -> None:
        """Evenly, as closely as they fit. The last may be a word, so it comes first."""
        last = len(self.bars) - 1
        widest = painter.fontMetrics().horizontalAdvance(str(last + 1)) + 8
        step = math.ceil(widest / self.slot(0).width())
        self._write(painter, [(i, self.bars[i].label, top) for i in (last, *range(0, last, step))])

    def _value_bars(self, painter: QPainter, tops: Sequence[float]) -> None:
        widest = max(painter.fontMetrics().horizontalAdvance(bar.value) for bar in self.bars)
        if self._stressed is not None and widest > self.slot(0).width():
            self._write(painter, [(self._stressed, self.bars[self._stressed].value, 0)])
        else:
            self._write(painter, [(i, b.value, tops[i] - _LINE) for i, b in enumerate(self.bars)])

    def _write(self, painter: QPainter, captions: Sequence[tuple[int, str, float]]) -> None:
        """Each is a bar, a text and its top. One that would run into another is left out."""
        written: list[QRectF] = []
        for index, text, top in captions:
            width = painter.fontMetrics().horizontalAdvance(text) + 2
            left = min(max(0, self.slot(index).center().x() - width / 2), self.width() - width)
            area = QRectF(left, top, width, _LINE)
            if text and not any(map(area.intersects, written)):
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
                written.append(area)
