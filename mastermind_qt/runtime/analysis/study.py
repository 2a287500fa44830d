"""Looking closely at one row of a review: what was known, another guess, and perfect play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from mastermind_qt.game.codes import Code, Marks, mark
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.strict import check_guess
from mastermind_qt.kinds.kind import PLAIN, Kind
from mastermind_qt.runtime.analysis.coach import LISTED
from mastermind_qt.runtime.worker import Cancelled

if TYPE_CHECKING:
    from mastermind_qt.solver.report import TryGrade

Rows = tuple[tuple[Code, Marks], ...]


class Known(NamedTuple):
    facts: frozenset[Fact]
    left: int
    codes: tuple[Code, ...]
    """Empty if they are too many to list."""


class Trial(NamedTuple):
    guess: Code
    grade: "TryGrade"
    marks: Marks | None
    """What it would have earned, if the board's code is known."""


class Study:
    """The position before one row. Each method is a job for a `Worker`, or can just be called."""

    def __init__(self, rules: Rules, board: Board, row: int, *, kind: Kind = PLAIN) -> None:
        self._rules, self._kind, self._strict = rules, kind, kind.strict
        self._board = replace(board, rows=board.rows[:row])
        self._history = self._board.history
        self._later = board.history[len(self._history) :]
        fits = board.code and all(mark(board.code, g) == marks for g, marks in self._history)
        self.code = board.code if fits else None
        """`None` if it was never shown, or a wrong mark has ruled it out."""

    def known(self, cancelled: Cancelled | None = None) -> Known:
        # Imported here, on the worker's thread, so that NumPy never delays the interface.
        from mastermind_qt.solver import proofs
        from mastermind_qt.solver.analysis import coaching

        count, codes = coaching.fitting_codes(self._rules, self._history, LISTED)
        facts = proofs.proved_facts(self._rules, self._history, cancelled) if count else ()
        return Known(frozenset(facts), count, codes)

    def marks(self, guess: Code) -> Marks | None:
        """What the guess would have earned. `None` if there is no `code`."""
        if improviser := self._kind.improviser(self._rules):
            return improviser.marks(self._history, guess)
        return mark(self.code, guess) if self.code else None

    def trial(self, guess: Code) -> Callable[[Cancelled | None], Trial]:
        """Raises `Illegal` at once. For a position that some code fits."""
        check_guess(self._rules, self._board, guess, strict=self._strict)
        return partial(self._try, guess)

    def perfect_play(self, cancelled: Cancelled | None = None) -> Rows:
        """For a position that has a `code`. Against an improviser it is the shortest known win."""
        from mastermind_qt.solver.analysis import coaching
        from mastermind_qt.solver.analysis.known_wins import KnownWins

        if improviser := self._kind.improviser(self._rules):
            rows = list(self._history)
            known = KnownWins(self._rules, improviser, [*rows, *self._later], cancelled)
            for guess in known.win(self._history):
                rows.append((guess, improviser.marks(rows, guess)))
            return tuple(rows[len(self._history) :])
        assert self.code is not None
        # As in the review, the try limit plays no part.
        rules = replace(self._rules, tries=None)
        return coaching.perfect_play(
            rules, self._history, self.code, cancelled, strict=self._strict
        )

    def _try(self, guess: Code, cancelled: Cancelled | None) -> Trial:
        from mastermind_qt.solver.analysis import review

        grade = review.grade_guess(
            self._rules,
            self._history,
            guess,
            cancelled,
            strict=self._strict,
            improviser=self._kind.improviser(self._rules),
            later=self._later,
        )
        return Trial(guess, grade, self.marks(guess))
