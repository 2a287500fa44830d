"""What is true of every code that fits some rows and a notebook."""

import dataclasses
import functools
from collections.abc import Iterable

import numpy as np

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import Codes, Flags
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates, _Cells, some_candidates
from mastermind_qt.solver.history import Clues, History, checked
from mastermind_qt.solver.proofs.notebook import Notebook, are_in, are_out, opposite


class Fitting(Candidates):
    """The codes that fit the clues and also a notebook."""

    def __init__(self, book: Notebook, clues: Clues, cancelled: Cancelled | None) -> None:
        self._book = book
        self._allowed = np.zeros((book.rules.holes, book.rules.symbols), dtype=np.bool_)
        for hole, options in enumerate(book.options):
            self._allowed[hole, options] = True
        super().__init__(book.rules, clues, cancelled)

    def allows(self, pegs: Codes, first_hole: int = 0) -> Flags:
        """Which of these codes, or halves, have no peg in a crossed cell."""
        columns = enumerate(pegs.T, first_hole)
        return np.asarray(np.all([self._allowed[h].take(column) for h, column in columns], axis=0))

    def _fitting_bags(self, clues: Clues) -> Flags:
        return super()._fitting_bags(clues) & self._halves.held[self._book.present].all(axis=0)

    def _sort_halves(self, clues: Clues, fitting: Flags) -> tuple[_Cells, _Cells]:
        (left, right), (left_bags, right_bags) = self._halves.codes, self._halves.bags
        lefts, rights = self.allows(left), self.allows(right, left.shape[1])
        self._halves = dataclasses.replace(
            self._halves,
            codes=(left[lefts], right[rights]),
            bags=(left_bags[lefts], right_bags[rights]),
        )
        return super()._sort_halves(clues, fitting)


def facts_of(candidates: Candidates) -> frozenset[Fact]:
    """All that holds for every candidate. There must be one at least."""
    possible = candidates.possible_pegs()
    settled = possible & (possible.sum(axis=1) == 1)[:, None]
    return frozenset(
        are_in(np.flatnonzero(candidates.certain_symbols()).tolist())
        + are_out(np.flatnonzero(~possible.any(axis=0)).tolist())
        + [Fact(symbol, hole, True) for hole, symbol in np.argwhere(settled).tolist()]
        + [Fact(symbol, hole, False) for hole, symbol in np.argwhere(~possible).tolist()]
    )


@functools.lru_cache(maxsize=16)
def facts_of_rules(rules: Rules) -> frozenset[Fact]:
    return facts_of(Candidates(rules, ()))


def proved_facts(
    rules: Rules, history: History, cancelled: Cancelled | None = None
) -> frozenset[Fact]:
    """All that the rows prove beyond the rules. Raises `ValueError` if no code fits."""
    candidates = some_candidates(rules, checked(rules, history), cancelled)
    return facts_of(candidates) - facts_of_rules(rules)


def wrong_facts(
    rules: Rules, history: History, noted: Iterable[Fact], cancelled: Cancelled | None = None
) -> tuple[list[Fact], list[Fact]]:
    """The notes that the rows refute, and those that they leave open. Each is judged alone."""
    true = proved_facts(rules, history, cancelled) | facts_of_rules(rules)
    doubtful = [fact for fact in dict.fromkeys(noted) if fact not in true]
    return (
        [fact for fact in doubtful if opposite(fact) in true],
        [fact for fact in doubtful if opposite(fact) not in true],
    )
