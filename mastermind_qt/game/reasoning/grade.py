"""How hard a puzzle is."""

from enum import StrEnum


class Grade(StrEnum):
    """By the clues that the hardest step must use at once: one, two, and three or more."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
