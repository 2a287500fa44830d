"""The parts of the review that draw pegs: its table, the codes left and the legend."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QStyleOptionViewItem, QWidget

from mastermind_qt.game.codes import Code
from mastermind_qt.gui.models.values import Index
from mastermind_qt.gui.review.model import Column, ReviewModel
from mastermind_qt.gui.widgets.pegs import PITCH, Pegs
from mastermind_qt.gui.widgets.table_view import LEFT, PADDING, Table, TextCells, small_font
from mastermind_qt.gui.widgets.theme import Theme
from mastermind_qt.presentation.rules import WIDEST_MARKS, code_names, legend, marks_text

_VERDICT_WIDTH = 260
_PEG_SIZES = range(17, 35)


class ReviewTable(Table):
    def __init__(self, model: ReviewModel, theme: Theme, pegs: Pegs, name: str) -> None:
        super().__init__(model, theme, name)
        self._pegs = pegs
        self._cells = _PegCells(model, theme, pegs, self)
        self.setItemDelegate(self._cells)
        self.horizontalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    def fit(self) -> None:
        """Share out the width. The pegs shrink before the verdict does."""
        rules, measure = self._pegs.rules, self.fontMetrics().horizontalAdvance
        marks = self._pegs.marks_width()
        if rules.digits:
            marks = max(measure(marks_text(rules, each)) for each in WIDEST_MARKS) + 4
        widths = {Column.ROW: 28, Column.MARKS: marks, Column.LEFT: measure("32,768 → 8,888")}
        spare = self.viewport().width() - sum(widths.values()) - 12 * PADDING - _VERDICT_WIDTH
        size = min(max(int(spare / 2 / rules.holes / PITCH), _PEG_SIZES[0]), _PEG_SIZES[-1])
        self._cells.size = size
        widths[Column.GUESS] = widths[Column.BEST] = self._pegs.code_width(size)
        air = min(max(spare - 2 * widths[Column.GUESS], 0) // 8, 40)
        for column, width in widths.items():
            heading = measure(self.model().headerData(column, Qt.Orientation.Horizontal)) + 4
            widths[column] = max(width, heading) + 2 * PADDING + (air if column else 0)
        rest = self.viewport().width() - sum(widths.values())
        widths[Column.VERDICT] = min(rest, _VERDICT_WIDTH + 3 * air + 2 * PADDING)
        widths[Column.BEST] += rest - widths[Column.VERDICT]
        for column, width in widths.items():
            self.setColumnWidth(column, width)
        self.resizeRowsToContents()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()


class _PegCells(TextCells):
    def __init__(self, model: ReviewModel, theme: Theme, pegs: Pegs, parent: Table) -> None:
        super().__init__(theme, parent)
        self.size = _PEG_SIZES[-1]
        self._model = model
        self._pegs = pegs

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, row = QRectF(option.rect.adjusted(PADDING, 0, 0, 0)), index.row()
        match index.column():
            case Column.GUESS:
                self._pegs.paint_code(painter, area, self._model.guess(row), self.size)
            case Column.BEST if better := self._model.better_guess(row):
                self._pegs.paint_code(painter, area, better, self.size)
            case Column.MARKS if not self._pegs.rules.digits and (marks := self._model.marks(row)):
                self._pegs.paint_marks(painter, area, marks)
            case _:
                super().paint(painter, option, index)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        text = super().sizeHint(option, index) if index.column() == Column.VERDICT else QSize()
        return text.expandedTo(QSize(0, max(42, self.size + 12)))


class CodeList(QWidget):
    """A few codes, as large as they fit."""

    def __init__(self, pegs: Pegs) -> None:
        super().__init__()
        self.codes: Sequence[Code] = ()
        self._pegs = pegs
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_codes(self, codes: Sequence[Code]) -> None:
        self.codes = codes
        self.setAccessibleName("; ".join(code_names(self._pegs.rules, code) for code in codes))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.codes:
            return
        across = max(range(1, len(self.codes) + 1), key=self._peg_size)
        size = self._peg_size(across)
        width = self._pegs.code_width(size) + size * 0.6
        down = math.ceil(len(self.codes) / across)
        with QPainter(self) as painter:
            painter.translate(
                (self.width() - across * width + size * 0.7) / 2,
                (self.height() - down * size * 1.2) / 2,
            )
            for place, code in enumerate(self.codes):
                line, column = divmod(place, across)
                area = QRectF(column * width, line * size * 1.2, width, size * 1.2)
                self._pegs.paint_code(painter, area, code, size)

    def _peg_size(self, across: int) -> int:
        wide = self.width() / (across * (self._pegs.rules.holes * PITCH + 0.6) - 0.5)
        tall = self.height() / math.ceil(len(self.codes) / across) / 1.2
        return int(min(wide, tall, 32))


class Legend(QWidget):
    def __init__(self, theme: Theme, pegs: Pegs) -> None:
        super().__init__()
        self._theme = theme
        self._pegs = pegs
        self._lines = ("", "")

    def follow_rules(self) -> None:
        exact, misplaced = legend(self._pegs.rules)
        if self._pegs.rules.digits:
            exact = self.tr("Bull: right digit, right place")
            misplaced = self.tr("Cow: right digit, wrong place")
        self._lines = exact, misplaced
        self.setAccessibleName(f"{exact}; {misplaced}")
        measure = QFontMetrics(small_font(self.font())).horizontalAdvance
        self.setFixedSize(QSize(max(map(measure, self._lines)) + 28, 40))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(small_font(self.font()))
            painter.setPen(QColor(self._theme.colours.dim))
            for place, line in enumerate(self._lines):
                if not self._pegs.rules.digits:
                    self._pegs.paint_key(painter, QPointF(9, 10 + 20 * place), exact=not place)
                painter.drawText(QRectF(24, 20 * place, self.width(), 20), LEFT, line)
