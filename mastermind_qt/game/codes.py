"""Codes, and the marks that a guess earns."""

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

    Raises `ValueError` if the two differ in length.
    """
    if len(secret) != len(guess):
        raise ValueError(f"the secret has {len(secret)} holes and the guess {len(guess)}")
    exact = sum(hidden == guessed for hidden, guessed in zip(secret, guess, strict=True))
    common = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Marks(exact, common - exact)
