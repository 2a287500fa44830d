"""The assistant: it follows a game that is played elsewhere, and counts for nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from mastermind_qt.engine.player.computer import Contradiction
from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.rules import Rules, check_code, check_marks
from mastermind_qt.runtime.analysis.coach import LISTED
from mastermind_qt.runtime.preferences import Preferences, Rows
from mastermind_qt.runtime.worker import Cancelled, Worker

MOST_ROWS = 100


@dataclass(frozen=True, slots=True)
class Findings:
    """As much as is known so far."""

    count: int
    codes: tuple[Code, ...] = ()
    """Empty if they are too many to list."""
    contradiction: Contradiction | None = None
    facts: frozenset[Fact] = frozenset()
    guess: Code | None = None
    worst: int = 0
    """The most codes that the guess could leave."""
    can_win: bool = False

    @property
    def complete(self) -> bool:
        return bool(self.guess or self.contradiction)


class Assistant(QObject):
    """Each change raises `Illegal` or starts the findings afresh. `close` it when done."""

    changed = Signal()

    def __init__(self, rules: Rules, rows: Rows = (), parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rules = rules
        self.findings: Findings | None = None
        self.rows = rows
        self.has_other_board = False
        self._earlier: list[Rows] = []
        self._worker = Worker(self)
        self._follow(rows)

    @property
    def cracked(self) -> bool:
        """Whether a guess has won, and no other row denies it."""
        won = any(marks.exact == self.rules.holes for _, marks in self.rows)
        return won and bool(self.findings and self.findings.count)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def put(self, row: int, guess: Code, marks: Marks) -> None:
        """In place of this row, or after the last."""
        check_code(self.rules, guess)
        check_marks(self.rules, marks)
        if row >= MOST_ROWS:
            raise Illegal(Reason.TOO_MANY_ROWS, most=MOST_ROWS)
        self._change((*self.rows[:row], (guess, marks), *self.rows[row + 1 :]))

    def add(self, rows: Rows) -> None:
        """Legal rows, after the last. They are one change to undo."""
        if len(self.rows) + len(rows) > MOST_ROWS:
            raise Illegal(Reason.TOO_MANY_ROWS, most=MOST_ROWS)
        self._change(self.rows + rows)

    def remove(self, row: int) -> None:
        self._change(self.rows[:row] + self.rows[row + 1 :])

    def clear(self) -> None:
        self._change(())

    def undo(self) -> None:
        if not self._earlier:
            raise Illegal(Reason.NO_CHANGE_TO_UNDO)
        self._follow(self._earlier.pop())

    def switch_board(self) -> None:
        raise Illegal(Reason.NO_OTHER_BOARD)

    @Slot()
    def close(self) -> None:
        self._worker.close()

    def _change(self, rows: Rows) -> None:
        self._earlier.append(self.rows)
        self._follow(rows)

    def _follow(self, rows: Rows) -> None:
        self.rows, self.findings = rows, None
        self._worker.stream(partial(_find, self.rules, rows), self._deliver)
        self.changed.emit()

    def _deliver(self, findings: Findings) -> None:
        self.findings = findings
        self.changed.emit()


class SavedAssistant(Assistant):
    """It opens with the latest board for its rules, and saves each change.

    Two that are open at once each keep a board of their own, and can switch to the other's.
    """

    def __init__(
        self, rules: Rules, preferences: Preferences, parent: QObject | None = None
    ) -> None:
        self._preferences = preferences
        super().__init__(rules, preferences.assisted(rules), parent)

    def switch_board(self) -> None:
        """To the board that has waited longest, so that switching goes round them all."""
        if not (others := self._other_boards()):
            raise Illegal(Reason.NO_OTHER_BOARD)
        self._rescue()
        self._preferences.keep_assisted(self.rules, others[-1])
        self.rows, self._earlier = others[-1], []
        self._follow(self.rows)

    @Slot()
    def close(self) -> None:
        self._rescue()
        super().close()

    def _follow(self, rows: Rows) -> None:
        if rows != self.rows:
            self._preferences.keep_assisted(self.rules, rows, instead_of=self.rows)
            self.rows = rows
        self.has_other_board = bool(self._other_boards())
        super()._follow(rows)

    def _other_boards(self) -> list[Rows]:
        return [each for each in self._preferences.assisted_boards(self.rules) if each != self.rows]

    def _rescue(self) -> None:
        """Save these rows again if another assistant has opened them and then thrown them away."""
        boards = self._preferences.assisted_boards(self.rules)
        if self.rows and not any(each[: len(self.rows)] == self.rows for each in boards):
            self._preferences.keep_assisted(self.rules, self.rows, latest=False)


def _find(
    rules: Rules, rows: Sequence[tuple[Code, Marks]], cancelled: Cancelled
) -> Iterator[Findings]:
    # Imported here, on the worker's thread, so that NumPy never delays the interface.
    from mastermind_qt.solver import choose, proofs
    from mastermind_qt.solver.analysis import coaching, slips

    found = Findings(*coaching.fitting_codes(rules, rows, LISTED))
    if not found.count:
        suspects = slips.suspects(rules, rows, cancelled)
        yield replace(found, contradiction=Contradiction(suspects, can_play_on=False))
        return
    yield found
    found = replace(found, facts=frozenset(proofs.proved_facts(rules, rows, cancelled)))
    if found.count == 1:
        yield replace(found, guess=found.codes[0], can_win=True)
        return
    guess = choose(rules, rows, cancelled=cancelled).guess
    split = coaching.split_after(rules, rows, guess)
    yield replace(found, guess=guess, worst=max(1, split.worst), can_win=split.can_win)
