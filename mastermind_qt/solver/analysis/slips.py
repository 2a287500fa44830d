"""When a person's marks fit no code: which row is wrong, and how to play on."""

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.analysis.narrowing import Narrowing
from mastermind_qt.solver.arrays import (
    Codes,
    answer_of,
    as_array,
    as_tuple,
    distinct,
    mark_all,
    winning_answer,
)
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.estimate import estimated_totals, weigh
from mastermind_qt.solver.history import Clues, History, checked

_SAMPLE = 1000


def fits(rules: Rules, history: History, cancelled: Cancelled | None = None) -> bool:
    """Whether any code fits every row."""
    return Candidates(rules, checked(rules, history), cancelled).count > 0


def suspects(rules: Rules, history: History, cancelled: Cancelled | None = None) -> tuple[int, ...]:
    """The indexes of the rows that could alone be at fault, likeliest first.

    Empty if no single slip explains the marks, or if they need no explaining.
    """
    if fits(rules, history, cancelled):
        return ()
    clues = checked(rules, history)
    odds = {}
    for row in _conflicting(rules, clues, cancelled):
        guess, marks = clues[row]
        others = _without(rules, clues, row, cancelled)
        if others.count:
            right = mark_all(as_array([guess]), others.sample(_SAMPLE))[0]
            odds[row] = others.count * float(_slip_odds(rules.holes, marks)[right].mean())
    return tuple(sorted(odds, key=lambda row: -odds[row]))


def guess_despite_slip(
    rules: Rules, history: History, cancelled: Cancelled | None = None
) -> Code | None:
    """The next guess: a code that fits every row, or else all but one. `None` if neither exists."""
    clues = checked(rules, history)
    codes = Candidates(rules, clues, cancelled).sample(_SAMPLE)
    if not len(codes):
        codes = _breaking_one_row(rules, clues, cancelled)
    if not len(codes):
        return None
    # People seldom say "that is my code" by mistake, so believe it if that code is possible.
    for guess, marks in clues:
        if marks.exact == rules.holes and (codes == guess).all(axis=1).any():
            return guess
    # They seldom overlook their own code either, so repeat a failed guess only as a last resort.
    played = {guess for guess, _ in clues}
    guesses = [code for code in map(as_tuple, codes) if code not in played] or [as_tuple(codes[0])]
    totals = weigh(codes, as_array(guesses), estimated_totals(len(codes)), cancelled)
    return guesses[int(totals.argmin())]


def _conflicting(rules: Rules, clues: Clues, cancelled: Cancelled | None) -> list[int]:
    """A few rows that no code fits together, so that a single slip must be among them."""
    narrowing = Narrowing(rules, cancelled)
    for row, clue in enumerate(clues):
        narrowing.add(row, clue)
    return list(narrowing.telling)


def _without(rules: Rules, clues: Clues, row: int, cancelled: Cancelled | None) -> Candidates:
    return Candidates(rules, clues[:row] + clues[row + 1 :], cancelled)


def _breaking_one_row(rules: Rules, clues: Clues, cancelled: Cancelled | None) -> Codes:
    """Sample the codes that fit all rows but one, in proportion. No code may fit them all."""
    counts, samples = [], []
    for row in _conflicting(rules, clues, cancelled):
        others = _without(rules, clues, row, cancelled)
        counts.append(others.count)
        samples.append(others.sample(_SAMPLE))
    total = max(sum(counts), _SAMPLE)
    shares = [
        codes[np.linspace(0, len(codes) - 1, -(-count * _SAMPLE // total), dtype=np.intp)]
        for count, codes in zip(counts, samples, strict=True)
    ]
    return distinct(np.vstack(shares))


def _slip_odds(holes: int, said: Marks) -> NDArray[np.float64]:
    """For each right answer, how readily a person would give `said` instead."""
    odds = np.ones(winning_answer(holes) + 1)
    for exact in range(holes + 1):
        for misplaced in range(holes + 1 - exact):
            more_exact, more_misplaced = exact - said.exact, misplaced - said.misplaced
            one_peg = max(abs(more_exact), abs(more_misplaced), abs(exact + misplaced - sum(said)))
            if one_peg == 1 or (misplaced, exact) == said:
                odds[answer_of((exact, misplaced))] = 5
    odds[-1] = 0.1  # People know their own code when they see it.
    return odds
