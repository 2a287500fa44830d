"""The general step: suppose the opposite of a fact, and find where that goes wrong."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Pattern, Step
from mastermind_qt.solver.arrays import as_array, mark_all, marks_of
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.proofs.notebook import Notebook, opposite, usefulness
from mastermind_qt.solver.proofs.truth import Fitting, facts_of

_MARKED = 40_000
"""The most codes that are marked to say what a row would get."""
_ENDINGS = 2
"""How many of the rows are tried as the one that breaks."""
_RIVALS = 6
"""How many facts compete to be told plainly."""


Proof = tuple[Fact, tuple[int, ...]]
"""A fact, and a smallest set of rows that proves it."""


def alike(fact: Fact, rivals: list[Fact], fits: Callable[[Fact], bool]) -> list[Fact]:
    """The fact, with the rivals that the same reason proves and the same sentence can name.

    They share a hole or a symbol, as in "Suppose yellow or pink is in hole 3".
    """
    if fact.holds:
        return [fact]
    crosses = [f for f in rivals if not f.holds and (f.hole is None) == (fact.hole is None)]
    groups = (
        [f for f in crosses if f.hole == fact.hole],
        [f for f in crosses if f.symbol == fact.symbol],
    )
    return max(([f for f in group if f == fact or fits(f)] for group in groups), key=len)


def concluding(book: Notebook, step: Step, facts: list[Fact]) -> Step:
    whole = next(book.step(step.pattern, facts))
    return replace(step, facts=whole.facts, shown=whole.shown)


def general_step(
    book: Notebook, clues: Clues, proofs: list[Proof], cancelled: Cancelled | None
) -> Step:
    """A step for the plainest of the proofs, with all that the same reason rules out."""
    step = _plainest(book, clues, proofs[:_RIVALS], cancelled)
    if step.against is None:
        return step
    ending = (step.against,)

    def fits(fact: Fact) -> bool:
        tellings = _tellings(book, clues, step.rows, fact, ending, cancelled)
        return any(replace(each, facts=step.facts, shown=step.shown) == step for each in tellings)

    rivals = [fact for fact, rows in proofs if rows == step.rows]
    return concluding(book, step, alike(step.shown[0], rivals, fits))


def _plainest(
    book: Notebook, clues: Clues, proofs: list[Proof], cancelled: Cancelled | None
) -> Step:
    """The first of the proofs that can be told plainly, or else the first."""
    steps = []
    for fact, rows in proofs:
        for step in _tellings(book, clues, rows, fact, rows[::-1][:_ENDINGS], cancelled):
            if step.forced or _one_count_is_off(step, clues):
                return step
            steps.append(step)
    return steps[0]


def _one_count_is_off(step: Step, clues: Clues) -> bool:
    if step.against is None:
        return False
    exact, misplaced = clues[step.against][1]
    gaps = [(e - exact, m - misplaced, e + m - exact - misplaced) for e, m in step.would_get]
    return any(min(gap) > 0 or max(gap) < 0 for gap in zip(*gaps, strict=True))


def _tellings(
    book: Notebook,
    clues: Clues,
    rows: tuple[int, ...],
    fact: Fact,
    endings: tuple[int, ...],
    cancelled: Cancelled | None,
) -> Iterator[Step]:
    """Ways to word the proof, with each of `endings` as the row that the supposition breaks.

    No fewer rows prove the fact, so some code fits the supposition and all the other rows.
    """
    pegs = [(row, hole) for row in rows for hole in range(book.rules.holes)]
    bare = next(book.step(Pattern.GENERAL, [fact], rows, pegs=pegs))
    if not rows:
        yield bare
    supposed = book.adding([opposite(fact)])

    # Of two rows, each is read twice: as the one that breaks, and as the other.
    read: dict[tuple[int, ...], tuple[Fitting, frozenset[Fact]]] = {}

    def given(some: tuple[int, ...]) -> tuple[Fitting, frozenset[Fact]]:
        if some not in read:
            codes = Fitting(supposed, tuple(clues[row] for row in some), cancelled)
            read[some] = codes, facts_of(codes)
        return read[some]

    for last in endings:
        step = replace(bare, against=last)
        others, true = given(tuple(row for row in rows if row != last))
        forced = true - supposed.facts
        if len(rows) > 1:
            forbidden = map(opposite, given((last,))[1])
            if clashes := forced.intersection(forbidden):
                yield replace(step, forced=min(clashes, key=usefulness))
        if others.count <= _MARKED:
            answers = mark_all(as_array([clues[last][0]]), others.at(np.arange(others.count)))
            step = replace(step, would_get=frozenset(map(marks_of, set(answers[0].tolist()))))
        if len(rows) == 1:
            filled = [f for f in forced if f.holds and f.hole is not None]
            step = replace(step, given=tuple(sorted(filled, key=usefulness)))
        yield step
