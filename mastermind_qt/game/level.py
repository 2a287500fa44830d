"""How well the computer guesses. It is kept out of the solver, whose import loads NumPy."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"
