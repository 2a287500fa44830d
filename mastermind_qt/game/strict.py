"""Strict play: every guess must fit all the marks so far."""

from typing import TYPE_CHECKING

from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Breaks
from mastermind_qt.game.rules import Rules, check_code

if TYPE_CHECKING:
    from mastermind_qt.game.match import Board


def broken_row(board: "Board", guess: Code, *, strict: bool) -> int | None:
    """The row for which strict play refuses this guess."""
    return board.contradicted_row(guess) if strict else None


def check_guess(rules: Rules, board: "Board", guess: Code, *, strict: bool) -> None:
    """Raises `Illegal` unless it may be played next."""
    check_code(rules, guess)
    if (row := broken_row(board, guess, strict=strict)) is not None:
        raise Breaks(Reason.BREAKS_ROW, row=row + 1)
