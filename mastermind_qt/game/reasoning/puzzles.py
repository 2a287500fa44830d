"""Which puzzles there are, and which of them teach a pattern. The solver makes them."""

from dataclasses import replace
from enum import Enum, auto

from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.rules import PRESETS, Rules, count_codes

PUZZLE_NUMBERS = range(1, 10**9)
MOST_CODES = 1_000_000
"""The largest board that has puzzles."""

_FEWEST_CODES = {
    (Grade.MEDIUM, 3, True): 8,
    (Grade.MEDIUM, 3, False): 48,
    (Grade.HARD, 3, True): 100,
    (Grade.HARD, 3, False): 100,
    (Grade.HARD, 4, True): 192,
    (Grade.HARD, 4, False): 300,
    (Grade.HARD, 5, True): 32,
}
"""The fewest codes that a board needs to have puzzles, by grade, holes and repeats.

Smaller boards have no such puzzle, or too few to find by chance.
"""


class Lesson(Enum):
    """The pattern that one of a preset's first puzzles teaches."""

    NO_MARKS = auto()
    NO_EXACT = auto()
    COUNT_USED_UP = auto()
    COUNT_NEEDS_REST = auto()
    ONE_PLACE_LEFT = auto()
    ROWS_DIFFER = auto()
    SUPPOSE = auto()


_LESSONS = {
    (Grade.EASY, 1): Lesson.NO_MARKS,
    (Grade.EASY, 2): Lesson.NO_EXACT,
    (Grade.EASY, 3): Lesson.COUNT_USED_UP,
    (Grade.EASY, 4): Lesson.COUNT_NEEDS_REST,
    (Grade.EASY, 5): Lesson.ONE_PLACE_LEFT,
    (Grade.MEDIUM, 1): Lesson.ROWS_DIFFER,
    (Grade.MEDIUM, 2): Lesson.SUPPOSE,
}
# The presets whose first puzzles are lessons. A preset that is added later must not join them,
# since that would change the puzzles that its rules already have.
_TAUGHT = ("mastermind", "bulls-and-cows", "classic", "super")


def check_size(rules: Rules) -> None:
    """Raises `Illegal` if the board is too large to have puzzles."""
    if count_codes(rules) > MOST_CODES:
        raise Illegal(Reason.TOO_LARGE_FOR_PUZZLES, millions=MOST_CODES // 10**6)


def has_grade(rules: Rules, grade: Grade | str) -> bool:
    """False if the board is too small for the grade. Otherwise every number has a puzzle."""
    return count_codes(rules) >= _FEWEST_CODES.get((Grade(grade), rules.holes, rules.repeats), 0)


def lesson_of(rules: Rules, grade: Grade | str, number: int) -> Lesson | None:
    return _LESSONS.get((Grade(grade), number)) if taught_as(rules) else None


def taught_as(rules: Rules) -> str | None:
    """The preset whose lessons these rules get. Colours or digits, and tries, do not matter."""
    for name in _TAUGHT:
        preset = PRESETS[name]
        if replace(rules, digits=preset.digits, tries=preset.tries) == preset:
            return name
    return None
