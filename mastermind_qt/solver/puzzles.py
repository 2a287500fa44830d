"""Making puzzles: clues are drawn until one code is left, and those to spare are dropped.

A number must give the same puzzle for ever. So all here is whole numbers drawn from a hash, and
no change may alter what is drawn or chosen. Only the limit of attempts may be raised.
"""

import hashlib
import itertools
import operator
from collections.abc import Iterator
from typing import NamedTuple

from mastermind_qt.game.codes import Code, Marks, mark
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.puzzles import (
    PUZZLE_NUMBERS,
    Lesson,
    check_size,
    has_grade,
    lesson_of,
    taught_as,
)
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, check_range
from mastermind_qt.game.rules import Rules, code_at, count_codes
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.code_sets import CodeSets, is_single
from mastermind_qt.solver.history import checked

_ATTEMPTS = 100_000
"""Only a guard: where puzzles are rarest, about one attempt in a thousand finds one."""
_DRAWS = 20
"""How often one attempt draws a clue."""
_MOST_CLUES = 12
_TINY = 4
"""On a board of so few codes, no puzzle needs two clues, so one clue is allowed."""

_RIVALS = {Grade.EASY: {5: 3, 6: 4, 7: 6, 8: 10}, Grade.MEDIUM: {7: 2, 8: 2}}
"""By grade and holes, how many guesses are drawn for each clue, of which the plainest is kept.

On long codes, clues that are simply drawn at random seldom make an easy puzzle.
"""

_LESSON_ATTEMPTS = {
    "mastermind": (76, 771, 9006, 5971, 516, 6774, 5116),
    "bulls-and-cows": (423, 1060, 808, 325, 280, 317, 542),
    "classic": (2459, 2226, 724, 1229, 137, 646, 2100),
    "super": (2355, 355, 1695, 2345, 102, 1244, 2427),
}
"""For each `Lesson` in order, an attempt that was picked for showing its pattern plainly."""


class _Clue(NamedTuple):
    guess: Code
    marks: Marks
    codes: int
    """The set of codes that fit the clue, as bits."""


def make_puzzle(
    rules: Rules, grade: str, number: int, *, cancelled: Cancelled | None = None
) -> list[tuple[Code, Marks]]:
    """A history that leaves exactly one code. No row can be spared, and none is the code.

    The grade is how many rows the hardest step of its proof must use at once: `"easy"` 1,
    `"medium"` 2, `"hard"` 3 or more. The number is from 1 to 999,999,999. The same rules, grade
    and number give the same puzzle on every system and in every later release.

    Raises `ValueError` if the rules have more than 1,000,000 codes, or too few for the grade.
    `cancelled` is as for `choose`.
    """
    checked(rules, ())
    grade, number = _checked_grade(grade), _checked_number(number)
    check_size(rules)
    if not has_grade(rules, grade):
        raise Illegal(Reason.NO_PUZZLE_OF_GRADE)
    maker = _PuzzleMaker(rules, grade, cancelled)
    name, first = str(number), 0
    if (preset := taught_as(rules)) and (lesson := lesson_of(rules, grade, number)):
        name, first = "lesson", _LESSON_ATTEMPTS[preset][list(Lesson).index(lesson)]
    for attempt in range(first, first + _ATTEMPTS):
        if puzzle := maker.attempt(f"{name}:{attempt}"):
            return puzzle
    raise Illegal(Reason.NO_PUZZLE_OF_GRADE)


def _checked_grade(grade: str) -> Grade:
    if not isinstance(grade, str):
        raise TypeError(f"a grade is a str, not {grade!r}")
    if grade not in tuple(Grade):
        raise ValueError(f"there is no grade called {grade}: the grades are {', '.join(Grade)}")
    return Grade(grade)


def _checked_number(number: int) -> int:
    try:
        number = int(operator.index(number))
    except TypeError:
        raise TypeError(f"a puzzle's number is a whole number, not {number!r}") from None
    # The paths start at 1, but a program may well count from 0.
    if number:
        check_range(number, PUZZLE_NUMBERS, Reason.PUZZLE_NUMBER_RANGE)
    return number


class _PuzzleMaker:
    def __init__(self, rules: Rules, grade: Grade, cancelled: Cancelled | None) -> None:
        self._rules = rules
        self._grade = grade
        self._sets = CodeSets(rules, cancelled)
        self._rivals = _RIVALS.get(grade, {}).get(rules.holes, 1)
        self._lengths = range(1 if count_codes(rules) <= _TINY else 2, _MOST_CLUES + 1)

    def attempt(self, name: str) -> list[tuple[Code, Marks]] | None:
        """The puzzle that this name draws, if it is of the grade."""
        clues = self._needed(self._drawn(self._stream(name)))
        if len(clues) in self._lengths and self._has_grade([clue.codes for clue in clues]):
            return [(clue.guess, clue.marks) for clue in clues]
        return None

    def _stream(self, name: str) -> Iterator[Code]:
        rules, count = self._rules, count_codes(self._rules)
        board = f"{rules.holes}:{rules.symbols}:{rules.repeats:d}:{rules.leading_zero:d}"
        for draw in itertools.count():
            text = f"mastermind-puzzle-1:{board}:{self._grade}:{name}:{draw}"
            digest = hashlib.sha256(text.encode()).digest()
            yield code_at(rules, int.from_bytes(digest, "big") % count)

    def _drawn(self, stream: Iterator[Code]) -> list[_Clue]:
        """Clues that leave one code, or none at all if the draws run out."""
        sets, secret = self._sets, next(stream)
        left = notebook = sets.everything
        clues: list[_Clue] = []
        for _ in range(_DRAWS):
            guesses = [each for each in itertools.islice(stream, self._rivals) if each != secret]
            rivals = [self._clue(secret, guess) for guess in guesses]
            rivals = [clue for clue in rivals if left & clue.codes != left]
            if not rivals:
                continue
            clues.append(self._plainest(rivals, notebook))
            left &= clues[-1].codes
            if is_single(left):
                return clues
            if self._rivals > 1:
                notebook = sets.steps(notebook, [clue.codes for clue in clues], 1)
        return []

    def _clue(self, secret: Code, guess: Code) -> _Clue:
        marks = mark(secret, guess)
        return _Clue(guess, marks, self._sets.fitting(guess, marks))

    def _plainest(self, rivals: list[_Clue], notebook: int) -> _Clue:
        """The clue that narrows the notebook most when read alone. A tie goes to the first."""
        if len(rivals) == 1:
            return rivals[0]
        return min(rivals, key=lambda c: self._sets.step(notebook, notebook & c.codes).bit_count())

    def _needed(self, clues: list[_Clue]) -> list[_Clue]:
        for index in reversed(range(len(clues))):
            others = clues[:index] + clues[index + 1 :]
            if is_single(self._sets.common(clue.codes for clue in others)):
                clues = others
        return clues

    def _has_grade(self, clues: list[int]) -> bool:
        notebook = self._sets.steps(self._sets.everything, clues, 1)
        if is_single(notebook) or self._grade is Grade.EASY:
            return is_single(notebook) and self._grade is Grade.EASY
        return is_single(self._sets.steps(notebook, clues, 2)) == (self._grade is Grade.MEDIUM)
