"""The codes left after each row of a board, at a cost that does not grow with its length."""

from mastermind_qt.game.codes import Code, Marks, mark
from mastermind_qt.game.rules import Rules, count_codes
from mastermind_qt.solver.arrays import Codes, answer_of, as_array, as_tuple, mark_all
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.candidates import Candidates

# So few codes are quicker to mark one by one than to count afresh.
_FEW = 20_000


class Narrowing:
    def __init__(self, rules: Rules, cancelled: Cancelled | None = None) -> None:
        self.count = count_codes(rules)
        self.telling: dict[int, tuple[Code, Marks]] = {}
        """The rows that ruled a code out, by index. The others follow from them."""
        self._rules = rules
        self._cancelled = cancelled
        self._seen: set[tuple[Code, Marks]] = set()
        self._listed: Codes | None = None

    def add(self, index: int, clue: tuple[Code, Marks]) -> None:
        poll(self._cancelled)
        if not self.count or clue in self._seen:
            return
        self._seen.add(clue)
        if self._listed is None:
            left = Candidates(self._rules, (*self.telling.values(), clue), self._cancelled)
            count = left.count
            self._listed = left.sample(_FEW) if count <= _FEW else None
        else:
            answers = mark_all(as_array([clue[0]]), self._listed)[0]
            self._listed = self._listed[answers == answer_of(clue[1])]
            count = len(self._listed)
        if count < self.count:
            self.count, self.telling[index] = count, clue

    def codes(self) -> tuple[Code, ...]:
        """The codes that are left, in ascending order. Call it only when they are few."""
        if self._listed is None:
            self._listed = Candidates(self._rules, tuple(self.telling.values())).sample(_FEW)
        return tuple(map(as_tuple, self._listed))

    def first_against(self, code: Code) -> int | None:
        """The index of the first row that ruled this code out."""
        against = (i for i, (guess, marks) in self.telling.items() if mark(code, guess) != marks)
        return next(against, None)
