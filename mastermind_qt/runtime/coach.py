"""Hints for a codebreaker, a step at a time, worked out off the interface's thread."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board
from mastermind_qt.game.setup import Setup
from mastermind_qt.runtime.worker import Cancelled, Worker

if TYPE_CHECKING:
    from mastermind_qt.solver.report import Fact


class Step(IntEnum):
    COUNT = auto()
    FACT = auto()
    GUESS = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    step: Step
    count: int = 0
    fact: "Fact | None" = None
    """`None` at its step if nothing is certain yet."""
    rows: tuple[int, ...] = ()
    """The board's rows that force the fact."""
    guess: Code | None = None
    """To put in the row, not to submit."""


class Coach(QObject):
    hinted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.hint: Hint | None = None
        """The last one given, while it still applies."""
        self.thinking = False
        self._worker = Worker(self)
        self._asked_at: tuple[int, int] | None = None

    def ask(self, setup: Setup, board: Board) -> None:
        """`hinted` follows, unless the game moves on first."""
        step = Step(min(self.hint.step + 1, Step.GUESS)) if self.hint else Step.COUNT
        self._asked_at, self.thinking = _position(board), True
        self._worker.start(partial(work_out, setup, board, step), self._deliver)

    def follow(self, board: Board | None) -> None:
        """Start afresh unless the player is still guessing at the same rows."""
        if (_position(board) if board else None) != self._asked_at:
            self._asked_at, self.hint, self.thinking = None, None, False
            self._worker.cancel()

    def close(self) -> None:
        self._worker.close()

    def _deliver(self, hint: Hint) -> None:
        self.hint, self.thinking = hint, False
        self.hinted.emit(hint)


def _position(board: Board) -> tuple[int, int]:
    return board.number, len(board.history)


def work_out(setup: Setup, board: Board, step: Step, cancelled: Cancelled) -> Hint:
    # Imported here, on the worker's thread, so that NumPy never delays the interface.
    from mastermind_qt.solver import count_candidates, hints

    rules = setup.rules
    # The solver counts only marked rows; the board also has those lost to the clock.
    marked = [index for index, row in enumerate(board.rows) if row.marks]
    if step is Step.COUNT:
        return Hint(step, count=count_candidates(rules, board.history))
    if step is Step.GUESS:
        tries = setup.tries and setup.tries - (len(board.rows) - len(marked))
        guess = hints.best_guess(replace(rules, tries=tries), board.history, cancelled)
        return Hint(step, guess=guess)
    fact = hints.fact(rules, board.history, cancelled)
    rows = tuple(marked[index] for index in fact.rows) if fact else ()
    return Hint(step, fact=fact, rows=rows)
