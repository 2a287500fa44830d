"""Sets of codes with one bit a code, and how far steps of a few clues narrow them down.

A notebook is held as the codes that fit it. Every fact bans a trait: a symbol in a hole, or the
lack of a symbol. A filled hole bans its other symbols, and a symbol that is out bans its pegs.
"""

import functools
import itertools
import operator
from collections.abc import Iterable, Sequence

import numpy as np

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import as_bits, every_code
from mastermind_qt.solver.cancel import Cancelled, poll


class CodeSets:
    """The sets of codes for one board, which must be small enough to list."""

    def __init__(self, rules: Rules, cancelled: Cancelled | None = None) -> None:
        columns = np.ascontiguousarray(every_code(rules).T)
        symbols = range(rules.symbols)
        self.everything = (1 << columns.shape[1]) - 1
        self._cancelled = cancelled
        self._pegs = [[as_bits(column == s) for s in symbols] for column in columns]
        self._held = [self._at_least([p[s] for p in self._pegs], rules.holes) for s in symbols]
        self._traits = [*itertools.chain(*self._pegs)]
        self._traits += [self.everything ^ held[1] for held in self._held]

    def fitting(self, guess: Code, marks: Marks) -> int:
        placed = [self._pegs[hole][s] for hole, s in enumerate(guess)]
        # The nth peg of a symbol earns a mark from the codes that hold it at least n times.
        matched = [self._held[s][guess[:hole].count(s) + 1] for hole, s in enumerate(guess)]
        return self._exactly(placed, marks.exact) & self._exactly(matched, sum(marks))

    def common(self, sets: Iterable[int]) -> int:
        found: int = functools.reduce(operator.and_, sets, self.everything)
        return found

    def step(self, notebook: int, codes: int) -> int:
        """The notebook with every fact added that is true of all these codes of it."""
        poll(self._cancelled)
        for trait in self._traits:
            if not codes & trait:
                notebook ^= notebook & trait
        return notebook

    def steps(self, notebook: int, clues: Sequence[int], size: int) -> int:
        """The notebook once no step of this many clues, or fewer, has anything to add."""
        groups = [self.common(g) for g in itertools.combinations(clues, min(size, len(clues)))]
        idle = 0
        for group in itertools.cycle(groups):
            if idle == len(groups) or is_single(notebook):
                break
            before, notebook = notebook, self.step(notebook, notebook & group)
            idle = idle + 1 if notebook == before else 1
        return notebook

    def _exactly(self, sets: Sequence[int], count: int) -> int:
        *_, enough, too_many = self._at_least(sets, count + 1)
        return enough ^ too_many

    def _at_least(self, sets: Sequence[int], most: int) -> list[int]:
        """The codes that are in at least 0, 1, ... `most` of the sets."""
        poll(self._cancelled)
        found = [self.everything] + [0] * most
        for each in sets:
            for count in range(most, 0, -1):
                found[count] |= found[count - 1] & each
        return found


def is_single(codes: int) -> bool:
    """Whether the set has exactly one code. It must not be empty."""
    return codes == 1 << codes.bit_length() - 1
