"""How well the computer guesses. Apart from the solver, so that naming one loads no NumPy."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"
