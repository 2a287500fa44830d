"""Codes, and the marks that a guess earns."""

import operator
from typing import NamedTuple

Code = tuple[int, ...]
"""A row of symbols counted from 0: digit d is symbol d, and colour 1 is symbol 0."""


class Marks(NamedTuple):
    """The answer to a guess."""

    exact: int
    """Right symbols in the right hole: black pegs, or bulls."""
    misplaced: int
    """Right symbols in another hole: white pegs, or cows."""


def mark(secret: Code, guess: Code) -> Marks:
    """Mark a guess. Each peg of the secret answers at most one peg of the guess.

    Raises `TypeError` unless both are codes, and `ValueError` if they differ in length.
    """
    secret, guess = as_code(secret), as_code(guess)
    if len(secret) != len(guess):
        raise ValueError(f"the secret has {len(secret)} holes and the guess {len(guess)}")
    exact = common = 0
    unanswered = list(secret)
    for hole, symbol in enumerate(guess):
        if symbol in unanswered:
            unanswered.remove(symbol)
            common += 1
        exact += secret[hole] == symbol
    return Marks(exact, common - exact)


def as_code(symbols: Code) -> Code:
    """The code as plain integers. It rejects text and floats, which would be marked silently."""
    try:
        return tuple(map(operator.index, symbols))
    except TypeError:
        raise TypeError(
            f"a code is a tuple of whole numbers, not {symbols!r}; Rules.parse reads text"
        ) from None
