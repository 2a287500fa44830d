"""A table whose selected row is outlined, as the board's is."""

import html
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from mastermind_qt.gui.archive.page import is_enter
from mastermind_qt.gui.models.table import Index
from mastermind_qt.gui.theme import Theme

Role = Qt.ItemDataRole
NOTE_ROLE = Role.UserRole + 100
"""A dim second line."""
TONE_ROLE = Role.UserRole + 101
"""The name of one of the theme's colours. `good`, `bad` and `accent` are drawn in bold."""
PADDING = 6
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Table(QTableView):
    chosen = Signal()
    """A row was double-clicked, or Enter was pressed on it."""

    def __init__(
        self, model: QAbstractItemModel, theme: Theme, name: str, row_height: int = 42
    ) -> None:
        super().__init__()
        self._theme = theme
        self.setModel(model)
        self.setAccessibleName(name)
        self.setItemDelegate(TextCells(theme, self))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.doubleClicked.connect(self.chosen)

    @property
    def row(self) -> int | None:
        """The one that is selected."""
        index = self.currentIndex()
        return index.row() if index.isValid() else None

    def pick(self, row: int) -> None:
        """Select this row, or else the last."""
        self.setCurrentIndex(self.model().index(min(row, self.model().rowCount() - 1), 0))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: self.model().rowCount()}
        if is_enter(event):
            self.chosen.emit()
        elif event.key() in ends:
            self.pick(ends[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (row := self.row) is not None:
            colours, focused = self._theme.colours, self.hasFocus()
            outline = QRectF(
                0, self.rowViewportPosition(row), self.viewport().width(), self.rowHeight(row)
            )
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(
                    QPen(QColor(colours.accent if focused else colours.tray), 1 + focused)
                )
                painter.setBrush(QColor(colours.background))
                painter.drawRoundedRect(outline.adjusted(1, 1, -1, -1), 10, 10)
        super().paintEvent(event)


class TextCells(QStyledItemDelegate):
    """Plain text, with a dim note below it if there is one."""

    def __init__(self, theme: Theme, parent: QTableView) -> None:
        super().__init__(parent)
        self._theme = theme

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tone, note = index.data(TONE_ROLE) or "text", index.data(NOTE_ROLE)
        font = QFont(option.font)
        if tone in ("good", "bad", "accent"):
            font.setWeight(QFont.Weight.DemiBold)
            font.setPixelSize(13)
        alignment = Qt.AlignmentFlag(index.data(Role.TextAlignmentRole) or LEFT)
        area = option.rect.adjusted(PADDING, 0, -PADDING, 0)
        painter.save()
        if note:
            middle = area.center().y()
            below = QRect(area.left(), middle + 2, area.width(), 15)
            self._write(painter, below, alignment, note, small_font(option.font), "dim")
            area = QRect(area.left(), middle - 16, area.width(), 18)
        self._write(painter, area, alignment, index.data() or "", font, tone)
        painter.restore()

    def _write(
        self,
        painter: QPainter,
        area: QRect,
        alignment: Qt.AlignmentFlag,
        text: str,
        font: QFont,
        tone: str,
    ) -> None:
        painter.setFont(font)
        painter.setPen(QColor(getattr(self._theme.colours, tone)))
        shown = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, alignment, shown)


def small_font(font: QFont) -> QFont:
    small = QFont(font)
    small.setPixelSize(12)
    return small


def cell_data(role: int, text: str, note: str = "", tone: str = "text") -> Any:
    """What a model answers for a cell of text."""
    lines = [line for line in (text, note) if line]
    if role == Role.ToolTipRole:
        # A tooltip is always read as markup when it looks like it.
        return f"<qt>{'<br>'.join(map(html.escape, lines))}</qt>" if lines else None
    answers: dict[int, str] = {
        Role.DisplayRole: text,
        Role.AccessibleTextRole: ", ".join(lines),
        NOTE_ROLE: note,
        TONE_ROLE: tone,
    }
    return answers.get(role)
