"""The review of a board: what each try left, what it cost, and how lucky it was."""

import math
from collections.abc import Iterator, Mapping, Sequence

from mastermind_qt.game.codes import Code, Marks, mark
from mastermind_qt.game.rules import Rules, count_codes
from mastermind_qt.solver.arrays import as_code
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.estimate import SLOPE
from mastermind_qt.solver.history import Clues, checked
from mastermind_qt.solver.player import choose
from mastermind_qt.solver.report import Grade, RowCount, Summary, Verdict

Rows = Sequence[tuple[Code, Marks] | None]
"""The tries of a board; `None` is one lost to the clock."""

LISTED = 12
"""Up to this many codes left are listed."""


def count_rows(rules: Rules, rows: Rows, cancelled: Cancelled | None = None) -> list[RowCount]:
    """The codes left before and after each try."""
    counts = []
    before = count_codes(rules)
    for index, row in enumerate(rows):
        left = Candidates(rules, _clues(rules, rows[: index + 1]), cancelled)
        codes = tuple(map(as_code, left.sample(LISTED))) if left.count <= LISTED else ()
        contradicts = _contradicted(rows[:index], row[0]) if row else None
        counts.append(RowCount(before, left.count, codes, contradicts))
        before = left.count
    return counts


def grade_rows(
    rules: Rules, rows: Rows, cancelled: Cancelled | None = None
) -> Iterator[tuple[int, Grade]]:
    """Each try's index and grade as it is ready, in no promised order."""
    for index, count in enumerate(count_rows(rules, rows, cancelled)):
        if count.after:
            row = rows[index]
            best = choose(rules, _clues(rules, rows[:index]), cancelled=cancelled).guess
            expected = 1 + SLOPE * math.log(count.before)
            won = row is not None and row[1][0] == rules.holes
            remaining = 0 if won else 1 + SLOPE * math.log(count.after)
            cost, verdict = (0, Verdict.GOOD) if row else (1, Verdict.TIMED_OUT)
            luck = expected + cost - 1 - remaining
            yield index, Grade(cost, verdict, best, luck, False, expected, remaining)


def sum_up(rules: Rules, rows: Rows, grades: Mapping[int, Grade]) -> Summary:
    """Skill and luck over the graded rows. Exact only if every row has an exact grade."""
    last = rows[-1] if rows else None
    start = 1 + SLOPE * math.log(count_codes(rules))
    return Summary(
        tries=len(rows),
        expected=grades[0].expected if 0 in grades else start,
        lost=math.fsum(grade.cost for grade in grades.values()),
        luck=math.fsum(grade.luck for grade in grades.values()),
        exact=False,
        solved=last is not None and last[1][0] == rules.holes,
        remaining=grades[max(grades)].remaining if grades else start,
    )


def _clues(rules: Rules, rows: Rows) -> Clues:
    return checked(rules, [row for row in rows if row])


def _contradicted(earlier: Rows, guess: Code) -> int | None:
    broken = (i for i, row in enumerate(earlier) if row and mark(guess, row[0]) != tuple(row[1]))
    return next(broken, None)
