"""Codes and marks, painted as the board draws them."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPen

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.widgets.theme import Theme
from mastermind_qt.presentation.colours import BLACK, PEG_INKS, PEGS, WHITE
from mastermind_qt.runtime.preferences import Preferences

PITCH = 1.12
"""From one peg to the next, in pegs."""
_MARK = 14
_RIM = 4


class Pegs:
    def __init__(self, theme: Theme, preferences: Preferences) -> None:
        self.rules = Rules()
        self._theme = theme
        self._preferences = preferences

    def code_width(self, size: int) -> int:
        return math.ceil(size * PITCH * self.rules.holes)

    def marks_width(self) -> int:
        return _MARK * self._marks_across() + 2 * _RIM

    def paint_code(self, painter: QPainter, area: QRectF, code: Code | None, size: int) -> None:
        """At the left of the area. No code is a row of empty holes."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        font = QFont(painter.font())
        font.setPixelSize(max(11, round(size * 0.5)))
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        for hole in range(self.rules.holes):
            peg = QRectF(
                area.left() + hole * size * PITCH, area.center().y() - size / 2, size, size
            )
            self._paint_peg(painter, peg, code[hole] if code else None)
        painter.restore()

    def paint_marks(self, painter: QPainter, area: QRectF, marks: Marks) -> None:
        across = self._marks_across()
        height = _MARK * math.ceil(self.rules.holes / across) + 2 * _RIM
        tray = QRectF(area.left(), area.center().y() - height / 2, self.marks_width(), height)
        painter.save()
        self._paint_tray(painter, tray)
        for place in range(self.rules.holes):
            line, column = divmod(place, across)
            centre = (
                tray.topLeft() + QPointF(column + 0.5, line + 0.5) * _MARK + QPointF(_RIM, _RIM)
            )
            self._paint_mark(painter, centre, place < marks.exact if place < sum(marks) else None)
        painter.restore()

    def paint_key(self, painter: QPainter, centre: QPointF, *, exact: bool) -> None:
        """One mark on a tray of its own, for the legend."""
        painter.save()
        self._paint_tray(painter, QRectF(centre.x() - 9, centre.y() - 9, 18, 18))
        self._paint_mark(painter, centre, exact)
        painter.restore()

    def _marks_across(self) -> int:
        return self.rules.holes if self.rules.holes <= 5 else math.ceil(self.rules.holes / 2)

    def _paint_peg(self, painter: QPainter, peg: QRectF, symbol: int | None) -> None:
        colours = self._theme.colours
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.well))
        ink = colours.text
        if self.rules.digits:
            painter.setPen(QColor(colours.line))
            painter.drawRoundedRect(peg, peg.width() / 5, peg.width() / 5)
        elif symbol is None:
            painter.drawEllipse(peg)
        else:
            colour, ink = QColor(PEGS[symbol]), PEG_INKS[symbol]
            sheen = QLinearGradient(peg.topLeft(), peg.bottomLeft())
            sheen.setColorAt(0, colour.lighter(110))
            sheen.setColorAt(1, colour.darker(108))
            painter.setBrush(sheen)
            painter.setPen(QPen(colour.darker(120), 1))
            painter.drawEllipse(peg.adjusted(0.5, 0.5, -0.5, -0.5))
        if symbol is not None and (self.rules.digits or self._preferences.digits_on_pegs):
            painter.setPen(QColor(ink))
            painter.drawText(peg, Qt.AlignmentFlag.AlignCenter, self.rules.format((symbol,)))

    def _paint_tray(self, painter: QPainter, tray: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._theme.colours.tray))
        radius = min(tray.height() / 2, _MARK / 2 + _RIM)
        painter.drawRoundedRect(tray, radius, radius)

    def _paint_mark(self, painter: QPainter, centre: QPointF, exact: bool | None) -> None:
        if exact is None:
            painter.setBrush(QColor(0, 0, 0, 70))
            painter.drawEllipse(centre, 2, 2)
        else:
            painter.setBrush(QColor(WHITE if exact == self._preferences.white_is_exact else BLACK))
            painter.drawEllipse(centre, 5.5, 5.5)
