"""A board's rows, as QML draws them and a screen reader says them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Qt

from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Row
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.values import Index, ValueModel
from mastermind_qt.view.words.rules import code_names, marks_text
from mastermind_qt.view.words.turns import row_text, time_ran_out

translate = QCoreApplication.translate


class Line(NamedTuple):
    """A row as it is drawn. A count is -1 until it is known."""

    spoken: str
    guess: Code = ()
    exact: int = -1
    misplaced: int = -1
    timedOut: bool = False
    flagged: bool = False
    litPegs: tuple[int, ...] = ()


class BoardModel(ValueModel[Line]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(Line, parent)
        self.white_is_exact = False

    def show(
        self,
        rules: Rules,
        rows: Sequence[Row],
        length: int = 0,
        flagged: Collection[int] = (),
        lit: Collection[tuple[int, int]] = (),
    ) -> None:
        """These rows, then empty ones up to `length`."""
        lines = [self._line(rules, index, row, index in flagged) for index, row in enumerate(rows)]
        for row, hole in sorted(lit) if rows else ():
            lines[row] = lines[row]._replace(litPegs=(*lines[row].litPegs, hole))
        empty = self.tr("Row {row}: empty")
        lines += [Line(empty.format(row=index + 1)) for index in range(len(rows), length)]
        self.set_values(lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            return self.values[index.row()].spoken
        return super().data(index, role)

    def _line(self, rules: Rules, index: int, row: Row, flagged: bool) -> Line:
        spoken = spoken_row(rules, index, row, white_is_exact=self.white_is_exact)
        if row.guess is None:
            return Line(spoken, timedOut=True)
        return Line(spoken, row.guess, *(row.marks or (-1, -1)), flagged=flagged)


def spoken_row(rules: Rules, index: int, row: Row, *, white_is_exact: bool) -> str:
    if row.guess is None:
        return row_text(index, time_ran_out())
    marks = translate("BoardModel", "not marked yet")
    if row.marks:
        marks = marks_text(rules, row.marks, white_is_exact=white_is_exact)
    text = translate("BoardModel", "Row {row}: {guess}; {marks}")
    return text.format(row=index + 1, guess=code_names(rules, row.guess), marks=marks)
