"""The search for rows that prove something new, whatever the reasoning.

Some rows fail to prove a fact if one code fits them and the notebook, and breaks the fact. A pool
of such witnesses is kept, one bit each, so that a set of rows is dismissed with a few ANDs. Where
the pool cannot hold every code, a set that it does not dismiss is checked by exact counting.
"""

import itertools
from collections.abc import Iterator

import numpy as np

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.solver.arrays import (
    Codes,
    answer_of,
    are_legal,
    as_array,
    as_bits,
    distinct,
    mark_all,
)
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.proofs.notebook import Notebook
from mastermind_qt.solver.proofs.truth import Fitting, facts_of

_LISTED = 40_000
"""Up to this many codes, the pool holds all that fit the notebook."""
_SAMPLE = 3_000
_NEIGHBOURS = 12_000
_LEARNED = 400
"""How many witnesses join the pool after it has failed to dismiss some rows."""
_SET_WORK = 100
"""What a set of rows costs however small the pool is."""
_COUNT_WORK = 150_000
"""What an exact count costs however few codes it handles."""


class OutOfWork(Exception):
    """The search has used its allowance."""


class ProofSearch:
    """A search from one notebook. `goals` are facts that the rows prove and the notebook lacks."""

    def __init__(
        self,
        book: Notebook,
        clues: Clues,
        goals: list[Fact],
        answers: Candidates,
        work: int,
        cancelled: Cancelled | None,
    ) -> None:
        self._book = book
        self._clues = clues
        self._goals = goals
        self._work = work
        self._cancelled = cancelled
        self._size = 0
        self._breaking = [0] * len(goals)
        self._fitting = [0] * len(clues)
        allowed = Fitting(book, (), cancelled)
        self._noted = facts_of(allowed)
        self.complete = allowed.count <= _LISTED
        """Whether the pool holds every code that fits the notebook."""
        self._allowed = allowed
        self._answers = answers

    def proofs(self, size: int) -> Iterator[tuple[tuple[int, ...], list[Fact]]]:
        """Each set of `size` clues that proves goals, with those goals. Try small sizes first."""
        if not size:
            if proved := [goal for goal in self._goals if goal in self._noted]:
                yield (), proved
            return
        if not self._size:
            self._fill()
        everything = (1 << self._size) - 1
        telling = [
            row for row, fit in enumerate(self._fitting) if fit != everything or not self.complete
        ]
        for rows in itertools.combinations(telling, size):
            self._spend(_SET_WORK + (size + len(self._goals)) * (2 + self._size // 3_000))
            left = self._fitting[rows[0]]
            for row in rows[1:]:
                left &= self._fitting[row]
            proved = [g for g, b in zip(self._goals, self._breaking, strict=True) if not left & b]
            if proved and not self.complete:
                proved = self._confirm(rows, proved)
            if proved:
                yield rows, proved

    def _spend(self, work: int) -> None:
        poll(self._cancelled)
        self._work -= work
        if self._work < 0:
            raise OutOfWork

    def _fill(self) -> None:
        if self.complete:
            self._add(self._allowed.at(np.arange(self._allowed.count)))
        else:
            self._add(np.vstack([self._allowed.sample(_SAMPLE), self._neighbours()]))

    def _neighbours(self) -> Codes:
        """Codes that are nearly an answer. They fit many rows, and so dismiss many sets."""
        rules = self._book.rules
        # NumPy promises never to change the numbers that `RandomState` gives, so the search always
        # stops at the same place.
        random = np.random.RandomState(0)
        codes = self._answers.at(random.randint(self._answers.count, size=_NEIGHBOURS))
        each = np.arange(_NEIGHBOURS)
        for changed in (each, each[::2], each[::4]):
            a, b = random.randint(rules.holes, size=(2, len(changed)))
            swapped = random.randint(2, size=len(changed)) == 0
            ours, theirs = codes[changed, a], codes[changed, b]
            drawn = random.randint(rules.symbols, size=len(changed))
            codes[changed, b] = np.where(swapped, ours, theirs)
            codes[changed, a] = np.where(swapped, theirs, drawn)
        kept = self._allowed.allows(codes) & are_legal(codes, rules.repeats, rules.leading_zero)
        for symbol in self._book.present:
            kept &= (codes == symbol).any(axis=1)
        return distinct(codes[kept])

    def _confirm(self, rows: tuple[int, ...], hoped: list[Fact]) -> list[Fact]:
        fitting = Fitting(self._book, tuple(self._clues[row] for row in rows), self._cancelled)
        true = facts_of(fitting)
        proved = [goal for goal in hoped if goal in true]
        if not proved:
            self._spend(_COUNT_WORK + fitting.work // 2)
            self._add(fitting.sample(_LEARNED))
        return proved

    def _add(self, codes: Codes) -> None:
        columns = np.ascontiguousarray(codes.T)
        for index, (symbol, hole, holds) in enumerate(self._goals):
            there = (columns == symbol).any(axis=0) if hole is None else columns[hole] == symbol
            self._breaking[index] |= as_bits(there != holds) << self._size
        answers = mark_all(as_array(guess for guess, _ in self._clues), codes)
        for row, (_, marks) in enumerate(self._clues):
            self._fitting[row] |= as_bits(answers[row] == answer_of(marks)) << self._size
        self._size += len(codes)
        self._spend(len(self._clues) * (200 + len(codes) // 10))
