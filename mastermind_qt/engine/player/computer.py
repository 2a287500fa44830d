"""The computer as codebreaker. It is given the rules and the rows, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from mastermind_qt.game.codes import Code
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Board
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.setup import Setup, Way


@dataclass(frozen=True, slots=True)
class Move:
    guess: Code | None
    """`None` when the computer has no tries left."""


@dataclass(frozen=True, slots=True)
class Contradiction:
    """No code fits the marks."""

    suspects: tuple[int, ...]
    """The rows whose correction alone would let a code fit, likeliest first. It may be empty."""
    can_play_on: bool


def think(
    setup: Setup,
    board: Board,
    relabelling: Relabelling,
    slip_assumed: bool,
    cancelled: Callable[[], bool],
) -> Move | Contradiction:
    """The solver sees the board relabelled, so that its openings cannot be learned."""
    # Imported here, on the worker's thread, so that NumPy never delays the interface.
    from mastermind_qt.solver import choose
    from mastermind_qt.solver.analysis import slips

    rules, level = setup.rules, setup.level or Level.PERFECT
    history = relabelling.apply_to_rows(board.history)
    has_tries = len(board.rows) != setup.tries
    if setup.way is Way.THINK and not slips.fits(rules, history, cancelled):
        guess = None
        if can_play_on := has_tries and not board.solved_in:
            guess = slips.guess_despite_slip(rules, history, cancelled=cancelled)
            can_play_on = guess is not None
        if slip_assumed and guess is not None:
            return Move(relabelling.undo(guess))
        return Contradiction(slips.suspects(rules, history, cancelled), can_play_on)
    if not has_tries:
        return Move(None)
    # Perfect play makes no random choice, which could take it out of its book. The relabelling
    # alone varies its games.
    rng = None if level is Level.PERFECT else Random()
    choice = choose(rules, history, level, rng=rng, cancelled=cancelled)
    return Move(relabelling.undo(choice.guess))
