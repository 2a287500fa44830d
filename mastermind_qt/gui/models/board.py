"""A board's rows, for the QML board and for the review's table."""

from collections.abc import Collection
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt

from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board, Row
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.values import Index, ValueModel
from mastermind_qt.presentation.rules import code_names, marks_text
from mastermind_qt.presentation.turns import row_text, time_ran_out


class Line(NamedTuple):
    """A row as it is drawn. A count is -1 until it is known."""

    spoken: str
    guess: Code = ()
    exact: int = -1
    misplaced: int = -1
    timedOut: bool = False
    flagged: bool = False


class BoardModel(ValueModel[Line]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(Line, parent)
        self.white_is_exact = False

    def show(
        self, rules: Rules, board: Board | None, length: int = 0, flagged: Collection[int] = ()
    ) -> None:
        """The board's rows, then empty ones up to `length`."""
        rows = board.rows if board else ()
        lines = [self._line(rules, index, row, index in flagged) for index, row in enumerate(rows)]
        empty = self.tr("Row {row}: empty")
        lines += [Line(empty.format(row=index + 1)) for index in range(len(rows), length)]
        self.set_values(lines)

    def spoken(self, rules: Rules, index: int, row: Row) -> str:
        return self._line(rules, index, row, flagged=False).spoken

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            return self.values[index.row()].spoken
        return super().data(index, role)

    def _line(self, rules: Rules, index: int, row: Row, flagged: bool) -> Line:
        if row.guess is None:
            return Line(row_text(index, time_ran_out()), timedOut=True)
        marks = self.tr("not marked yet")
        if row.marks:
            marks = marks_text(rules, row.marks, white_is_exact=self.white_is_exact)
        spoken = self.tr("Row {row}: {guess}; {marks}").format(
            row=index + 1, guess=code_names(rules, row.guess), marks=marks
        )
        return Line(spoken, row.guess, *(row.marks or (-1, -1)), flagged=flagged)
