"""One board's rows while the machine writes on them, so that no event reads them all again."""

from collections.abc import Iterable

from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.match import Row


class RowWriter:
    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = list(rows)
        self._winners: dict[Code | None, int] = {}
        """How many rows call each guess the code."""
        for row in self.rows:
            self._count(row, 1)
        self._written = list(range(len(self.rows)))
        """The index of a row for each time that it was written."""
        self._agreed: dict[Code, int] = {}
        """How far along `_written` the rows are known to agree with each code."""

    @property
    def has_win(self) -> bool:
        return bool(self._winners)

    def add(self, row: Row) -> None:
        """For a row that has no marks."""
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
        """The winning guess, if every row agrees with it. Two different ones never can."""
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
