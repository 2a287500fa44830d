"""The rows that the solver is given, and their checking."""

import operator
from collections.abc import Iterable, Sequence

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.rules import Rules, check_code

History = Sequence[tuple[Code, tuple[int, int]]]
"""The guesses so far, each with its exact and misplaced marks."""

Clues = tuple[tuple[Code, Marks], ...]
"""A history that has been checked, in plain integers."""


def checked(rules: Rules, history: History) -> Clues:
    """Raises `ValueError` naming the row and the cause if a row is illegal."""
    if not isinstance(rules, Rules):
        raise TypeError(f"the rules are a Rules, such as a value of PRESETS, not {rules!r}")
    if not isinstance(history, Iterable):
        raise TypeError(f"a history is a sequence of (guess, marks), not {history!r}")
    clues = []
    for number, row in enumerate(history, 1):
        try:
            clues.append(_checked_row(rules, row))
        except ValueError as cause:
            raise ValueError(f"row {number}: {cause}") from cause
    return tuple(clues)


def _checked_row(rules: Rules, row: tuple[Code, tuple[int, int]]) -> tuple[Code, Marks]:
    try:
        symbols, (exact, misplaced) = row
        guess = tuple(map(operator.index, symbols))
        marks = Marks(operator.index(exact), operator.index(misplaced))
    except (TypeError, ValueError):
        raise ValueError("a guess and two counts are needed, all in whole numbers") from None
    if not all(0 <= symbol < rules.symbols for symbol in guess):
        # The player's refusal counts colours from 1, which would mislead a program's author.
        raise ValueError(f"the symbols are 0 to {rules.symbols - 1}")
    check_code(rules, guess)
    if min(marks) < 0:
        raise Illegal(Reason.NEGATIVE_COUNT)
    if sum(marks) > rules.holes:
        raise Illegal(Reason.TOO_MANY_MARKS)
    return guess, marks
