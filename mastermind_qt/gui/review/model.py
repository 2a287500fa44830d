"""The board's model, with a column for each thing that the review says of a try."""

from dataclasses import replace
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QLocale, QObject, Qt

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.match import Board
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.board import BoardModel
from mastermind_qt.gui.models.values import ROOT, Index
from mastermind_qt.gui.widgets.table_view import Role, cell_data
from mastermind_qt.presentation import review as wording
from mastermind_qt.presentation.rules import code_names, marks_text
from mastermind_qt.presentation.turns import time_ran_out
from mastermind_qt.runtime.reviewer import Review
from mastermind_qt.runtime.stored import tries_of

_TONES = {"best": "good", "good": "good", "inaccurate": "accent"}
# Longer counts take a line each.
_SHORT_COUNT = 100_000


class Column(IntEnum):
    ROW = 0
    GUESS = 1
    MARKS = 2
    LEFT = 3
    VERDICT = 4
    BEST = 5


class ReviewModel(BoardModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rules = Rules()
        self.review = Review()

    def show_board(self, rules: Rules, board: Board) -> None:
        self.set_values([])
        self.rules, self.review = rules, Review()
        self.show(rules, replace(board, rows=tries_of(board)))

    def fill_in(self, review: Review) -> None:
        self.review = review
        if self.values:
            last = self.index(len(self.values) - 1, Column.BEST)
            self.dataChanged.emit(self.index(0, Column.LEFT), last)

    def guess(self, row: int) -> Code | None:
        return self.values[row].guess or None

    def marks(self, row: int) -> Marks | None:
        line = self.values[row]
        return Marks(line.exact, line.misplaced) if line.guess else None

    def better_guess(self, row: int) -> Code | None:
        grade = self.review.grades.get(row)
        return grade.best if grade and grade.best != self.guess(row) else None

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical or role != Role.DisplayRole:
            return None
        return (
            self.tr("Try"),
            self.tr("Guess"),
            self.tr("Marks"),
            self.tr("Codes left"),
            self.tr("Verdict"),
            self.tr("Best guess"),
        )[section]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role in self._fields:
            return super().data(index, role)
        row, column = index.row(), Column(index.column())
        if column is Column.ROW and role == Role.AccessibleTextRole:
            # The arrow keys land here, so it speaks for the whole row.
            said = (self.index(row, each).data(role) for each in (Column.LEFT, Column.VERDICT))
            return "; ".join(filter(None, [super().data(index, role), *said]))
        if column is Column.ROW and role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter.value
        if column is Column.LEFT and role == Role.AccessibleTextRole and self.review.counts:
            return wording.counts_text(self.review.counts[row])
        return cell_data(role, *self._cell(row, column))

    def _cell(self, row: int, column: Column) -> tuple[str, ...]:
        match column:
            case Column.ROW:
                return str(row + 1), "", "dim"
            case Column.GUESS:
                guess = self.guess(row)
                return (code_names(self.rules, guess) if guess else time_ran_out().capitalize(),)
            case Column.MARKS if marks := self.marks(row):
                return (marks_text(self.rules, marks, white_is_exact=self.white_is_exact),)
            case Column.LEFT if self.review.counts:
                count = self.review.counts[row]
                before, after = map(QLocale().toString, (count.before, count.after))
                if self.review.counts[0].before < _SHORT_COUNT:
                    return (f"{before} → {after}",)
                return after, self.tr("of {count}").format(count=before)
            case Column.VERDICT if self.review.counts:
                return self._verdict(row)
            case Column.BEST if better := self.better_guess(row):
                return (code_names(self.rules, better),)
        return ("",)

    def _verdict(self, row: int) -> tuple[str, ...]:
        remark = wording.remark(self.review.counts[row])
        if (grade := self.review.grades.get(row)) is None:
            return ("…", remark, "dim") if self.review.counts[row].after else (remark, "", "bad")
        if self.values[row].exact == self.rules.holes:
            remark = self.tr("Solved")
        return wording.verdict_text(grade), remark, _TONES.get(grade.verdict, "bad")
