"""A mutable copy of one board's rows, for the machine to apply events to.

It keeps running totals, so that an event does not have to read every row again.
"""

from collections.abc import Iterable

from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.match import Row


class RowWriter:
    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = list(rows)
        self._winners: dict[Code | None, int] = {}
        """For each guess that has been marked as all exact, how many rows say so."""
        for row in self.rows:
            self._count(row, 1)
        self._written = list(range(len(self.rows)))
        """The rows' indexes in the order in which they were marked. A corrected row is repeated."""
        self._agreed: dict[Code, int] = {}
        """How far along `_written` the rows are known to agree with each code."""

    @property
    def has_win(self) -> bool:
        return bool(self._winners)

    def add(self, row: Row) -> None:
        """Append a row that has no marks yet."""
        self.rows.append(row)

    def rewrite(self, index: int, row: Row) -> None:
        self._count(self.rows[index], -1)
        self._count(row, 1)
        self.rows[index] = row
        self._written.append(index)

    def withdraw_guess(self) -> None:
        """Drop the last row if it awaits its marks."""
        if self.rows and self.rows[-1].marks is None:
            self.rows.pop()

    def proven_code(self) -> Code | None:
        """The winning guess, if there is only one and every row's marks agree with it."""
        if len(self._winners) != 1 or (code := next(iter(self._winners))) is None:
            return None
        place = self._agreed.get(code, 0)
        while place < len(self._written) and self._agrees(self._written[place], code):
            place += 1
        self._agreed[code] = place
        return code if place == len(self._written) else None

    def _count(self, row: Row, change: int) -> None:
        if row.wins and (count := self._winners.pop(row.guess, 0) + change):
            self._winners[row.guess] = count

    def _agrees(self, index: int, code: Code) -> bool:
        if index >= len(self.rows):  # It was withdrawn.
            return True
        row = self.rows[index]
        return not (row.guess and row.marks) or mark(code, row.guess) == row.marks
